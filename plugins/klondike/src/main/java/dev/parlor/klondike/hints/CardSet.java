package dev.parlor.klondike.hints;

import dev.parlor.api.cards.Cards;

/**
 * Sets of cards as the bits of a {@code long}. Each rank has four bits, aces lowest, in the order
 * clubs, spades, diamonds, hearts. So a card's twin, of the same rank and colour, is {@code bit ^
 * 1}, and the next card of its suit is {@code bit + 4}.
 */
final class CardSet {
  static final long ALL = (1L << 52) - 1;
  static final long ACES = 0xFL;
  static final long KINGS = ACES << 48;
  static final long CLUBS = 0x1_1111_1111_1111L;

  private static final long FIRST_TWINS = CLUBS * 5;
  private static final long BLACK = CLUBS * 3;
  private static final int[] BIT_OF_SUIT = {0, 2, 3, 1};
  private static final int[] SUIT_OF_BIT = {0, 3, 1, 2};

  private CardSet() {}

  static int bit(int id) {
    return id % Cards.KING * 4 + BIT_OF_SUIT[id / Cards.KING];
  }

  static int id(int bit) {
    return SUIT_OF_BIT[bit & 3] * Cards.KING + bit / 4;
  }

  static boolean has(long cards, int bit) {
    return ((cards >>> bit) & 1) != 0;
  }

  /** Returns the cards that may be built on the given ones, in the same place among twins. */
  static long children(long cards) {
    return otherColour(cards) >>> 4;
  }

  /** Returns the cards whose pair of twins has more members in one set than in another. */
  static long outnumbering(long more, long fewer) {
    long one = (more | (more >>> 1)) & ~(fewer | (fewer >>> 1));
    long two = (more & (more >>> 1)) & ~(fewer & (fewer >>> 1));
    return ((one | two) & FIRST_TWINS) * 3;
  }

  /** The reverse of {@link #children}. */
  static long parents(long cards) {
    return (otherColour(cards) << 4) & ALL;
  }

  /** Returns the cards that the foundations take next. */
  static long nextUp(long found) {
    return ((found << 4) | ACES) & ~found & ALL;
  }

  /**
   * Returns the cards that no column needs: those at most two ranks above both foundations of the
   * other colour, and three above their twin's. Whatever could be built on one can go up instead.
   * Blake and Gent prove that this holds even when cards may come back down.
   */
  static long safe(long found) {
    long other = otherColour(found);
    long twins = twins(found);
    return (((other & twins(other)) << 8) | 0xFF) & ((twins << 12) | 0xFFF) & ALL;
  }

  static long withTwins(long cards) {
    return cards | twins(cards);
  }

  private static long twins(long cards) {
    return ((cards & FIRST_TWINS) << 1) | ((cards >>> 1) & FIRST_TWINS);
  }

  private static long otherColour(long cards) {
    return ((cards & BLACK) << 2) | ((cards >>> 2) & BLACK);
  }
}
