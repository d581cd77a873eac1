package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;

/** Baker's Game with ten columns. */
public final class SeahavenTowers extends Patience {
  static final Rules RULES =
      BakersGame.RULES.columns(10).spaces(Spaces.KING).deal("t1..10*5 c2 c3");

  public SeahavenTowers() {
    super(PackInfo.of("seahaven-towers"), RULES, Variation.TAKE_BACK);
  }
}
