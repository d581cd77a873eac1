package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;

/** Scorpion with any card in a space. */
public final class Wasp extends Patience {
  static final Rules RULES = Scorpion.RULES.spaces(Spaces.ANY_CARD);

  public Wasp() {
    super(PackInfo.of("wasp"), RULES, Variation.LIFT_BY_HAND);
  }
}
