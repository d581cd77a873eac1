package dev.parlor.freecell;

import dev.parlor.api.Format;
import dev.parlor.api.GameInfo;
import dev.parlor.api.table.Table;
import dev.parlor.patience.games.PackInfo;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.deals.DealOptions;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** FreeCell, with Microsoft's deal numbers. */
public final class FreeCell extends Patience {
  public static final Rules RULES =
      Rules.packs(1)
          .columns(8)
          .cells(4)
          .build(Build.ALTERNATE_COLOURS)
          .group(Group.RUN_BY_FREE_SPACE)
          .deal("t1..8*6 t1..4");

  public FreeCell() {
    super(
        PackInfo.of("freecell").withFeatured().withPredecessor(FreeCell.class.getName()),
        RULES,
        Variation.TAKE_BACK);
  }

  @Override
  public List<Format<Table>> formats() {
    List<Format<Table>> formats = new ArrayList<>(super.formats());
    formats.add(0, new MicrosoftNumbers());
    return formats;
  }

  /** Also reads a number that is typed as {@code ms:617}. */
  @Override
  public String plainDeal(String typed) {
    return MicrosoftNumbers.deal(typed).orElseGet(() -> super.plainDeal(typed));
  }

  @Override
  protected GameInfo completed(GameInfo info) {
    return DealOptions.withDifficulty(info);
  }

  /** A seed must give the shuffle that it gave in release 1.0, unless that cannot be won. */
  @Override
  protected boolean keepsFirstShuffle() {
    return true;
  }
}
