package dev.parlor.klondike.hints;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A game played by a planner, plan by plan.
 *
 * @param reveals each position at which a new card was about to show
 */
record SelfPlay(List<SeenPosition> reveals, SeenPosition end) {
  static SelfPlay of(HiddenDeal deal, Planner planner) {
    List<SeenPosition> reveals = new ArrayList<>();
    SeenPosition position = deal.start();
    int mostFound = 0;
    while (true) {
      Optional<Plan> plan = planner.next(position, mostFound, null);
      if (plan.isEmpty()) {
        return new SelfPlay(reveals, position);
      }
      if (plan.get().isComplete()) {
        reveals.add(plan.get().end);
      }
      for (Play play : plan.get().plays()) {
        position = deal.after(position, play);
        mostFound = Math.max(mostFound, position.foundCount());
      }
    }
  }
}
