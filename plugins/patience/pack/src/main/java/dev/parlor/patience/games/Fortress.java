package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Shape;

/** Fortress. */
public final class Fortress extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(10)
          .shape(Shape.WINGS)
          .build(Build.SAME_SUIT_UP_OR_DOWN)
          .with(Extra.TAKE_BACK)
          .deal("t1..10*5 t1..2");

  public Fortress() {
    super(PackInfo.of("fortress"), RULES, Variation.SHORTCUT, Variation.TAKE_BACK);
  }
}
