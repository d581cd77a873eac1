package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Preparation;
import dev.parlor.patience.kit.rules.Rules;

/** Sir Tommy with foundations that go up by steps. */
public final class Calculation extends Patience {
  static final Rules RULES =
      SirTommy.RULES
          .foundations(Foundations.BY_STEPS)
          .preparation(Preparation.ACE_TO_FOUR_FIRST)
          .deal("f1..4");

  public Calculation() {
    super(PackInfo.of("calculation"), RULES);
  }
}
