package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;

/** Easthaven with two packs. */
public final class Gypsy extends Patience {
  static final Rules RULES =
      Rules.packs(2)
          .columns(8)
          .build(Build.ALTERNATE_COLOURS)
          .group(Group.RUN)
          .with(Extra.TAKE_BACK)
          .stock(Stock.ROW)
          .deal("-t1..8*2 t1..8");

  public Gypsy() {
    super(PackInfo.of("gypsy"), RULES, Variation.TAKE_BACK);
  }
}
