package dev.parlor.klondike;

import dev.parlor.api.Options;
import dev.parlor.api.table.Table;

/**
 * The options that decide which moves are legal.
 *
 * @param draw the cards turned at a time
 * @param passes how often the stock may be gone through, or {@link #NO_LIMIT}
 */
record StockRules(int draw, int passes) {
  static final int NO_LIMIT = Integer.MAX_VALUE;

  /** The table's count of the times that the waste was turned over. */
  static final String REDEALS = "redeals";

  static StockRules of(Options options) {
    int draw = options.number(KlondikeOptions.DRAW);
    if (!options.text(KlondikeOptions.PASSES).equals(KlondikeOptions.USUAL)) {
      return new StockRules(draw, options.number(KlondikeOptions.PASSES));
    }
    int vegasPasses = draw == 1 ? 1 : 3;
    return new StockRules(draw, Scoring.of(options) == Scoring.VEGAS ? vegasPasses : NO_LIMIT);
  }

  boolean limitsPasses() {
    return passes != NO_LIMIT;
  }

  /** Returns how often the waste may be turned over in a whole game, or {@link #NO_LIMIT}. */
  int redeals() {
    return limitsPasses() ? passes - 1 : NO_LIMIT;
  }

  /** Returns how many more times the waste may be turned over, or {@link #NO_LIMIT}. */
  int redealsLeft(Table table) {
    return limitsPasses() ? redeals() - table.counter(REDEALS) : NO_LIMIT;
  }
}
