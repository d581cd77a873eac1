package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;

/** An easier Klondike, built in any other suit. */
public final class ThumbAndPouch extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(7)
          .build(Build.OTHER_SUIT)
          .group(Group.RUN)
          .with(Extra.TAKE_BACK)
          .draw(1)
          .deal("stairs-from-right");

  public ThumbAndPouch() {
    super(PackInfo.of("thumb-and-pouch"), RULES, Variation.PASSES, Variation.TAKE_BACK);
  }
}
