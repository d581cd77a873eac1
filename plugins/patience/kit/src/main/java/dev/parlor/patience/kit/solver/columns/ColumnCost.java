package dev.parlor.patience.kit.solver.columns;

import static dev.parlor.patience.kit.solver.columns.ColumnPosition.NONE;
import static dev.parlor.patience.kit.solver.columns.ColumnPosition.OUT;
import static dev.parlor.patience.kit.solver.columns.ColumnPosition.REDEALS_LEFT;
import static dev.parlor.patience.kit.solver.columns.ColumnPosition.STALE;
import static dev.parlor.patience.kit.solver.columns.ColumnPosition.TALON;
import static dev.parlor.patience.kit.solver.columns.ColumnPosition.WASTE;

import java.util.Arrays;

/**
 * Guesses how far a position is from a win, as a weighted sum of its faults. Each pile's share is
 * kept in the position, and is worked out again only when the pile or a foundation has changed.
 */
final class ColumnCost {
  /** The weights, in their order in a tuning. The first is for {@link SpareCards#setScanLead}. */
  static final int SCAN_LEAD = 0;

  private static final int NOT_HOME = 1;
  private static final int OUT_OF_SEQUENCE = 2;
  private static final int OUT_OF_SUIT = 3;
  private static final int ABOVE_LOWER = 4;
  private static final int LOOSE_ABOVE_LOWER = 5;
  private static final int ABOVE_LOWER_OF_SUIT = 6;
  private static final int ABOVE_ITS_HOLDER = 7;
  private static final int ABOVE_NEXT = 8;
  private static final int ABOVE_NEXT_BUT_ONE = 9;
  private static final int FACE_DOWN = 10;
  private static final int COLUMN_IN_USE = 11;
  private static final int COLUMN_IN_DISORDER = 12;
  private static final int RANKS_BELOW_KING = 13;
  private static final int CELL_IN_USE = 14;
  private static final int LITTLE_ROOM = 15;
  private static final int IN_RESERVE = 16;
  private static final int IN_STOCK = 17;
  private static final int IN_WASTE = 18;
  private static final int LOW_IN_WASTE = 19;
  private static final int REDEAL_LEFT = 20;
  private static final int UNEVEN_FOUNDATIONS = 21;
  private static final int PAIRS_OUT_OF_ORDER = 22;
  static final int COUNT = 23;

  private static final int MOST_PER_PILE = 0x7FFF;

  private final ColumnPosition position;
  private final ColumnRules rules;
  private final int[] weights = new int[COUNT];

  ColumnCost(ColumnPosition position) {
    this.position = position;
    rules = position.rules;
  }

  void weigh(int[] given) {
    Arrays.setAll(weights, i -> given[i]);
  }

  int cost() {
    byte[] state = position.bytes();
    long wanted = 0;
    for (int slot = 0; slot < rules.slots; slot++) {
      wanted |= 1L << position.next(slot);
    }
    int cost = weights[NOT_HOME] * position.counter(OUT);
    if (wanted != 0) {
      int highest = Long.SIZE - 1 - Long.numberOfLeadingZeros(wanted);
      cost += weights[UNEVEN_FOUNDATIONS] * (highest / 4 - Long.numberOfTrailingZeros(wanted) / 4);
    }
    int room = 0;
    for (int pile = 0; pile < rules.firstCell; pile++) {
      int high = rules.costAt + pile;
      int low = high + rules.firstCell;
      if (state[high] == STALE) {
        int share = Math.min(MOST_PER_PILE, pileCost(state, pile, wanted));
        state[high] = (byte) (share >> Byte.SIZE);
        state[low] = (byte) share;
      }
      cost += state[high] << Byte.SIZE | (state[low] & 0xFF);
      room += pile < rules.columns && position.top(pile) == NONE ? 1 : 0;
    }
    for (int cell = rules.firstCell; cell < rules.firstSlot; cell++) {
      int free = position.top(cell) == NONE ? 1 : 0;
      room += free;
      cost += weights[CELL_IN_USE] * (1 - free);
    }
    cost += (4 * weights[LITTLE_ROOM]) >> Math.min(room, 16);
    return cost + talonCost();
  }

