package dev.parlor.app.search;

import dev.parlor.api.CardGame;
import dev.parlor.api.Coach;
import java.util.Optional;

/** Finds the coach for a game. */
public final class Coaches {
  private Coaches() {}

  /** Returns a new coach, to be kept for the match and used on one thread at a time. */
  public static <S> Optional<Coach<S>> of(CardGame<S> game) {
    return game.coach();
  }
}
