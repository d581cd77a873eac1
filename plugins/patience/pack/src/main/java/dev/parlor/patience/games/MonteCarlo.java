package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;

/** Monte Carlo. */
public final class MonteCarlo extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(25)
          .foundations(Foundations.TOUCHING_PAIRS)
          .stock(Stock.CLOSE_UP)
          .deal("t1..25");

  public MonteCarlo() {
    super(PackInfo.of("monte-carlo"), RULES);
  }
}
