package dev.parlor.klondike.hints;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some plays and the position that they lead to, kept as a link to a plan that is one play shorter.
 */
final class Plan {
  final SeenPosition end;
  final int length;
  private final @Nullable Plan before;
  private final Play last;

  /** Makes the plan of no plays. */
  Plan(SeenPosition start) {
    end = start;
    length = 0;
    before = null;
    last = Play.DRAW;
  }

  private Plan(Plan before, Play last) {
    end = before.end.after(last);
    length = before.length + 1;
    this.before = before;
    this.last = last;
  }

  Plan then(Play play) {
    return new Plan(this, play);
  }

  /** Returns whether the plan ends where its worth is judged: at a new card or a new pass. */
  boolean isComplete() {
    return end.revealsCard() || last.kind() == Play.Kind.REDEAL;
  }

  List<Play> plays() {
    List<Play> plays = new ArrayList<>();
    for (Plan plan = this; plan.before != null; plan = plan.before) {
      plays.add(plan.last);
    }
    Collections.reverse(plays);
    return plays;
  }
}
