package dev.parlor.gin;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.seats.Seat;
import dev.parlor.api.seats.Seats;
import dev.parlor.api.table.Table;
import java.util.List;

/**
 * The table's value: all that is not a pile of cards.
 *
 * @param drawn the card just taken from the discards, which cannot go straight back, or -1
 * @param shown every card that a player has taken from the discards in this deal
 * @param scores the player's points and the computer's
 */
record Turn(Seats seats, Stage stage, int drawn, long shown, List<Integer> scores) {
  enum Stage {
    /** The first upcard is offered to one player, and then to the other. */
    FIRST_OFFER,
    SECOND_OFFER,
    /** Both have passed it, so the first draw is from the stock. */
    STOCK_ONLY,
    DRAW,
    DISCARD,
    SCORED
  }

  static Turn of(Table table) {
    return table.value(Turn.class);
  }

  Turn next(Stage next) {
    return new Turn(seats.withNextTurn(), next, Cards.HIDDEN, shown, scores);
  }

  /**
   * Returns the turn after drawing an upcard, or {@link Cards#HIDDEN} for a card from the stock.
   */
  Turn afterDrawing(int upcard) {
    return new Turn(
        seats, Stage.DISCARD, upcard, upcard < 0 ? shown : shown | 1L << upcard, scores);
  }

  /** Ends the deal. The loser is then to move, and so starts the next one. */
  Turn scored(Seat winner, int points) {
    int own = winner == Seat.SOUTH ? points : 0;
    List<Integer> after = List.of(scores.get(0) + own, scores.get(1) + points - own);
    return new Turn(seats.withTurn(winner).withNextTurn(), Stage.SCORED, Cards.HIDDEN, 0, after);
  }

  Turn newDeal() {
    return new Turn(seats, Stage.FIRST_OFFER, Cards.HIDDEN, 0, scores);
  }

  boolean isOffer() {
    return stage == Stage.FIRST_OFFER || stage == Stage.SECOND_OFFER;
  }

  String hand() {
    return seats.toMove().hand();
  }

  String name() {
    return seats.name(seats.toMove());
  }
}
