package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Rules;

/** Forty Thieves. */
public final class FortyThieves extends Patience {
  static final Rules RULES =
      Rules.packs(2)
          .columns(10)
          .build(Build.SAME_SUIT)
          .with(Extra.TAKE_BACK)
          .draw(1)
          .deal("t1..10*4");

  public FortyThieves() {
    super(PackInfo.of("forty-thieves"), RULES, Variation.SHORTCUT, Variation.TAKE_BACK);
  }
}
