package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;

/** Spider with one pack. */
public final class Spiderette extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(7)
          .build(Build.ANY_SUIT)
          .group(Group.SUIT_RUN)
          .foundations(Foundations.FINISHED_SUITS)
          .stock(Stock.ROW)
          .with(Extra.NO_DEAL_WITH_SPACE)
          .deal("stairs");

  public Spiderette() {
    super(
        PackInfo.of("spiderette"),
        RULES,
        Variation.FILL_SPACES,
        Variation.FACE_UP,
        Variation.LIFT_BY_HAND);
  }
}
