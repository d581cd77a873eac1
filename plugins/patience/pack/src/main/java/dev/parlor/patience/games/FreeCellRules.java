package dev.parlor.patience.games;

import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;

/** FreeCell's rules, which its variants in this package start from. */
public final class FreeCellRules {
  public static final Rules RULES =
      Rules.packs(1)
          .columns(8)
          .cells(4)
          .build(Build.ALTERNATE_COLOURS)
          .group(Group.RUN_BY_FREE_SPACE)
          .deal("t1..8*6 t1..4");

  private FreeCellRules() {}
}
