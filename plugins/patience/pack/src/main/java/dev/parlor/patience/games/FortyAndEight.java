package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;

/** Forty and Eight, by KPat's rules. */
public final class FortyAndEight extends Patience {
  static final Rules RULES =
      FortyThieves.RULES
          .columns(8)
          .group(Group.RUN_BY_FREE_SPACE)
          .without(Extra.TAKE_BACK)
          .passes(2)
          .deal("t1..8*4 w");

  public FortyAndEight() {
    super(PackInfo.of("forty-and-eight"), RULES, Variation.SHORTCUT, Variation.TAKE_BACK);
  }
}
