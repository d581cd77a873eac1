package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Preparation;
import dev.parlor.patience.kit.rules.Rules;

/** Streets and Alleys with the aces home. */
public final class BeleagueredCastle extends Patience {
  static final Rules RULES =
      StreetsAndAlleys.RULES.preparation(Preparation.ACES_FIRST).deal("f1..4 t1..8*6");

  public BeleagueredCastle() {
    super(PackInfo.of("beleaguered-castle"), RULES, Variation.SHORTCUT, Variation.TAKE_BACK);
  }
}
