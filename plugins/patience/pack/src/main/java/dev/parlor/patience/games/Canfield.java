package dev.parlor.patience.games;

import dev.parlor.api.GameInfo;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.deals.DealOptions;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;

/** Canfield. */
public final class Canfield extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(4)
          .reserves(1)
          .build(Build.ALTERNATE_COLOURS)
          .group(Group.TOP_OR_WHOLE)
          .with(Extra.WRAP)
          .with(Extra.BASE_FROM_DEAL)
          .with(Extra.REFILL_FROM_RESERVE)
          .draw(3)
          .passes(Rules.UNLIMITED)
          .deal("f1 -r1*12 r1 t4..1");

  public Canfield() {
    super(
        PackInfo.of("canfield"),
        RULES,
        Variation.DRAW,
        Variation.PASSES,
        Variation.MOVE_RUNS,
        Variation.TAKE_BACK);
  }

  @Override
  protected GameInfo completed(GameInfo info) {
    return DealOptions.withDifficulty(info);
  }
}
