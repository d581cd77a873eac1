package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;

/** Grandfather, by KPat's rules. */
public final class Grandfather extends Patience {
  static final Rules RULES =
      RussianSolitaire.RULES
          .stock(Stock.REDEAL_BY_PATTERN)
          .passes(3)
          .deal("t1 -t2..7 t7 -t6..2 t2 -t3..6 t6 -t5..3 t3 -t4..5 t5 -t4 t4 t2..7*4");

  public Grandfather() {
    super(PackInfo.of("grandfather"), RULES, Variation.TAKE_BACK);
  }
}
