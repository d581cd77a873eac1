package dev.parlor.patience.games;

import dev.parlor.api.GameInfo;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.deals.DealOptions;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;

/** Golf. */
public final class Golf extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(7)
          .spaces(Spaces.NONE)
          .foundations(Foundations.UP_OR_DOWN_ON_WASTE)
          .draw(1)
          .deal("t1..7*5 w");

  public Golf() {
    super(PackInfo.of("golf").withFeatured(), RULES, Variation.WRAP, Variation.NOTHING_ON_KING);
  }

  @Override
  protected GameInfo completed(GameInfo info) {
    return DealOptions.withDifficulty(info);
  }
}
