package dev.parlor.spades;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.table.Table;
import java.util.Arrays;

/** The cards in the middle, and the rules on what may join them. */
record Trick(Table table) {

  int size() {
    return (int) Arrays.stream(Seat.values()).filter(seat -> !seat.place(table).isEmpty()).count();
  }

  private Seat leader() {
    return Seat.toMove(table).after(4 - size());
  }

  /** Returns the suit led, or none before the lead. */
  Suit led() {
    return Cards.suit(leader().place(table).top());
  }

  Seat winner() {
    Seat best = leader();
    for (Seat seat : Seat.values()) {
      best = beats(seat.place(table).top(), best.place(table).top()) ? seat : best;
    }
    return best;
  }

  /** Returns whether a card would be winning if it were played now. */
  boolean isTakenBy(int card) {
    return size() == 0 || beats(card, winner().place(table).top());
  }

  private static boolean beats(int card, int best) {
    return Cards.suit(card) == Cards.suit(best)
        ? Cards.highRank(card) > Cards.highRank(best)
        : Cards.suit(card) == Suit.SPADES;
  }

  boolean allows(Seat seat, int card) {
    if (size() > 0) {
      Suit led = led();
      return Cards.suit(card) == led
          || seat.hand(table).cards().noneMatch(own -> Cards.suit(own) == led);
    }
    return !isSpade(card)
        || table.pile("tricks").cards().anyMatch(Trick::isSpade)
        || seat.hand(table).cards().allMatch(Trick::isSpade);
  }

  static boolean isSpade(int card) {
    return Cards.suit(card) == Suit.SPADES;
  }
}
