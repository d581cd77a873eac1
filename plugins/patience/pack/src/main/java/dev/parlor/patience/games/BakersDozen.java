package dev.parlor.patience.games;

import dev.parlor.api.Imported;
import dev.parlor.api.Options;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Preparation;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;
import java.util.Arrays;

/** Baker's Dozen. */
public final class BakersDozen extends Patience {
  private static final Rules RULES =
      Rules.packs(1)
          .columns(13)
          .build(Build.ANY_SUIT)
          .spaces(Spaces.NONE)
          .with(Extra.TAKE_BACK)
          .preparation(Preparation.KINGS_SUNK)
          .deal("t1..13*4");

  public BakersDozen() {
    super(PackInfo.of("bakers-dozen"), RULES, Variation.TAKE_BACK);
  }

  /** PySolFC deals this game from the other end of its shuffle. */
  @Override
  protected Imported pysolDeal(int[] shuffled, Options options) {
    int[] reversed = new int[shuffled.length];
    Arrays.setAll(reversed, i -> shuffled[shuffled.length - 1 - i]);
    return super.pysolDeal(reversed, options);
  }
}
