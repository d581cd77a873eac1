package dev.parlor.klondike.fair;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A game played by a planner, plan by plan.
 *
 * @param turningPoints each sight at which a new card was about to show
 */
record SelfPlay(List<Sight> turningPoints, Sight end) {
  static SelfPlay of(Deal deal, Planner planner) {
    List<Sight> turningPoints = new ArrayList<>();
    Sight sight = deal.start();
    int mostFound = 0;
    while (true) {
      Optional<Plan> plan = planner.next(sight, mostFound);
      if (plan.isEmpty()) {
        return new SelfPlay(turningPoints, sight);
      }
      if (plan.get().isComplete()) {
        turningPoints.add(plan.get().end);
      }
      for (Play play : plan.get().plays()) {
        sight = deal.after(sight, play);
        mostFound = Math.max(mostFound, sight.foundCount());
      }
    }
  }
}
