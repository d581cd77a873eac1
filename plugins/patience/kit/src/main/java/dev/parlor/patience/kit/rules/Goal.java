package dev.parlor.patience.kit.rules;

/**
 * What wins.
 *
 * @since 1.1
 */
public enum Goal {
  /** No card is left in the stock, the waste, the tableau, a cell or a reserve. */
  ALL_CARDS_HOME,
  /** The columns, the pyramid or the peaks are gone, whatever is left elsewhere. */
  TABLEAU_CLEARED,
  /** Every card but the aces is discarded. */
  ONLY_ACES_LEFT,
  /** Every card but the aces is discarded, and no column is empty. */
  ACE_IN_EACH_COLUMN,
  /** Each row runs from two to king in one suit. */
  ROWS_IN_ORDER,
  /** The tableau is down to one card. */
  ONE_CARD_LEFT
}
