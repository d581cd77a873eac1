package dev.parlor.klondike.hints;

import dev.parlor.api.Progress;
import dev.parlor.klondike.hints.Planner.RatedPlan;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Chooses among the most promising plans by looking one card further: it supposes that each unseen
 * card in turn is the one that a plan turns up, plans on from there, and averages the chances.
 */
final class Lookahead {
  private static final int MOST_CANDIDATES = 3;

  /** In log-odds: a plan that is further than this behind the best one seldom overtakes it. */
  private static final double MARGIN = 0.25;

  /** In log-odds: beyond this the game is as good as decided, and the choice hardly matters. */
  private static final double DECIDED = 2.5;

  private Lookahead() {}

  /** Returns where the best plan from a position ends, if the network can judge the position. */
  static Optional<SeenPosition> goal(SeenPosition start, Progress progress) {
    if (!WinNetwork.knowsRules(start.talon) || start.talon.unseen > 0 || start.isAllSeen()) {
      return Optional.empty();
    }
    Planner planner = Planner.of(start, progress);
    List<RatedPlan> plans = planner.ratedPlans(start);
    if (plans.isEmpty()) {
      return Optional.empty();
    }
    plans.sort(Comparator.comparingDouble(RatedPlan::logOdds).reversed());
    double top = plans.get(0).logOdds();
    List<RatedPlan> close =
        plans.stream()
            .limit(MOST_CANDIDATES)
            .filter(rated -> rated.logOdds() >= top - MARGIN)
            .toList();
    SeenPosition best = plans.get(0).plan().end;
    if (close.size() > 1 && Math.abs(top) < DECIDED) {
      double bestChance = -1;
      for (RatedPlan rated : close) {
        // The first estimate still counts for a third, as the two err in different ways.
        double chance = 2 * meanChance(rated.plan().end, planner) + chance(rated.logOdds());
        if (chance > bestChance) {
          best = rated.plan().end;
          bestChance = chance;
        }
      }
    }
    return Optional.of(best);
  }

  private static double meanChance(SeenPosition turning, Planner planner) {
    long unseen = CardSet.ALL & ~(turning.up | turning.found | turning.talon.cards);
    double sum = 0;
    for (long rest = unseen; rest != 0; rest &= rest - 1) {
      sum += chance(planner.logOdds(turning.turnedUp(Long.numberOfTrailingZeros(rest))));
    }
    return sum / Long.bitCount(unseen);
  }

  private static double chance(double logOdds) {
    return 1 / (1 + StrictMath.exp(-logOdds));
  }
}
