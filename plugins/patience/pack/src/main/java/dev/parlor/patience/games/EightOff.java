package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;

/** Baker's Game with eight cells. */
public final class EightOff extends Patience {
  static final Rules RULES =
      BakersGame.RULES.cells(8).spaces(Spaces.KING).deal("t1..8*6 c1 c3 c5 c7");

  public EightOff() {
    super(PackInfo.of("eight-off"), RULES, Variation.TAKE_BACK);
  }
}
