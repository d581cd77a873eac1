package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Preparation;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;
import dev.parlor.patience.kit.rules.Stock;

/** Cruel. */
public final class Cruel extends Patience {
  static final Rules RULES =
      Fan.RULES
          .columns(12)
          .spaces(Spaces.NONE)
          .stock(Stock.REDEAL_IN_ORDER)
          .passes(Rules.UNLIMITED)
          .preparation(Preparation.ACES_FIRST)
          .deal("f1..4 t1..12*4");

  public Cruel() {
    super(PackInfo.of("cruel"), RULES, Variation.TAKE_BACK);
  }
}
