package dev.parlor.patience.kit.coach;

import dev.parlor.api.Coach;
import dev.parlor.api.Effort;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Options;
import dev.parlor.api.Outlook;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.coach.Plan.Aim;
import dev.parlor.patience.kit.play.Play;
import dev.parlor.patience.kit.solver.Solution;
import dev.parlor.patience.kit.solver.Solver;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The coach of a game made of rule words. Hints and dead ends come from what the player has seen,
 * and outlooks from a solver that sees every card. It keeps to a plan for as long as the player
 * does, so it serves one match on one thread at a time.
 *
 * @since 1.1
 */
public final class PatienceCoach implements Coach<Table> {
  /** The solver's nodes for a hint with every card known. A fresh winnable deal takes no more. */
  public static final long HINT_NODES = 400_000;

  /** "Where did I lose it?" asks about eight times, and should answer within three seconds. */
  private static final long QUICK_NODES = 1_200_000;

  /** A position, which is new again when more of its cards have been seen. */
  private record Situation(Object key, int unseen) {}

  private final TableGame game;
  private final Function<Options, Play> plays;
  private final Map<Situation, Plan> plans = new HashMap<>();
  private @Nullable Play play;
  private @Nullable CombinedSolver solver;

  /**
   * Makes a coach, which costs nothing until it is asked.
   *
   * @param plays gives the same instance for the same options
   */
  public PatienceCoach(TableGame game, Function<Options, Play> plays) {
    this.game = game;
    this.plays = plays;
  }

  @Override
  public Hint hint(History<Table> history, Progress progress) {
    Table table = history.current();
    if (game.status(table) != Status.PLAYING) {
      return Hint.none(HintWriter.TEXTS.get("none.over"));
    }
    Planner planner = planner(table);
    int now = history.steps().size();
    SeenTable seen = SeenTable.of(history, now);
    Situation situation = new Situation(game.key(table), seen.unseen());
    // A coach that is new to a match takes up the plan that its last one would be following.
    int since = lastNewCard(history, seen);
    if (plans.isEmpty() && since < now) {
      keep(history.states().get(since), planner.plan(SeenTable.of(history, since), progress));
    }
    Plan plan = plans.get(situation);
    if (plan == null) {
      plan = planner.plan(seen, progress);
      keep(table, plan);
    }
    if (!plan.moves().isEmpty()) {
      return new HintWriter(plays.apply(table.options()), plan).hint();
    }
    String why = plan.aim() == Aim.IMPROVEMENT_OF_LOST_GAME ? "none.lost" : "none.found";
    return Hint.none(deadEnd(history, progress).orElse(HintWriter.TEXTS.get(why)));
  }

  /** Returns the number of steps up to the latest deal or new card. */
  private static int lastNewCard(History<Table> history, SeenTable now) {
    int steps = history.steps().size();
    while (steps > 0
        && history.steps().get(steps - 1).isPlayersMove()
        && now.unseenOn(history.states().get(steps - 1)) == now.unseen()
        && (!now.stockSeen() || SeenTable.hasSeenStock(history, steps - 1))) {
      steps--;
    }
    return steps;
  }

  /** Remembers the rest of a plan for each position on its way. */
  private void keep(Table start, Plan plan) {
    plans.clear();
    Table table = start;
    for (int i = 0; i < plan.moves().size(); i++) {
      plans.put(new Situation(game.key(table), plan.seen().unseenOn(table)), plan.after(i));
      table = game.play(table, plan.moves().get(i).text()).orElseThrow();
    }
  }

  @Override
  public Optional<String> deadEnd(History<Table> history, Progress progress) {
    Table table = history.current();
    boolean stuck =
        game.status(table) == Status.PLAYING
            && planner(table).isDeadEnd(SeenTable.of(history, history.steps().size()), progress);
    return stuck ? Optional.of(HintWriter.TEXTS.get("deadEnd")) : Optional.empty();
  }

  @Override
  public boolean givesOutlook() {
    return true;
  }

  @Override
  public Outlook outlook(Table table, Effort effort, Progress progress) {
    if (table.isDealDue()) {
      return Outlook.unknown();
    }
    long nodes = effort.isThorough() ? Solver.THOROUGH : QUICK_NODES;
    Solution solution = solver(table).solve(table, nodes, progress);
    return switch (solution.verdict()) {
      case WIN -> Outlook.winnable(solution.moves());
      case LOSS -> Outlook.lost();
      case UNKNOWN -> Outlook.unknown();
    };
  }

  private Planner planner(Table table) {
    return new Planner(game, plays.apply(table.options()), solver(table));
  }

  private CombinedSolver solver(Table table) {
    Play current = plays.apply(table.options());
    if (solver == null || !current.equals(play)) {
      play = current;
      solver = new CombinedSolver(game, current.rules());
      plans.clear();
    }
    return solver;
  }
}
