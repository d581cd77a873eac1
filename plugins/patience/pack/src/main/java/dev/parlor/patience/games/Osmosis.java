package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;

/** Osmosis. */
public final class Osmosis extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .reserves(4)
          .foundations(Foundations.OSMOSIS)
          .with(Extra.BASE_FROM_DEAL)
          .draw(3)
          .passes(Rules.UNLIMITED)
          .deal("-r1..4*3 r1..4 f1");

  public Osmosis() {
    super(PackInfo.of("osmosis"), RULES, Variation.DRAW, Variation.PASSES);
  }
}
