package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Shape;

/** Streets and Alleys. */
public final class StreetsAndAlleys extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(8)
          .shape(Shape.WINGS)
          .build(Build.ANY_SUIT)
          .group(Group.RUN_BY_FREE_SPACE)
          .deal("t1..8*6 t1..4");

  public StreetsAndAlleys() {
    super(PackInfo.of("streets-and-alleys"), RULES, Variation.SHORTCUT, Variation.TAKE_BACK);
  }
}
