package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Rules;

/** FreeCell built in suit. */
public final class BakersGame extends Patience {
  static final Rules RULES = FreeCellRules.RULES.build(Build.SAME_SUIT).with(Extra.TAKE_BACK);

  public BakersGame() {
    super(PackInfo.of("bakers-game"), RULES, Variation.KINGS_ONLY, Variation.TAKE_BACK);
  }
}
