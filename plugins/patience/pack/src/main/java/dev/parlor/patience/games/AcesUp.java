package dev.parlor.patience.games;

import dev.parlor.api.GameInfo;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;

/** Aces Up. */
public final class AcesUp extends Patience {
  private static final Rules RULES =
      Rules.packs(1)
          .columns(4)
          .foundations(Foundations.OUTRANKED_IN_SUIT)
          .stock(Stock.ROW)
          .deal("t1..4");

  public AcesUp() {
    super(PackInfo.of("aces-up"), RULES, Variation.ACES_APART);
  }

  @Override
  protected GameInfo completed(GameInfo info) {
    return info.withPresets(PackInfo.pysol().with(Variation.ACES_APART.key(), true));
  }
}
