package dev.parlor.tricks.search;

/**
 * One thing that a seat might do.
 *
 * @param choices one card or bid, or the cards of a pass
 * @param shooting whether the seat then plays for every point
 */
public record Plan(long choices, boolean shooting) {
  /** Returns the plan to play one card or make one bid, and then play normally. */
  public static Plan of(int choice) {
    return new Plan(CardSets.bit(choice), false);
  }

  /** Returns the card or bid of a plan that has only one. */
  public int choice() {
    return CardSets.lowest(choices);
  }
}
