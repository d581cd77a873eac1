package dev.parlor.tricks.search;

import java.util.List;

/**
 * All that one seat knows of the cards in a deal. It has no room for a hidden card, and the
 * computer players are given nothing else about the cards.
 *
 * @param hand the cards that the seat holds now
 * @param first the seat that made, or is to make, the first of the public choices
 * @param history the public choices in order: any bids, then the cards played
 * @param passed the cards that this seat passed
 * @param passedTo the seat that got them
 */
public record SeatView(
    int seat, long hand, int first, List<Integer> history, long passed, int passedTo) {

  /** Keeps a copy of the history. */
  public SeatView {
    history = List.copyOf(history);
  }

  /** Replays the history on a fresh deal with empty hands, and gives this seat its own. */
  public <D extends Deal> D replayedOn(D fresh) {
    history.forEach(fresh::apply);
    fresh.hands[seat] = hand;
    return fresh;
  }

  /**
   * Returns a seed that depends on nothing but this view, so that the same view gets one answer.
   */
  public long seed() {
    return (hand * 31 + history.hashCode()) * 31 + seat;
  }
}
