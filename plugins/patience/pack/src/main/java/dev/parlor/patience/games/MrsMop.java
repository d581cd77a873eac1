package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;

/** An open Spider with two packs and no stock. */
public final class MrsMop extends Patience {
  static final Rules RULES =
      Rules.packs(2)
          .columns(13)
          .build(Build.ANY_SUIT)
          .group(Group.SUIT_RUN)
          .foundations(Foundations.FINISHED_SUITS)
          .deal("t1..13*8");

  public MrsMop() {
    super(PackInfo.of("mrs-mop"), RULES, Variation.LIFT_BY_HAND);
  }
}
