package dev.parlor.patience.kit.coach;

import dev.parlor.api.Progress;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.coach.Plan.Aim;
import dev.parlor.patience.kit.coach.TableSearch.Reached;
import dev.parlor.patience.kit.play.Play;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.solver.Solution;
import dev.parlor.patience.kit.solver.Verdict;
import dev.parlor.patience.kit.spider.SpiderPlanner;
import java.util.List;

/**
 * Makes a plan from what the player has seen. The same things seen give the same plan.
 *
 * <p>Plans cannot go round in circles. Each one wins, shows a card that was not seen before, uses
 * up a redeal, or ends on a table that is strictly cheaper by {@link TableCosts}.
 */
final class Planner {
  /** The tables whose moves are tried for a plan. More of them win few more games. */
  private static final int TABLES = 60;

  /** The tables to try while no way to a new card has been found. */
  private static final int MOST_TABLES = 1_000;

  private final TableGame game;
  private final Play play;
  private final Rules rules;
  private final CombinedSolver solver;

  Planner(TableGame game, Play play, CombinedSolver solver) {
    this.game = game;
    this.play = play;
    this.solver = solver;
    rules = play.rules();
  }

  /** Returns the plan to follow, which has no moves if none helps. */
  Plan plan(SeenTable seen, Progress progress) {
    Aim otherwise = Aim.IMPROVEMENT;
    if (seen.unseen() == 0) {
      Solution solution = solver.solve(seen.table(), PatienceCoach.HINT_NODES, progress);
      if (solution.verdict() == Verdict.WIN) {
        return Plan.of(game, rules, seen, Aim.WIN, solution.moves());
      }
      otherwise = solution.verdict() == Verdict.LOSS ? Aim.IMPROVEMENT_OF_LOST_GAME : otherwise;
    } else if (solver.usesSpiderSearch()) {
      List<String> line = SpiderPlanner.toNewCard(game, rules, seen.table(), progress);
      if (!line.isEmpty()) {
        return Plan.of(game, rules, seen, Aim.NEW_CARD, line);
      }
    }
    TableSearch search = new TableSearch(game, play, seen);
    search.run(TABLES, () -> false, progress);
    search.run(
        MOST_TABLES, seen.unseen() > 0 ? search::showsNewCard : search::getsFurther, progress);
    if (search.win().isPresent()) {
      return Plan.of(game, rules, seen, Aim.WIN, search.win().get());
    }
    if (search.showsNewCard()) {
      List<Reached> ways = search.reveals();
      Reached best =
          GuessedOutcomes.helps(rules, seen.table())
              ? GuessedOutcomes.best(game, solver, seen, ways, progress)
              : ways.get(0);
      return Plan.of(game, rules, seen, Aim.NEW_CARD, best.line());
    }
    return Plan.of(
        game, rules, seen, otherwise, search.isDeadEnd() ? List.of() : search.improvement());
  }

  /** Returns whether it is proven that no line shows a new card or leaves fewer cards to go. */
  boolean isDeadEnd(SeenTable seen, Progress progress) {
    TableSearch search = new TableSearch(game, play, seen);
    search.run(MOST_TABLES, search::getsFurther, progress);
    return search.isDeadEnd();
  }
}
