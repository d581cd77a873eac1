package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Rules;

/** Yukon built in suit. */
public final class RussianSolitaire extends Patience {
  static final Rules RULES = Yukon.RULES.build(Build.SAME_SUIT);

  public RussianSolitaire() {
    super(PackInfo.of("russian-solitaire"), RULES, Variation.TAKE_BACK);
  }
}
