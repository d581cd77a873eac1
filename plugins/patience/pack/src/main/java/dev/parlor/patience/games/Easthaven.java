package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;

/** Klondike's building with Spider's stock. */
public final class Easthaven extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(7)
          .build(Build.ALTERNATE_COLOURS)
          .group(Group.RUN)
          .with(Extra.TAKE_BACK)
          .stock(Stock.ROW)
          .deal("-t1..7*2 t1..7");

  public Easthaven() {
    super(
        PackInfo.of("easthaven"),
        RULES,
        Variation.KINGS_ONLY,
        Variation.FILL_SPACES,
        Variation.TAKE_BACK);
  }
}
