package dev.parlor.minesweeper.engine;

/**
 * No layout of mines fits the position.
 *
 * @param cell an open number at fault, or -1 when the fault lies with the mine total
 */
public record Impossible(Cause cause, int cell) implements Odds, Advice {
  /** Why no layout fits. */
  public enum Cause {
    /** The number is larger than its count of hidden neighbours. */
    NUMBER_TOO_HIGH,
    /** The number and those linked to it cannot all be right. */
    NUMBERS_CONFLICT,
    /** The numbers need more mines than the total. */
    TOO_FEW_MINES,
    /** The hidden cells cannot hold the total. */
    TOO_MANY_MINES,
    /** The numbers allow smaller and larger totals, but not this one. */
    TOTAL_DOES_NOT_FIT
  }
}
