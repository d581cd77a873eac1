package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Rules;

/** Spiderette with even columns. */
public final class WillOTheWisp extends Patience {
  static final Rules RULES = Spiderette.RULES.deal("-t1..7*2 t1..7");

  public WillOTheWisp() {
    super(
        PackInfo.of("will-o-the-wisp"),
        RULES,
        Variation.FILL_SPACES,
        Variation.FACE_UP,
        Variation.LIFT_BY_HAND);
  }
}
