package dev.parlor.tricks.search;

import dev.parlor.api.cards.Cards;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The 52 cards in use and how they rank: the link between the API's ids and {@link CardSets}. */
public enum CardOrder {
  /** The usual deck, with aces high. */
  ACES,
  /** Two jokers are the top spades, in place of the twos of clubs and diamonds. */
  JOKERS,
  /** As with jokers, and the two of spades ranks between the ace and the jokers. */
  DEUCE;

  private static final int LITTLE_JOKER = 52;
  private static final int BIG_JOKER = 53;
  private static final int TWO_OF_CLUBS = 1;
  private static final int TWO_OF_DIAMONDS = 14;
  private static final int TWO_OF_SPADES = 40;
  private static final long[] DECKS =
      Arrays.stream(values()).mapToLong(order -> order.set(Arrays.stream(order.ids()))).toArray();

  /** Returns the ids of the cards in use. */
  public int[] ids() {
    return this == ACES
        ? IntStream.range(0, LITTLE_JOKER).toArray()
        : IntStream.rangeClosed(0, BIG_JOKER)
            .filter(id -> id != TWO_OF_CLUBS && id != TWO_OF_DIAMONDS)
            .toArray();
  }

  /** Returns the set of the cards in use. */
  public long deck() {
    return DECKS[ordinal()];
  }

  /** Returns the card that has an id. */
  public int card(int id) {
    int aboveAce = CardSets.card(CardSets.SPADES, CardSets.ACE + 1);
    if (Cards.isJoker(id)) {
      return aboveAce + id - LITTLE_JOKER + (this == DEUCE ? 1 : 0);
    }
    return this == DEUCE && id == TWO_OF_SPADES
        ? aboveAce
        : CardSets.card(id / 13, Cards.highRank(id) - 2);
  }

  /** Returns a card's id. */
  public int id(int card) {
    int aboveAce = CardSets.rank(card) - CardSets.ACE - 1;
    if (aboveAce < 0) {
      return CardSets.suit(card) * 13 + (CardSets.rank(card) + 1) % 13;
    }
    if (this == DEUCE) {
      return aboveAce == 0 ? TWO_OF_SPADES : LITTLE_JOKER + aboveAce - 1;
    }
    return LITTLE_JOKER + aboveAce;
  }

  /** Returns the set of the cards that have these ids. */
  public long set(IntStream ids) {
    return ids.mapToLong(id -> CardSets.bit(card(id))).reduce(0, (a, b) -> a | b);
  }
}
