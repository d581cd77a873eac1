package dev.parlor.patience.kit.rules;

/**
 * What a tap on the stock, {@code s}, does.
 *
 * @since 1.1
 */
public enum Stock {
  /** There is no stock. */
  NONE,
  /**
   * Turns {@link Rules#draw} cards onto the waste, {@code w}. While passes are left, a tap on the
   * empty stock turns the waste over and draws nothing.
   */
  DRAW,
  /** Turns one card onto the waste, but only while the waste is empty. */
  DRAW_WHEN_PLAYED,
  /** Deals a card to each column from the left, while the cards last. */
  ROW,
  /** Packs the single places towards {@code t1} and fills the rest, if that changes anything. */
  CLOSE_UP,
  /**
   * Lists each column from its top, {@code t1} first, and cuts the list into piles of the size that
   * {@code t1} was dealt. The first card of each ends on top, and the last column takes any that
   * are over. The stock has no cards.
   */
  REDEAL_IN_ORDER,
  /**
   * Lists the cards as {@link #REDEAL_IN_ORDER} does, deals them by the deal's pattern while they
   * last, and turns each top card up. Any that are over go round again, face up. The stock has no
   * cards.
   */
  REDEAL_BY_PATTERN,
  /** Shuffles the cards that are not yet in place, and deals them again. The stock has no cards. */
  REDEAL_SHUFFLED
}
