package dev.parlor.patience.kit.rules;

/**
 * Which card may be put on another in a column.
 *
 * @since 1.1
 */
public enum Build {
  /** One rank lower, in the other colour. */
  ALTERNATE_COLOURS,
  /** One rank lower, in the same suit. */
  SAME_SUIT,
  /** One rank lower, in the same colour. */
  SAME_COLOUR,
  /** One rank lower, in any suit but the same. */
  OTHER_SUIT,
  /** One rank lower, in any suit. */
  ANY_SUIT,
  /** One rank higher or lower, in the same suit. */
  SAME_SUIT_UP_OR_DOWN,
  /** Any card, but only from the waste. The same goes for an empty column. */
  FROM_WASTE,
  /** No card. */
  NONE
}
