package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Rules;

/** Yukon built up or down in suit. */
public final class Alaska extends Patience {
  static final Rules RULES = Yukon.RULES.build(Build.SAME_SUIT_UP_OR_DOWN);

  public Alaska() {
    super(PackInfo.of("alaska"), RULES, Variation.TAKE_BACK);
  }
}