  private int talonCost() {
    int waste = position.counter(WASTE);
    int cost = weights[IN_STOCK] * (position.counter(TALON) - waste);
    cost += weights[REDEAL_LEFT] * (8 - Math.min(8, position.counter(REDEALS_LEFT))) * 4;
    // This one is not tuned, since it makes lines shorter and not searches.
    cost += (weights[NOT_HOME] + weights[IN_STOCK]) * position.counter(ColumnPosition.TURNS) / 2;
    if (waste == 0) {
      return cost;
    }
    if (position.counter(REDEALS_LEFT) > 0) {
      return cost + weights[IN_STOCK] * waste + weights[IN_WASTE] * waste / 8;
    }
    int low = 0;
    int highest = 0;
    for (int index = waste - 1; index >= 0; index--) {
      int rank = position.faces[position.talon(index)] >> 2;
      low += ColumnRules.RANKS - rank + Math.max(0, highest - rank);
      highest = Math.max(highest, rank);
    }
    return cost + weights[IN_WASTE] * waste + weights[LOW_IN_WASTE] * low / 8;
  }

  /** Walks down from the top. Each set holds faces above the card that are not yet counted. */
  private int pileCost(byte[] state, int pile, long wanted) {
    int card = position.top(pile);
    if (card == NONE) {
      return 0;
    }
    byte[] faces = position.faces;
    long[] takes = position.takes;
    int[] weight = weights;
    long above = 0;
    long loose = 0;
    long overLower = 0;
    long overLowerOfSuit = 0;
    long overHolder = 0;
    int pairs = 0;
    int breaks = 0;
    int depth = 0;
    int cost = 0;
    int face = faces[card];
    while (true) {
      long higher = above & (-16L << (face & ~3));
      pairs += Long.bitCount(higher);
      overLower |= higher;
      overLowerOfSuit |= higher & (ColumnRules.CLUBS << (face & 3));
      overHolder |= loose & takes[face];
      cost += depth * (int) (wanted >>> face & 1) * weight[ABOVE_NEXT];
      cost += depth * (int) (wanted << 4 >>> face & 1) * weight[ABOVE_NEXT_BUT_ONE];
      cost += (state[card] >> 7) & weight[FACE_DOWN];
      above |= 1L << face;
      depth++;
      card = state[card] & NONE;
      if (card == NONE) {
        break;
      }
      int under = faces[card];
      int misfit = (int) (~takes[under] >>> face & 1) | (state[card] >>> 31);
      loose |= (long) misfit << face;
      breaks += misfit;
      cost += (misfit - 1) & -((under ^ face) & 3) >> 31 & weight[OUT_OF_SUIT];
      face = under;
    }
    cost +=
        weight[ABOVE_LOWER] * Long.bitCount(overLower)
            + weight[ABOVE_LOWER_OF_SUIT] * Long.bitCount(overLowerOfSuit)
            + weight[PAIRS_OUT_OF_ORDER] * pairs / 4;
    if (pile >= rules.columns) {
      return cost + weight[IN_RESERVE] * depth;
    }
    return cost
        + weight[OUT_OF_SEQUENCE] * breaks
        + weight[LOOSE_ABOVE_LOWER] * Long.bitCount(overLower & loose)
        + weight[ABOVE_ITS_HOLDER] * Long.bitCount(overHolder)
        + weight[COLUMN_IN_USE]
        + (breaks > 0 ? weight[COLUMN_IN_DISORDER] : 0)
        + weight[RANKS_BELOW_KING] * (face >= 48 ? 0 : 16 - (face >> 2)) / 8;
  }
}
