package dev.parlor.racing.view;

/**
 * How far the showing of the last round has come. Each part runs from 0 to 1, in this order.
 *
 * @param card the drawn card turning over
 * @param stride its horse galloping forward
 * @param side the side card turning over
 * @param stumble that card's horse falling back
 * @param chart the chart sliding in after the finish
 */
record RoundProgress(double card, double stride, double side, double stumble, double chart) {
  static final RoundProgress REST = new RoundProgress(1, 1, 1, 1, 1);

  /** The still picture between a draw and its setback, for those who want no motion. */
  static final RoundProgress BEFORE_SETBACK = new RoundProgress(1, 1, 1, 0, 0);

  /** Starts and ends a movement gently. */
  static double eased(double share) {
    return share * share * (3 - 2 * share);
  }
}
