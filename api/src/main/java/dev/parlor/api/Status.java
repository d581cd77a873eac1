package dev.parlor.api;

/**
 * What is due next in a match, or how it ended. The set is complete and will not grow.
 *
 * @since 1.0
 */
public enum Status {
  /** Chance is due: the shell calls {@link CardGame#deal}. */
  DEALING,
  /** The player is to move. */
  PLAYING,
  /** The game is to move: the shell calls {@link CardGame#automaticMove}. */
  AUTOMATIC,
  /** The player has won. */
  WON,
  /** The player has lost. */
  LOST,
  /** The match has ended with neither a win nor a loss. */
  OVER;

  /** Returns whether the match has ended. */
  public boolean isEnded() {
    return this == WON || this == LOST || this == OVER;
  }
}
