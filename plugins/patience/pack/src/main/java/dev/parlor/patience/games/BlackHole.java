package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Preparation;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Shape;
import dev.parlor.patience.kit.rules.Spaces;

/** Black Hole. */
public final class BlackHole extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(17)
          .shape(Shape.FANS)
          .spaces(Spaces.NONE)
          .foundations(Foundations.UP_OR_DOWN)
          .with(Extra.WRAP)
          .preparation(Preparation.ACE_OF_SPADES_FIRST)
          .deal("f t1..17*3");

  public BlackHole() {
    super(PackInfo.of("black-hole"), RULES);
  }
}
