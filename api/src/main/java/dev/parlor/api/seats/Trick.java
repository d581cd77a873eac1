package dev.parlor.api.seats;

import dev.parlor.api.cards.Suit;
import dev.parlor.api.table.Pile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The cards of one trick, and who played them. Immutable.
 *
 * @since 1.1
 */
public final class Trick {
  private final Ranking ranking;
  private final List<Seat> seats;
  private final List<Integer> cards;

  private Trick(Ranking ranking, List<Seat> seats, List<Integer> cards) {
    this.ranking = ranking;
    this.seats = seats;
    this.cards = cards;
  }

  /** Returns a trick with no cards. */
  public static Trick of(Ranking ranking) {
    return new Trick(ranking, List.of(), List.of());
  }

  /** Returns a copy with one more card. */
  public Trick with(Seat seat, int card) {
    return new Trick(ranking, plus(seats, seat), plus(cards, card));
  }

  static <T> List<T> plus(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }

  /** Returns the cards in the order played. */
  public List<Integer> cards() {
    return cards;
  }

  /** Returns the seats that have played, in order. */
  public List<Seat> seats() {
    return seats;
  }

  /** Returns the card of a seat that has played. */
  public int cardOf(Seat seat) {
    return cards.get(seats.indexOf(seat));
  }

  /** Returns the suit led, unless the trick is empty. */
  public Optional<Suit> led() {
    return cards.stream().findFirst().map(ranking::suit);
  }

  /** Returns whether a card of a hand follows suit, or need not. */
  public boolean isFollowedBy(int card, Pile hand) {
    return led()
        .map(
            led ->
                ranking.suit(card) == led || hand.cards().allMatch(own -> ranking.suit(own) != led))
        .orElse(true);
  }

  /** Returns the seat that is winning a trick that is not empty. */
  public Seat winner() {
    int best = 0;
    for (int i = 1; i < cards.size(); i++) {
      best = ranking.beats(cards.get(i), cards.get(best)) ? i : best;
    }
    return seats.get(best);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Trick that
        && cards.equals(that.cards)
        && seats.equals(that.seats)
        && ranking.equals(that.ranking);
  }

  @Override
  public int hashCode() {
    return cards.hashCode();
  }

  @Override
  public String toString() {
    return seats + " played " + cards;
  }
}
