package dev.parlor.patience.kit.rules;

/**
 * A rule that a patience has or has not.
 *
 * @since 1.1
 */
public enum Extra {
  /** King and ace are neighbours, in the columns and on a pile that goes up or down. */
  WRAP,
  /** A foundation's top card may return to a column or a cell. */
  TAKE_BACK,
  /** The card that is dealt to {@code f1} sets the rank with which every foundation starts. */
  BASE_FROM_DEAL,
  /** An empty column is filled at once from {@code r1}, while that lasts. */
  REFILL_FROM_RESERVE,
  /** An empty column is filled at once from the stock, while that lasts. */
  REFILL_FROM_STOCK,
  /** A {@link Stock#ROW} is refused while a column is empty. */
  NO_DEAL_WITH_SPACE,
  /** Every card of the deal lies face up, whatever the pattern says. The stock stays hidden. */
  ALL_FACE_UP,
  /** A finished suit stays in its column until the player moves it. */
  LIFT_BY_HAND,
  /** No card may be played on a king on a pile that goes up or down. */
  NOTHING_ON_KING,
  /** The stock's top card lies face up, and is free. */
  STOCK_TOP_IN_PLAY,
  /** A redeal is refused while any card can move, other than a two between first places. */
  REDEAL_ONLY_WHEN_STUCK,
  /** After a redeal the {@link Foundations#GAPS} fall anywhere, not after each row's run. */
  RANDOM_GAPS
}
