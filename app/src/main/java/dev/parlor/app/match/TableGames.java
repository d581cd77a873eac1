package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.Optional;

/** The one place where the shell asks whether a game is a game of piles. */
public final class TableGames {
  private TableGames() {}

  /** Returns the game as a game of piles, if it is one. Its states are then {@link Table}s. */
  public static Optional<TableGame> of(CardGame<?> game) {
    return game instanceof TableGame piles ? Optional.of(piles) : Optional.empty();
  }

  /**
   * Returns a move in the game's own notation, so that what is stored does not depend on how
   * shorthand is read. A move that is illegal, or of any other kind of game, stays as it is.
   */
  static <S> String plainMove(CardGame<S> game, S state, String move) {
    return of(game).flatMap(piles -> piles.parse((Table) state, move)).map(Move::text).orElse(move);
  }

  static <S> Optional<String> safeMove(CardGame<S> game, S state) {
    return of(game).flatMap(piles -> piles.safeMove((Table) state)).map(Move::text);
  }
}
