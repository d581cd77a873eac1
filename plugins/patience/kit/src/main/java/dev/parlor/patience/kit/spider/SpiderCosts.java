package dev.parlor.patience.kit.spider;

/**
 * How far a column of Spider is from finished suits. The costs set the order of a search and never
 * its correctness. They were fitted on 160 four-suit deals.
 */
final class SpiderCosts {
  /** The top card of an empty column. */
  static final int NO_CARD = 15;

  /** A card that the player has not seen. It is never face up in a position that is played on. */
  static final int UNSEEN = 14;

  static final int FACE_DOWN = 5;
  static final int UNFINISHED_SUIT = 10;

  private static final int ON_OTHER_SUIT = 16;
  private static final int OUT_OF_SEQUENCE = 20;
  private static final int ON_LOWER_CARD = 2;
  private static final int ON_TABLE = 10;
  private static final int KING_ON_TABLE = 4;

  private static final int KING = 12;

  private static final byte[] TABLE = new byte[64 * 64];

  static {
    for (int i = 0; i < TABLE.length; i++) {
      TABLE[i] = (byte) workOut(i / 64, i % 64);
    }
  }

  private SpiderCosts() {}

  /** Returns the cost of a card's lying on another, which is 0 if it continues a suit. */
  static int ofCard(int under, int card) {
    return TABLE[under * 64 + card];
  }

  private static int workOut(int under, int card) {
    int rank = SpiderColumn.rank(card);
    if (under == NO_CARD) {
      return rank == KING ? KING_ON_TABLE : ON_TABLE;
    }
    if (under == UNSEEN) {
      return OUT_OF_SEQUENCE;
    }
    if (SpiderColumn.rank(under) == rank + 1) {
      return under == card + 1 ? 0 : ON_OTHER_SUIT;
    }
    return OUT_OF_SEQUENCE + (rank >= SpiderColumn.rank(under) ? ON_LOWER_CARD : 0) - rank / 4;
  }
}
