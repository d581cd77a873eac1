package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;

/** FreeCell with full cells, and only kings in a space. */
public final class ForeCell extends Patience {
  static final Rules RULES =
      FreeCellRules.RULES.spaces(Spaces.KING).with(Extra.TAKE_BACK).deal("t1..8*6 c1..4");

  public ForeCell() {
    super(PackInfo.of("forecell"), RULES, Variation.TAKE_BACK);
  }
}
