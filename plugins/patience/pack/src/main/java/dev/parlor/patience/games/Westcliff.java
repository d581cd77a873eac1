package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;

/** Westcliff. */
public final class Westcliff extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(10)
          .build(Build.ALTERNATE_COLOURS)
          .group(Group.RUN)
          .draw(1)
          .deal("-t1..10*2 t1..10");

  public Westcliff() {
    super(PackInfo.of("westcliff"), RULES, Variation.TAKE_BACK);
  }
}
