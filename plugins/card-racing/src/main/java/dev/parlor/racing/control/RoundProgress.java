package dev.parlor.racing.control;

/**
 * How far the showing of the last round has come. Each part runs from 0 to 1, in this order.
 *
 * @param card the drawn card turning over
 * @param stride its horse galloping forward
 * @param side the side card turning over, which takes the first half of this part
 * @param stumble that card's horse falling back
 * @param chart the chart sliding in after the finish
 * @param podium the podium rising after a night's last race, in the second half of this part
 */
public record RoundProgress(
    double card, double stride, double side, double stumble, double chart, double podium) {
  public static final RoundProgress REST = new RoundProgress(1, 1, 1, 1, 1, 1);

  /** Starts and ends a movement gently. */
  public static double eased(double share) {
    return share * share * (3 - 2 * share);
  }
}
