package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;

/** Accordion. */
public final class Accordion extends Patience {
  static final Rules RULES =
      Rules.packs(1).columns(52).foundations(Foundations.ACCORDION).deal("t1..52");

  public Accordion() {
    super(PackInfo.of("accordion"), RULES);
  }
}
