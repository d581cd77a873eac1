package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;

/** Mod3, by KPat's rules. */
public final class Mod3 extends Patience {
  static final Rules RULES =
      Rules.packs(2)
          .columns(8)
          .foundations(Foundations.ROWS_BY_THREES)
          .stock(Stock.ROW)
          .with(Extra.REFILL_FROM_STOCK)
          .deal("p1..24 t1..8");

  public Mod3() {
    super(PackInfo.of("mod3"), RULES);
  }
}
