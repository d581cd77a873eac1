package dev.parlor.patience.kit.play;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.patience.kit.rules.Rules;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Picks the move for a click on a card, in the patiences where the usual choice would be wrong. */
public final class ClickMoves {
  private ClickMoves() {}

  /** Returns the best of the legal moves from a card, or nothing if the usual choice will do. */
  public static Optional<Move> better(Rules rules, List<Move> legal, Pile pile, int index) {
    Stream<Move> moves =
        legal.stream()
            .filter(
                move ->
                    move.run()
                        .filter(
                            run -> run.index() == index && run.source().name().equals(pile.name()))
                        .isPresent());
    return switch (rules.foundations()) {
      // A suit is what wins, so a card of the same suit comes before the first that fits.
      case FINISHED_SUITS -> moves.filter(ClickMoves::joinsSuit).findFirst();
      case ROWS_BY_THREES -> moves.filter(ClickMoves::takesItsPlace).findFirst();
      case PAIRS_OF_THIRTEEN ->
          moves.filter(move -> target(move).role() == Role.FOUNDATION).findFirst();
      default -> Optional.empty();
    };
  }

  private static Pile target(Move move) {
    return move.target().orElseThrow();
  }

  private static boolean joinsSuit(Move move) {
    return Cards.suit(target(move).top()) == Cards.suit(move.run().orElseThrow().bottom());
  }

  private static boolean takesItsPlace(Move move) {
    Pile source = move.run().orElseThrow().source();
    return target(move).role() != Role.TABLEAU
        && !(Piles.isPlace(source) && ThreesMoves.isStarted(source));
  }
}
