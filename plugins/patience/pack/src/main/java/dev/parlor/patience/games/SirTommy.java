package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;

/** Sir Tommy. */
public final class SirTommy extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(4)
          .build(Build.FROM_WASTE)
          .foundations(Foundations.UP_IN_ANY_SUIT)
          .stock(Stock.DRAW_WHEN_PLAYED);

  public SirTommy() {
    super(PackInfo.of("sir-tommy"), RULES);
  }
}
