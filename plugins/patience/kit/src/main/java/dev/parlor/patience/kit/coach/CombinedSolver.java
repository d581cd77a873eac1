package dev.parlor.patience.kit.coach;

import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.play.OwnRules;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.solver.Kernels;
import dev.parlor.patience.kit.solver.Solution;
import dev.parlor.patience.kit.solver.Solver;
import dev.parlor.patience.kit.solver.Verdict;
import dev.parlor.patience.kit.spider.SpiderSolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The general solver, taking turns with the Spider search in the games which that one handles. As
 * with {@link Solver}, what a small budget decides, a larger one decides in the same way. For one
 * thread at a time.
 *
 * @since 1.1
 */
public final class CombinedSolver {
  private static final int FIRST_WIDTH = 10;
  private static final int WIDEST = 30_000;

  /** A position of the Spider search takes about as long as so many nodes of the general one. */
  private static final int SPIDER_NODE = 2;

  private final TableGame game;
  private final boolean hasSeveralPacks;
  private final Solver general;
  private final @Nullable SpiderSolver spider;

  /** For a game with rules in code, the solver of its words alone, whose lines may not be legal. */
  private final @Nullable Solver byWords;

  /** Makes a solver. If the game overrides a rule in code, it tries the real moves, slowly. */
  public CombinedSolver(TableGame game, Rules rules) {
    this(game, rules, OwnRules.areIn(game));
  }

  private CombinedSolver(TableGame game, Rules rules, boolean ownRules) {
    this.game = game;
    hasSeveralPacks = rules.packs() > 1;
    general = ownRules ? Solver.byTrial(game) : new Solver(game, rules);
    spider = !ownRules && SpiderSolver.handles(rules) ? new SpiderSolver(game, rules) : null;
    byWords = ownRules && Kernels.isPacked(rules) ? new Solver(game, rules) : null;
  }

  boolean usesSpiderSearch() {
    return spider != null;
  }

  /** Decides a position within a budget of nodes, and gives a line if it can be won. */
  public Solution solve(Table table, long budget, Progress progress) {
    Solution found = search(table, budget, progress);
    return hasSeveralPacks
        ? new Solution(found.verdict(), withoutLoops(table, found.moves()), found.nodes())
        : found;
  }

  /** With two packs a step of the solver can stand for moves that pass an earlier position. */
  private List<String> withoutLoops(Table start, List<String> line) {
    List<String> kept = new ArrayList<>();
    List<Object> positions = new ArrayList<>(List.of(game.key(start)));
    Table table = start;
    for (String move : line) {
      table = game.play(table, move).orElseThrow();
      Object position = game.key(table);
      int earlier = positions.indexOf(position);
      if (earlier < 0) {
        kept.add(move);
        positions.add(position);
      } else {
        kept.subList(earlier, kept.size()).clear();
        positions.subList(earlier + 1, positions.size()).clear();
      }
    }
    return kept;
  }

  private boolean wins(Table start, List<String> line) {
    Optional<Table> table = Optional.of(start);
    for (String move : line) {
      table = table.flatMap(before -> game.play(before, move));
    }
    return table.filter(end -> game.status(end) == Status.WON).isPresent();
  }

  private Solution search(Table table, long budget, Progress progress) {
    if (byWords != null) {
      Solution quick = byWords.solve(table, Math.min(budget, Solver.QUICK), progress);
      if (quick.verdict() == Verdict.WIN && wins(table, quick.moves())) {
        return quick;
      }
    }
    long used = 0;
    for (int width = FIRST_WIDTH; spider != null && width <= WIDEST && used < budget; width *= 3) {
      Optional<List<String>> line =
          spider.win(table, width, (budget - used) / SPIDER_NODE, progress);
      long turn = spider.nodesUsed() * SPIDER_NODE;
      used += turn;
      if (line.isPresent()) {
        return new Solution(Verdict.WIN, line.get(), used);
      }
      Solution tried = general.solve(table, Math.max(width, turn / 4), progress);
      used += tried.nodes();
      if (tried.verdict() != Verdict.UNKNOWN) {
        return new Solution(tried.verdict(), tried.moves(), used);
      }
      progress.report(Math.min(1, (double) used / budget));
    }
    Solution rest = general.solve(table, Math.max(0, budget - used), progress);
    return new Solution(rest.verdict(), rest.moves(), used + rest.nodes());
  }

  /** Decides a position as {@link #solve} does, without the cost of writing a line. */
  public Solution decide(Table table, long budget, Progress progress) {
    if (spider != null || byWords != null) {
      return search(table, budget, progress);
    }
    return new Solution(general.verdict(table, budget, progress), List.of(), general.nodesUsed());
  }

  /** Returns how far from a win a search gets, by the general solver's measure. */
  int lowestCost(Table table, long budget, Progress progress) {
    general.verdict(table, budget, progress);
    return general.bestCost();
  }
}
