package dev.parlor.patience.kit.solver.columns;

import static dev.parlor.patience.kit.solver.columns.ColumnRules.CLUBS;
import static dev.parlor.patience.kit.solver.columns.ColumnRules.FACES;

/**
 * Each card's share of the cost of a {@link FreeCellPosition}.
 *
 * <p>Whatever has been moved lies in sequence, so a card that does not is still where it was at the
 * load, and its share is worked out then. Such a card, or the floor, is the <em>anchor</em> of the
 * run on it, and the share of a card in a run depends only on what lies under that anchor.
 */
final class FreeCellCost {
  /** The weights, which follow those of {@link ColumnCost} in a tuning. */
  static final int SAFE_LEAD = 0;

  static final int SUIT_BLIND = 1;
  static final int ABOVE_NEXT = 2;
  static final int ABOVE_NEXT_BUT_ONE = 3;
  static final int SPLIT_ROOM = 4;
  static final int LITTLE_ROOM = 5;
  static final int UNEVEN_FOUNDATIONS = 6;
  private static final int NOT_HOME = 7;
  private static final int LOOSE = 8;
  private static final int LOOSE_ABOVE_LOWER = 9;
  private static final int LOOSE_ABOVE_LOWER_OF_SUIT = 10;
  private static final int LOOSE_ABOVE_HOLDER = 11;
  private static final int LOOSE_NEAR_FLOOR = 12;
  private static final int BUILT_ABOVE_LOWER = 13;
  private static final int BUILT_ABOVE_LOWER_OF_SUIT = 14;
  private static final int PAIRS_OUT_OF_ORDER = 15;
  private static final int COLUMN_IN_USE = 16;
  private static final int FLOOR_BELOW_KING = 17;
  private static final int IN_CELL = 18;
  private static final int HIGH_IN_CELL = 19;
  private static final int IN_RESERVE = 20;
  private static final int BUILT_ON_LOOSE = 21;
  private static final int LOOSE_AND_HIGH = 22;
  static final int SPLIT_TO_CELL = 23;
  static final int COUNT = 24;

  final int[] weights = new int[COUNT];
  private final long[] beneath = new long[FreeCellPosition.FLOOR + 1];
  private final int[] looseShares = new int[FACES];

  /** Notes a card that is loaded on others which do not take it. */
  void noteAnchor(int card, long cardsBeneath, long holders) {
    beneath[card] = cardsBeneath;
    long lower = lower(card, cardsBeneath);
    looseShares[card] =
        weights[NOT_HOME]
            + weights[LOOSE]
            + (lower != 0 ? weights[LOOSE_ABOVE_LOWER] : 0)
            + ((lower & CLUBS << (card & 3)) != 0 ? weights[LOOSE_ABOVE_LOWER_OF_SUIT] : 0)
            + weights[PAIRS_OUT_OF_ORDER] * Long.bitCount(lower) / 4
            + weights[LOOSE_ABOVE_HOLDER] * Long.bitCount(cardsBeneath & holders)
            + weights[LOOSE_NEAR_FLOOR] / Long.bitCount(cardsBeneath)
            + weights[LOOSE_AND_HIGH] * (card >> 2) / 8;
  }

  private static long lower(int card, long cards) {
    return cards & ((1L << (card & ~3)) - 1);
  }

  int ofAnchor(int card) {
    return looseShares[card];
  }

  int ofBuilt(int card, int anchor) {
    if (anchor == FreeCellPosition.FLOOR) {
      return weights[NOT_HOME];
    }
    long lower = lower(card, beneath[anchor]);
    return weights[NOT_HOME]
        + weights[BUILT_ON_LOOSE]
        + ((int) (-lower >> 63) & weights[BUILT_ABOVE_LOWER])
        + ((int) (-(lower & CLUBS << (card & 3)) >> 63) & weights[BUILT_ABOVE_LOWER_OF_SUIT])
        + ((weights[PAIRS_OUT_OF_ORDER] * Long.bitCount(lower)) >> 2);
  }

  int onFloor(int card) {
    int belowKing = card >= FACES - 4 ? 0 : 16 - (card >> 2);
    return weights[NOT_HOME]
        + weights[COLUMN_IN_USE]
        + ((weights[FLOOR_BELOW_KING] * belowKing) >> 3);
  }

  int inCell(int card) {
    return weights[NOT_HOME] + weights[IN_CELL] + ((weights[HIGH_IN_CELL] * (card >> 2)) >> 3);
  }

  int inReserve() {
    return weights[NOT_HOME] + weights[IN_RESERVE];
  }
}
