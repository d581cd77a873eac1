package dev.parlor.klondike.hints;

/**
 * A quick, optimistic estimate of what could be played before anything new is seen. It pretends
 * that a place can be used twice, and that no play ever spoils another.
 */
final class OptimisticReach {
  /** The cards of the talon that could come to the top. */
  long reach;

  /** The cards, wherever they are, for which a column could have a place. */
  long placeable;

  /** The cards that could get to the foundations, with those that are there. */
  private long found;

  OptimisticReach(SeenPosition position) {
    SeenStock talon = position.talon;
    reach = talon.thisPass() | talon.nextPass();
    placeable = position.placeable();
    found = position.found;
    long played = 0;
    while (true) {
      long rising = CardSet.nextUp(found) & (position.up | reach);
      long more = (rising | (placeable & (reach | position.bases))) & ~played;
      if (rising == 0 && more == 0) {
        return;
      }
      found |= rising;
      played |= more;
      placeable |= CardSet.children(CardSet.withTwins(played & placeable & talon.cards));
      placeable |= (played & position.bases) == 0 ? 0 : CardSet.KINGS;
      if ((more & talon.cards) != 0) {
        reach |= talon.afterSomeOf(played);
      }
    }
  }

  /** Returns the cards that a foundation could take. */
  long rising() {
    return found | CardSet.nextUp(found);
  }

  long playable() {
    return placeable | rising();
  }
}
