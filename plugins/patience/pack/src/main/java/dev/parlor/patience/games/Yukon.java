package dev.parlor.patience.games;

import dev.parlor.api.GameInfo;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.deals.DealOptions;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;

/** Yukon. */
public final class Yukon extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .columns(7)
          .build(Build.ALTERNATE_COLOURS)
          .group(Group.ANY_CARDS)
          .spaces(Spaces.KING)
          .deal("-t2..7 -t3..7 -t4..7 -t5..7 -t6..7 -t7 t2..7*4 t1..7");

  public Yukon() {
    super(PackInfo.of("yukon"), RULES, Variation.TAKE_BACK);
  }

  @Override
  protected GameInfo completed(GameInfo info) {
    return DealOptions.withDifficulty(info);
  }
}
