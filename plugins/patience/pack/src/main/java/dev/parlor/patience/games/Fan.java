package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Shape;
import dev.parlor.patience.kit.rules.Spaces;

/** Fan. */
public final class Fan extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(18)
          .shape(Shape.FANS)
          .build(Build.SAME_SUIT)
          .spaces(Spaces.KING)
          .with(Extra.TAKE_BACK)
          .deal("t1..17*2 t1..18");

  public Fan() {
    super(PackInfo.of("fan"), RULES, Variation.TAKE_BACK);
  }
}
