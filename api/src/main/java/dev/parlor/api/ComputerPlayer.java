package dev.parlor.api;

/**
 * Picks the computer's moves from the history of a match. A {@link CardGame} implements this when
 * its computer player remembers earlier moves or thinks for long. The shell then calls it in place
 * of {@link CardGame#automaticMove}.
 *
 * <p>The history holds the whole state, hidden cards included. A fair player reads only what its
 * seat has seen, and {@code parlor check} reports one that does not.
 *
 * @param <S> the game's state
 * @since 1.1
 */
@FunctionalInterface
public interface ComputerPlayer<S> {

  /**
   * Picks a legal move in the current state, whose status is {@link Status#AUTOMATIC}. It is called
   * off the event thread. Bound a search by iterations and never by time, so that it repeats.
   *
   * @param rng the only source of randomness that may be used
   * @param progress to be polled by a slow player, so that it can be cancelled. {@code parlor
   *     check} asks a player that polls it for only a few hundred moves.
   */
  String automaticMove(History<S> history, Rng rng, Progress progress);

  /** Returns the game itself if it is one, or else a player that calls its own method. */
  @SuppressWarnings("unchecked") // A game plays with its own type of state.
  static <S> ComputerPlayer<S> of(CardGame<S> game) {
    return game instanceof ComputerPlayer<?> own
        ? (ComputerPlayer<S>) own
        : (history, rng, progress) -> game.automaticMove(history.current(), rng);
  }
}
