package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Rules;

/** King Albert. */
public final class KingAlbert extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(9)
          .reserves(7)
          .build(Build.ALTERNATE_COLOURS)
          .with(Extra.TAKE_BACK)
          .with(Extra.ALL_FACE_UP)
          .deal("stairs r1..7");

  public KingAlbert() {
    super(
        PackInfo.of("king-albert"),
        RULES,
        Variation.SHORTCUT,
        Variation.MOVE_RUNS,
        Variation.FACE_UP,
        Variation.TAKE_BACK);
  }
}
