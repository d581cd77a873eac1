package dev.parlor.patience.kit.rules;

/**
 * How points are counted. They never alter what may be played.
 *
 * @since 1.1
 */
public enum Scoring {
  /** There is no score. */
  NONE,
  /** 500 to start with, one off for each move, and 100 for each finished suit. */
  SPIDER,
  /**
   * The first card after a draw scores 1, the next 2 and so on. A draw costs 5, a peak earns 15,
   * and the last card of the tableau 15 more.
   */
  STREAKS
}
