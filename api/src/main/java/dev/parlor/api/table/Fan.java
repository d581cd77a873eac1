package dev.parlor.api.table;

/**
 * The direction in which a pile is spread. The set is complete and will not grow.
 *
 * @since 1.0
 */
public enum Fan {
  /** Squared up, so that only the top card shows. */
  NONE,
  /** Spread downwards. */
  DOWN,
  /** Spread to the right. */
  RIGHT
}
