package dev.parlor.freecell;

import dev.parlor.api.Format;
import dev.parlor.api.GameInfo;
import dev.parlor.api.table.Table;
import dev.parlor.patience.games.FreeCellRules;
import dev.parlor.patience.games.PackInfo;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.deals.DealOptions;
import java.util.ArrayList;
import java.util.List;

/** FreeCell, with Microsoft's deal numbers. */
public final class FreeCell extends Patience {
  public FreeCell() {
    super(
        PackInfo.of("freecell").withFeatured().withPredecessor(FreeCell.class.getName()),
        FreeCellRules.RULES,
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
