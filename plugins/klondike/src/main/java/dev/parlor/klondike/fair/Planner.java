package dev.parlor.klondike.fair;

import dev.parlor.api.Progress;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Plans as far as a player can: up to the next card that shows its face. Until then there is no
 * chance in the game, so it lists the ways to get there and takes the one with the best prospects.
 *
 * <p>Planning afresh after every move cannot go round in circles. The search is breadth first and
 * takes whole levels only, so one move later it still finds the rest of the last plan. It changes
 * plan only for a better one, and there are only so many.
 */
final class Planner {
  /** Looking at more sights than this wins no more games. */
  static final int BREADTH = 400;

  /** The limit while no plan has been found at all. */
  private static final int MOST_SIGHTS = 10_000;

  /** In log-odds: of two plans with much the same prospects, the shorter is easier to follow. */
  private static final double COST_OF_A_PLAY = 0.02;

  private final Prospects prospects;
  private final int breadth;
  private final Progress progress;

  Planner(Prospects prospects, int breadth, Progress progress) {
    this.prospects = prospects;
    this.breadth = breadth;
    this.progress = progress;
  }

  /**
   * Returns the plan to follow, which has at least one play.
   *
   * @param mostFound the most cards that have been on the foundations in this game. Taking one down
   *     to put it up again must not look like a gain.
   */
  Optional<Plan> next(Sight start, int mostFound) {
    Play safe = start.safePlay();
    if (safe != null) {
      return Optional.of(new Plan(start).then(safe));
    }
    if (start.talon.canSpendPass() && isDeadEnd(start, progress)) {
      return Optional.empty();
    }
    Plan plan = start.isAllSeen() ? win(new Plan(start), new HashSet<>()) : bestNews(start);
    if (plan == null) {
      plan = new Sweep(start, true, progress).toGain(mostFound);
    }
    if (plan == null && start.foundCount() < mostFound) {
      plan = new Sweep(start, false, progress).toGain(start.foundCount());
    }
    return Optional.ofNullable(plan).filter(found -> found.length > 0);
  }

  /** Returns whether it is proven that no play shows a new card or adds to the foundations. */
  static boolean isDeadEnd(Sight start, Progress progress) {
    Sweep sweep = new Sweep(start, true, progress);
    return !start.isWon() && sweep.toGain(start.foundCount()) == null && sweep.isExhausted();
  }

  private @Nullable Plan bestNews(Sight start) {
    Sweep sweep = new Sweep(start, true, progress);
    Plan best = null;
    double bestValue = Double.NEGATIVE_INFINITY;
    while (sweep.canGoOn(best == null ? MOST_SIGHTS : breadth)) {
      for (Plan plan : sweep.nextLevel()) {
        if (plan.isComplete()) {
          double value = prospects.of(plan.end) - COST_OF_A_PLAY * plan.length;
          if (value > bestValue) {
            best = plan;
            bestValue = value;
          }
        }
      }
    }
    return best;
  }

  /** Searches depth first. No card comes back down, so every play is a step forward. */
  private @Nullable Plan win(Plan plan, Set<Sight> met) {
    if (plan.end.isWon()) {
      return plan;
    }
    if (met.size() > MOST_SIGHTS || !met.add(plan.end)) {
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

  /** Every plan from one sight, a play longer with each level. */
  private static final class Sweep {
    private final Set<Sight> met = new HashSet<>();
    private final boolean takesBack;
    private final Progress progress;
    private List<Plan> level;

    Sweep(Sight start, boolean takesBack, Progress progress) {
      this.takesBack = takesBack;
      this.progress = progress;
      met.add(start);
      level = List.of(new Plan(start));
    }

    boolean isExhausted() {
      return level.isEmpty();
    }

    boolean canGoOn(int mostSights) {
      return !isExhausted() && met.size() <= mostSights;
    }

    List<Plan> nextLevel() {
      progress.checkCancelled();
      List<Plan> next = new ArrayList<>();
      for (Plan plan : level) {
        if (!plan.end.awaitsNews()) {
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

    /** Returns the shortest plan that shows a new card, or gets more than so many cards up. */
    @Nullable Plan toGain(int found) {
      while (canGoOn(MOST_SIGHTS)) {
        for (Plan plan : nextLevel()) {
          if (plan.end.awaitsNews() || plan.end.foundCount() > found) {
            return plan;
          }
        }
      }
      return null;
    }
  }
}
