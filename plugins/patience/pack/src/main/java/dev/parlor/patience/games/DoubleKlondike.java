package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;

/** Klondike with two packs. */
public final class DoubleKlondike extends Patience {
  static final Rules RULES =
      Rules.packs(2)
          .columns(9)
          .build(Build.ALTERNATE_COLOURS)
          .group(Group.RUN)
          .spaces(Spaces.KING)
          .with(Extra.TAKE_BACK)
          .draw(1)
          .passes(Rules.UNLIMITED)
          .deal("stairs");

  public DoubleKlondike() {
    super(
        PackInfo.of("double-klondike"),
        RULES,
        Variation.DRAW,
        Variation.PASSES,
        Variation.TAKE_BACK);
  }
}
