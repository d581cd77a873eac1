package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;

/** Montana. */
public final class Montana extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(52)
          .foundations(Foundations.GAPS)
          .stock(Stock.REDEAL_SHUFFLED)
          .passes(3)
          .deal("t1..52");

  public Montana() {
    super(PackInfo.of("montana"), RULES, Variation.REDEAL_WHEN_STUCK, Variation.RANDOM_GAPS);
  }
}
