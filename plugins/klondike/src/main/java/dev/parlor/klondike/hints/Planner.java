package dev.parlor.klondike.hints;

import dev.parlor.api.Progress;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Plans as far as a player can: up to the next card that is revealed. Until then there is no chance
 * in the game, so it lists the ways to get there and takes the one likeliest to win.
 *
 * <p>Planning afresh after every move cannot go round in circles. The search is breadth first and
 * takes whole levels only, so one move later it still finds the rest of the last plan. It changes
 * plan only for a better one, and there are only so many.
 */
final class Planner {
  /** Looking at more positions than this wins no more games. */
  static final int BREADTH = 400;

  /** The breadth for each of the many positions that {@link Lookahead} asks about. */
  private static final int QUICK_BREADTH = 50;

  /** The log-odds that stand for a sure win. */
  private static final double CERTAIN = 20;

  /** A plan, with the log-odds of winning after it less a little for its length. */
  record RatedPlan(Plan plan, double logOdds) {}

  /** The limit while no plan has been found at all. */
  private static final int MOST_POSITIONS = 10_000;

  /** In log-odds: of two plans that are about as likely to win, the shorter is easier to follow. */
  private static final double COST_OF_A_PLAY = 0.02;

  private final ToDoubleFunction<SeenPosition> winEstimate;
  private final int breadth;
  private final boolean looksFirst;
  private final Progress progress;

  Planner(ToDoubleFunction<SeenPosition> winEstimate, int breadth, Progress progress) {
    this(winEstimate, breadth, progress, false);
  }

  private Planner(
      ToDoubleFunction<SeenPosition> winEstimate,
      int breadth,
      Progress progress,
      boolean looksFirst) {
    this.looksFirst = looksFirst;
    this.winEstimate = winEstimate;
    this.breadth = breadth;
    this.progress = progress;
  }

  /** Returns the strongest planner for a position's rules. */
  static Planner of(SeenPosition position, Progress progress) {
    SeenStock talon = position.talon;
    if (WinNetwork.knowsRules(talon) && (talon.unseen == 0 || talon.canLookForFree())) {
      return new Planner(new WinNetwork()::of, BREADTH, progress).lookingThroughStock();
    }
    return new Planner(WinEstimate.learnt(talon.draw, talon.isLimited())::of, BREADTH, progress);
  }

  /** Returns a planner that sees the whole stock before it risks a move, if that costs nothing. */
  Planner lookingThroughStock() {
    return new Planner(winEstimate, breadth, progress, true);
  }

  /**
   * Returns the plan to follow, which has at least one play.
   *
   * @param mostFound the most cards that have been on the foundations in this game. Taking one down
   *     to put it up again must not look like a gain.
   * @param goal where {@link Lookahead} would have the plan end, which is done if it still can be
   */
  Optional<Plan> next(SeenPosition start, int mostFound, @Nullable SeenPosition goal) {
    Play safe = start.safePlay();
    if (safe != null) {
      return Optional.of(new Plan(start).then(safe));
    }
    if (looksFirst && start.talon.canLookForFree()) {
      return Optional.of(new Plan(start).then(Play.DRAW));
    }
    if (start.talon.canSpendPass() && isDeadEnd(start, progress)) {
      return Optional.empty();
    }
    Plan plan = start.isAllSeen() ? win(new Plan(start), new HashSet<>()) : bestReveal(start, goal);
    if (plan == null) {
      plan = new BreadthFirstPlans(start, true, progress).toGain(mostFound);
    }
    if (plan == null && start.foundCount() < mostFound) {
      plan = new BreadthFirstPlans(start, false, progress).toGain(start.foundCount());
    }
    return Optional.ofNullable(plan).filter(found -> found.length > 0);
  }

  /** Returns whether it is proven that no play shows a new card or adds to the foundations. */
  static boolean isDeadEnd(SeenPosition start, Progress progress) {
    BreadthFirstPlans plans = new BreadthFirstPlans(start, true, progress);
    return !start.isWon() && plans.toGain(start.foundCount()) == null && plans.isExhausted();
  }

