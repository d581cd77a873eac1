package dev.parlor.patience.kit.layout;

import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Rules;

/** Chooses the layout that suits a patience's rule words. */
public final class PatienceLayout {
  private PatienceLayout() {}

  /** Adds the empty piles to a bare table. */
  public static Table of(Rules rules, Table bare) {
    PilePlacer piles = new PilePlacer(rules);
    switch (rules.shape()) {
      case PYRAMID -> PlaceLayouts.pyramid(piles);
      case PEAKS -> PlaceLayouts.peaks(piles);
      case WINGS -> FanLayouts.wings(rules, piles);
      case FANS -> FanLayouts.fans(rules, piles);
      case COLUMNS -> byFoundations(rules, piles);
    }
    return piles.onto(bare);
  }

  private static void byFoundations(Rules rules, PilePlacer piles) {
    switch (rules.foundations()) {
      case TOUCHING_PAIRS -> PlaceLayouts.square(rules, piles);
      case GAPS -> PlaceLayouts.gaps(rules, piles);
      case ACCORDION -> PlaceLayouts.line(rules, piles);
      case ROWS_BY_THREES -> PlaceLayouts.threes(rules, piles);
      case CLOCK -> ColumnLayouts.besideClock(rules, piles);
      case OSMOSIS -> FanLayouts.osmosis(rules, piles);
      case UP_OR_DOWN, UP_OR_DOWN_ON_WASTE -> ColumnLayouts.abovePlayPile(rules, piles);
      case OUTRANKED_IN_SUIT -> ColumnLayouts.betweenStockAndFoundations(rules, piles);
      default -> ColumnLayouts.usual(rules, piles);
    }
  }
}
