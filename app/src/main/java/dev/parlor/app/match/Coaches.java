package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.Coach;
import dev.parlor.app.search.SearchCoach;
import java.util.Optional;

/** Finds the coach for a game: its own, or for a game of piles the general search. */
public final class Coaches {
  private Coaches() {}

  /** Returns a new coach, to be kept for the match and used on one thread at a time. */
  @SuppressWarnings("unchecked") // The state of a TableGame is Table, so S is too.
  public static <S> Optional<Coach<S>> of(CardGame<S> game) {
    Optional<Coach<S>> own = game.coach();
    return own.or(() -> TableGames.of(game).map(piles -> (Coach<S>) new SearchCoach(piles)));
  }
}