  private @Nullable Plan bestReveal(SeenPosition start, @Nullable SeenPosition goal) {
    Plan toGoal =
        goal == null ? null : new BreadthFirstPlans(start, true, progress).to(goal, 2 * breadth);
    if (toGoal != null) {
      return toGoal;
    }
    RatedPlan best = null;
    for (RatedPlan rated : ratedPlans(start)) {
      best = best == null || rated.logOdds > best.logOdds ? rated : best;
    }
    return best == null ? null : best.plan;
  }

  /** Returns a quick estimate of a position by its best plan, as log-odds. */
  double logOdds(SeenPosition start) {
    if (start.isAllSeen()) {
      return win(new Plan(start), new HashSet<>()) == null ? -CERTAIN : CERTAIN;
    }
    double best = -CERTAIN;
    for (RatedPlan rated : ratedPlans(start, QUICK_BREADTH, BREADTH)) {
      best = Math.max(best, rated.logOdds + COST_OF_A_PLAY * rated.plan.length);
    }
    return best;
  }

  /** Lists the plans that end at a new card or a new pass, the shortest first. */
  List<RatedPlan> ratedPlans(SeenPosition start) {
    return ratedPlans(start, breadth, MOST_POSITIONS);
  }

  private List<RatedPlan> ratedPlans(SeenPosition start, int positions, int positionsIfNone) {
    BreadthFirstPlans plans = new BreadthFirstPlans(start, true, progress);
    List<RatedPlan> rated = new ArrayList<>();
    while (plans.canGoOn(rated.isEmpty() ? positionsIfNone : positions)) {
      for (Plan plan : plans.nextLevel()) {
        if (plan.isComplete()) {
          double logOdds = winEstimate.applyAsDouble(plan.end) - COST_OF_A_PLAY * plan.length;
          rated.add(new RatedPlan(plan, logOdds));
        }
      }
    }
    return rated;
  }

  /** Searches depth first. No card comes back down, so every play is a step forward. */
  private @Nullable Plan win(Plan plan, Set<SeenPosition> met) {
    if (plan.end.isWon()) {
      return plan;
    }
    if (met.size() > MOST_POSITIONS || !met.add(plan.end)) {
      return null;
    }
    for (Play play : plan.end.plays()) {
      Plan won = play.comesDown() ? null : win(plan.then(play), met);
      if (won != null) {
        return won;
      }
    }
    return null;
  }

  /** Every plan from one position, a play longer with each level. */
  private static final class BreadthFirstPlans {
    private final Set<SeenPosition> met = new HashSet<>();
    private final boolean takesBack;
    private final Progress progress;
    private List<Plan> level;

    BreadthFirstPlans(SeenPosition start, boolean takesBack, Progress progress) {
      this.takesBack = takesBack;
      this.progress = progress;
      met.add(start);
      level = List.of(new Plan(start));
    }

    boolean isExhausted() {
      return level.isEmpty();
    }

    boolean canGoOn(int mostPositions) {
      return !isExhausted() && met.size() <= mostPositions;
    }

    List<Plan> nextLevel() {
      progress.checkCancelled();
      List<Plan> next = new ArrayList<>();
      for (Plan plan : level) {
        if (!plan.end.revealsCard()) {
          extend(plan, next);
        }
      }
      level = next;
      return next;
    }

    private void extend(Plan plan, List<Plan> into) {
      for (Play play : plan.end.plays()) {
        Plan longer = plan.then(play);
        if ((takesBack || !play.comesDown()) && met.add(longer.end)) {
          into.add(longer);
        }
      }
    }

    /** Returns the shortest plan that ends in a position. */
    @Nullable Plan to(SeenPosition goal, int mostPositions) {
      while (canGoOn(mostPositions)) {
        for (Plan plan : nextLevel()) {
          if (plan.end.equals(goal)) {
            return plan;
          }
        }
      }
      return null;
    }

    /** Returns the shortest plan that shows a new card, or gets more than so many cards up. */
    @Nullable Plan toGain(int found) {
      while (canGoOn(MOST_POSITIONS)) {
        for (Plan plan : nextLevel()) {
          if (plan.end.revealsCard() || plan.end.foundCount() > found) {
            return plan;
          }
        }
      }
      return null;
    }
  }
}
