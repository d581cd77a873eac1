package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Preparation;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;

/** Penguin. */
public final class Penguin extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(7)
          .cells(7)
          .build(Build.SAME_SUIT)
          .group(Group.RUN)
          .spaces(Spaces.KING)
          .with(Extra.WRAP)
          .with(Extra.BASE_FROM_DEAL)
          .preparation(Preparation.FIRST_RANK_FIRST)
          .deal("f1..3 t1..7*7");

  public Penguin() {
    super(PackInfo.of("penguin"), RULES, Variation.TAKE_BACK);
  }
}
