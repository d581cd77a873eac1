package dev.parlor.tricks.search;

import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Sets of cards as the bits of a {@code long}. Each suit has 16 bits, in the order clubs, diamonds,
 * hearts, spades, and a higher bit of a suit beats a lower one: 0 is the two and 12 the ace. In
 * this package a card is the number of its bit. {@link CardOrder} converts from and to the API's
 * ids.
 */
public final class CardSets {
  public static final int CLUBS = 0;
  public static final int DIAMONDS = 1;
  public static final int HEARTS = 2;
  public static final int SPADES = 3;

  public static final int JACK = 9;
  public static final int QUEEN = 10;
  public static final int ACE = 12;

  private CardSets() {}

  /** Returns the card of a suit and a rank. */
  public static int card(int suit, int rank) {
    return suit << 4 | rank;
  }

  /** Returns a card's suit. */
  public static int suit(int card) {
    return card >> 4;
  }

  /** Returns a card's rank, from 0 for the two. */
  public static int rank(int card) {
    return card & 15;
  }

  /** Returns the set of one card. */
  public static long bit(int card) {
    return 1L << card;
  }

  /** Returns whether a set holds a card. */
  public static boolean has(long cards, int card) {
    return (cards >>> card & 1) != 0;
  }

  /** Returns every card of a suit. */
  public static long ofSuit(int suit) {
    return 0xFFFFL << (suit << 4);
  }

  /** Returns the ranks that a set holds in one suit, as 16 bits. */
  public static int ranks(long cards, int suit) {
    return (int) (cards >>> (suit << 4)) & 0xFFFF;
  }

  /** Returns the lowest card of a set that is not empty. */
  public static int lowest(long cards) {
    return Long.numberOfTrailingZeros(cards);
  }

  /** Returns the highest card of a set that is not empty. */
  public static int highest(long cards) {
    return 63 - Long.numberOfLeadingZeros(cards);
  }

  /** Counts the ranks above the given one. */
  public static int above(int ranks, int rank) {
    return Integer.bitCount(ranks >>> rank >>> 1);
  }

  /** Counts the ranks below the given one. */
  public static int below(int ranks, int rank) {
    return Integer.bitCount(ranks & ((1 << rank) - 1));
  }

  /** Returns the first set, or the second if the first is empty. */
  public static long orElse(long cards, long others) {
    return cards != 0 ? cards : others;
  }

  /** Returns the cards of a set, lowest first. */
  public static IntStream stream(long cards) {
    return LongStream.iterate(cards, rest -> rest != 0, rest -> rest & (rest - 1))
        .mapToInt(CardSets::lowest);
  }

  /**
   * Keeps the lowest card of each sequence. Two cards are in sequence if every card between them
   * has gone, and then either does the same as the other. Adding {@code gone} carries the bit above
   * each card across the cards that have gone, to the next card that is still in play.
   */
  public static long lowestOfSequences(long cards, long gone) {
    return cards & ~((cards << 1) + gone);
  }
}
