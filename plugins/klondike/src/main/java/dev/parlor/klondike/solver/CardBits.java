package dev.parlor.klondike.solver;

/**
 * Sets of cards as bits of a {@code long}.
 *
 * <p>Each rank has four bits, aces lowest. <em>Twins</em>, the two cards of one rank and colour,
 * are a <em>pair</em> of adjacent bits. The red and black pairs change places from rank to rank, so
 * the two cards that a card can be built on are always the pair four bits higher. A set of pairs
 * uses the lower bit of each. Bits 52 and 54 stand for an empty column, the pair that kings go on.
 */
final class CardBits {
  static final long DECK = (1L << 52) - 1;
  static final long ACES = 0xF;
  static final long KINGS = 0xFL << 48;
  static final long EMPTY_COLUMN = 0x5L << 52;

  private static final long PAIRS = 0x5555_5555_5555_5555L;
  private static final long LOW_PAIR = 0x3333_3333_3333_3333L;
  private static final long FIRST_SUIT = 0x1_4141_4141_4141L;
  private static final long THIRD_SUIT = 0x4_1414_1414_1414L;
  private static final long[] SUITS = {FIRST_SUIT, FIRST_SUIT << 1, THIRD_SUIT, THIRD_SUIT << 1};

  /** The bits of the aces of clubs, diamonds, hearts and spades. */
  private static final int[] ACE_OF_SUIT = {0, 2, 3, 1};

  private CardBits() {}

  /** The bit number of a card id. */
  static int fromId(int id) {
    int rank = id % 13;
    return rank * 4 + (ACE_OF_SUIT[id / 13] ^ ((rank & 1) << 1));
  }

  /** A number from 0 to 3 that cards of one suit share. */
  static int suit(int card) {
    return (card ^ ((card >> 1) & 2)) & 3;
  }

  static boolean isKing(int card) {
    return card >= 48;
  }

  static boolean buildsOn(int card, int parent) {
    return ((card + 4) | 1) == (parent | 1);
  }

  /** A card and all lower cards of its suit. */
  static long suitUpTo(int card) {
    return SUITS[suit(card)] & ((2L << card) - 1);
  }

  /** The card one rank higher in the same suit, for each card. */
  static long successors(long cards) {
    return swapPairs(cards) << 4;
  }

  /** The card one rank lower in the same suit, for each card. */
  static long predecessors(long cards) {
    return swapPairs(cards) >>> 4;
  }

  /** The cards that some card of the set could be built on. */
  static long parents(long cards) {
    return (cardsOf(either(cards)) << 4) & DECK;
  }

  /** Some cards, and the unbroken run of higher cards in each one's suit that a second set has. */
  static long andHigher(long cards, long within) {
    long run = cards;
    for (long step = cards; step != 0; run |= step) {
      step = successors(step) & within;
    }
    return run;
  }

  /** The cards that the foundations take next. */
  static long nextUp(long founded) {
    return (successors(founded) | ACES) & ~founded & DECK;
  }

  /** The four foundation heights in 16 bits. */
  static long heights(long founded) {
    return Long.bitCount(founded & FIRST_SUIT)
        | (Long.bitCount(founded & (FIRST_SUIT << 1)) << 4)
        | (Long.bitCount(founded & THIRD_SUIT) << 8)
        | (Long.bitCount(founded & (THIRD_SUIT << 1)) << 12);
  }

  /**
   * The cards that no other card needs as a parent: both foundations of the other colour are within
   * two ranks, and the twin's is within three. Whatever might be built on such a card, or on that
   * in turn, can go up instead (Blake and Gent, JAIR 85, 2026).
   */
  static long safe(long founded) {
    long swapped = swapPairs(founded);
    return ((cardsOf(both(swapped)) << 8) | 0xFF) & ((twins(swapped) << 12) | 0xFFF);
  }

  /** The pairs in which the first set has more cards than the second. */
  static long outnumber(long more, long fewer) {
    return (either(more) & ~either(fewer)) | (both(more) & ~both(fewer));
  }

  /**
   * The pairs that offer a free spot, with {@link #EMPTY_COLUMN} if there is one. Every face-up
   * card but an anchor lies on a parent, so counting them is enough.
   */
  static long freePairs(long faceUp, long anchors) {
    long free = outnumber(faceUp, (faceUp & ~anchors) << 4);
    return Long.bitCount(anchors | (faceUp & KINGS)) < Position.COLUMNS
        ? free | EMPTY_COLUMN
        : free;
  }

  /** The pairs with at least one card in the set. */
  static long either(long cards) {
    return (cards | (cards >>> 1)) & PAIRS;
  }

  /** Both cards of each pair. */
  static long cardsOf(long pairs) {
    return pairs | (pairs << 1);
  }

  /** The set without the second card of any whole pair. */
  static long onePerPair(long cards) {
    return cards & ~((cards & PAIRS) << 1);
  }

  static long twins(long cards) {
    return ((cards & PAIRS) << 1) | ((cards >>> 1) & PAIRS);
  }

  private static long both(long cards) {
    return cards & (cards >>> 1) & PAIRS;
  }

  private static long swapPairs(long cards) {
    return ((cards & LOW_PAIR) << 2) | ((cards >>> 2) & LOW_PAIR);
  }
}
