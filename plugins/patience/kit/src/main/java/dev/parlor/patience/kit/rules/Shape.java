package dev.parlor.patience.kit.rules;

/**
 * How the tableau lies. Only the pyramid and the peaks alter the rules.
 *
 * @since 1.1
 */
public enum Shape {
  /** Columns side by side, or whatever the {@link Foundations} need. */
  COLUMNS,
  /** Rows on both sides of the foundations, which spread outwards. */
  WINGS,
  /** Short fans, in several rows. */
  FANS,
  /** {@code p1} to {@code p28}, by rows from the apex. Two cards cover each one above them. */
  PYRAMID,
  /** {@code p1} to {@code p28}, in rows of 3, 6, 9 and 10 that make three peaks. */
  PEAKS
}
