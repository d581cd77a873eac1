package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;

/** An open Spider with one pack and no stock. */
public final class SimpleSimon extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(10)
          .build(Build.ANY_SUIT)
          .group(Group.SUIT_RUNS_BY_FREE_SPACE)
          .foundations(Foundations.FINISHED_SUITS)
          .deal("t1..9 t1..8 t1..7 t1..6 t1..5 t1..4 t1..3 t1..10");

  public SimpleSimon() {
    super(PackInfo.of("simple-simon"), RULES, Variation.SHORTCUT, Variation.LIFT_BY_HAND);
  }
}
