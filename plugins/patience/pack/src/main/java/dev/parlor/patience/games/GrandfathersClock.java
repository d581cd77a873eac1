package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Preparation;
import dev.parlor.patience.kit.rules.Rules;

/** Grandfather's Clock, by KPat's rules. */
public final class GrandfathersClock extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(8)
          .build(Build.ANY_SUIT)
          .foundations(Foundations.CLOCK)
          .preparation(Preparation.CLOCK_FIRST)
          .deal("f1..12 t1..8*5");

  public GrandfathersClock() {
    super(PackInfo.of("grandfathers-clock"), RULES);
  }
}
