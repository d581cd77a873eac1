package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;

/** Forty Thieves in which runs move. */
public final class Josephine extends Patience {
  static final Rules RULES = FortyThieves.RULES.group(Group.RUN);

  public Josephine() {
    super(PackInfo.of("josephine"), RULES, Variation.TAKE_BACK);
  }
}
