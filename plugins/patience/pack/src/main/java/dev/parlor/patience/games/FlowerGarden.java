package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Rules;

/** Flower Garden. */
public final class FlowerGarden extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(6)
          .reserves(16)
          .build(Build.ANY_SUIT)
          .with(Extra.TAKE_BACK)
          .deal("t1..6*6 r1..16");

  public FlowerGarden() {
    super(PackInfo.of("flower-garden"), RULES, Variation.SHORTCUT, Variation.TAKE_BACK);
  }
}
