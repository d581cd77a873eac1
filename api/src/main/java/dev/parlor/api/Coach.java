package dev.parlor.api;

import java.util.Optional;

/**
 * Advice on a game. Only {@link #hint} is required.
 *
 * <p>Every call is made off the event thread. Bound a search by nodes and never by time, so that
 * its result repeats, and poll the progress so that it can be cancelled.
 *
 * @param <S> the game's state
 * @since 1.0
 */
public interface Coach<S> {

  /**
   * Suggests a move in the current state. Following hints must never go round in circles. A hint
   * that uses anything the player has not seen says so, with {@link Hint#withPeek}.
   */
  Hint hint(History<S> history, Progress progress);

  /** Returns whether {@link #outlook} can say more than "unknown". */
  default boolean givesOutlook() {
    return false;
  }

  /**
   * Says whether a state can be won by a player who sees everything. The shell builds {@code parlor
   * solve}, the winnable light, "Where did I lose it?" and "Show me the way" on this.
   */
  default Outlook outlook(S state, Effort effort, Progress progress) {
    return Outlook.unknown();
  }

  /**
   * Returns a sentence if it is proven, from what the player has seen, that play can get no
   * further. The shell asks after each move, so it should be quick.
   */
  default Optional<String> deadEnd(History<S> history, Progress progress) {
    return Optional.empty();
  }

  /**
   * Judges the last step of a history, which is a move of the player's. The shell asks once the
   * match has ended: about the move that lost it, and about every move in a review.
   *
   * @return nothing for a move that deserves no remark
   */
  default Optional<Judgement> judge(History<S> history, Progress progress) {
    return Optional.empty();
  }
}
