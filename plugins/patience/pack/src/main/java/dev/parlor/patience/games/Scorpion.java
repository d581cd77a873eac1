package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;
import dev.parlor.patience.kit.rules.Stock;

/** Yukon's moves towards Spider's goal. */
public final class Scorpion extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(7)
          .build(Build.SAME_SUIT)
          .group(Group.ANY_CARDS)
          .spaces(Spaces.KING)
          .foundations(Foundations.FINISHED_SUITS)
          .stock(Stock.ROW)
          .deal("(-t1..4 t5..7)*3 t1..7*4");

  public Scorpion() {
    super(PackInfo.of("scorpion"), RULES, Variation.LIFT_BY_HAND);
  }
}
