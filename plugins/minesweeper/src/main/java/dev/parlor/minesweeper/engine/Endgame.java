package dev.parlor.minesweeper.engine;

import java.util.Arrays;

/**
 * Perfect play over a list of equally likely layouts, each a mask of at most 64 cells. The value of
 * a set of layouts is how many of them the best play wins.
 *
 * <p>Three rules prune the search. A safe cell costs nothing, so it is opened at once. A guess wins
 * at most the layouts in which it is safe, so guesses are tried safest first, and each is dropped
 * as soon as it cannot beat the best so far. A <em>dead</em> cell, which shows the same number
 * whenever it is safe, teaches nothing, so it can wait until nothing else is left.
 */
final class Endgame {
  private static final int SHOWN = 9;

  private final WorkBudget budget;
  private final long[] neighbours;

  /** The sets under search, one after another. */
  private long[] stack;

  /** Results by the hash of a set: twice the value, plus one if it is only an upper bound. */
  private long[] memoKeys = new long[256];

  private int[] memoValues = new int[256];
  private int memoSize;
  private int bestCell;

  private Endgame(PaddedGrid grid, int[] spots, long[] layouts, WorkBudget budget) {
    this.budget = budget;
    neighbours = new long[spots.length];
    for (int i = 0; i < spots.length; i++) {
      neighbours[i] = LayoutEnumerator.touching(grid, spots, spots[i]);
    }
    stack = layouts;
  }

  /**
   * The guess that wins most often, or -1 if the search is beyond the budget.
   *
   * @param spots uncertain spots that touch no other unknown ones, and hold exactly {@code mines}
   */
  static int bestSpot(CellStates known, int[] spots, int mines, WorkBudget budget) {
    if (spots.length > Long.SIZE) {
      return -1;
    }
    try {
      long[] layouts = LayoutEnumerator.of(known, spots, mines, budget);
      Endgame search = new Endgame(known.grid, spots, layouts, budget);
      search.guess(0, layouts.length, layouts.length, 0);
      return spots[search.bestCell];
    } catch (WorkBudget.Exceeded exceeded) {
      return -1;
    }
  }

  /**
   * The value of the set from {@code start} to {@code end}. If that is no more than {@code floor},
   * the result may be any upper bound that is no more than {@code floor} either.
   *
   * @param top where the stack is free
   */
  private int value(int start, int end, int top, int floor) {
    int size = end - start;
    if (size == 1) {
      return 1;
    }
    budget.spend(4L * size + 20);
    long anywhere = 0;
    long everywhere = ~0L;
    long key = 0;
    for (int i = start; i < end; i++) {
      anywhere |= stack[i];
      everywhere &= stack[i];
      key += mix(stack[i]);
    }
    key |= 1;
    int slot = slot(key);
    if (memoKeys[slot] == key && (memoValues[slot] % 2 == 0 || memoValues[slot] / 2 <= floor)) {
      return memoValues[slot] / 2;
    }
    int free = tellingSafeCell(start, end, anywhere, anywhere & ~everywhere);
    int value;
    if (free >= 0) {
      value = open(free, start, end, top, floor);
    } else {
      value = size == 2 ? 1 : guess(start, end, top, floor);
    }
    remember(key, 2 * value + (value <= floor ? 1 : 0));
    return value;
  }

  private int tellingSafeCell(int start, int end, long anywhere, long uncertain) {
    for (long safe = ~anywhere & (-1L >>> -neighbours.length); safe != 0; safe &= safe - 1) {
      int cell = Long.numberOfTrailingZeros(safe);
      if ((neighbours[cell] & uncertain) != 0 && !isDead(cell, start, end)) {
        return cell;
      }
    }
    return -1;
  }

  private int guess(int start, int end, int top, int floor) {
    int size = end - start;
    budget.spend(8L * size + 4L * neighbours.length);
    int[] order = new int[neighbours.length];
    long everywhere = ~0L;
    for (int i = start; i < end; i++) {
      everywhere &= stack[i];
    }
    for (int i = start; i < end; i++) {
      for (long mines = stack[i] & ~everywhere; mines != 0; mines &= mines - 1) {
        order[Long.numberOfTrailingZeros(mines)]++;
      }
    }
    int candidates = 0;
    for (int cell = 0; cell < order.length; cell++) {
      if (order[cell] > 0) {
        order[candidates++] = order[cell] << 6 | cell;
      }
    }
    Arrays.sort(order, 0, candidates);
    int best = Math.max(floor, 1);
    int choice = order[0] & 63;
    for (int i = 0; i < candidates && size - (order[i] >> 6) > best; i++) {
      int cell = order[i] & 63;
      if (!isDead(cell, start, end)) {
        int wins = open(cell, start, end, top, best);
        if (wins > best) {
          best = wins;
          choice = cell;
        }
      }
    }
    bestCell = choice;
    return best;
  }

  private boolean isDead(int cell, int start, int end) {
    int shown = -1;
    for (int i = start; i < end; i++) {
      if ((stack[i] >>> cell & 1) == 0) {
        int number = Long.bitCount(stack[i] & neighbours[cell]);
        if (shown >= 0 && number != shown) {
          return false;
        }
        shown = number;
      }
    }
    return true;
  }

  /**
   * Splits the layouts in which a cell is safe by the number it shows, and adds up their values.
   */
  private int open(int cell, int start, int end, int top, int floor) {
    budget.spend(4L * (end - start) + 20);
    if (top + end - start > stack.length) {
      stack = Arrays.copyOf(stack, 2 * (top + end - start));
    }
    int[] next = new int[SHOWN + 1];
    for (int i = start; i < end; i++) {
      next[Long.bitCount(stack[i] & neighbours[cell]) + 1] += (int) (~stack[i] >>> cell & 1);
    }
    next[0] = top;
    for (int shown = 0; shown < SHOWN; shown++) {
      next[shown + 1] += next[shown];
    }
    int newTop = next[SHOWN];
    for (int i = start; i < end; i++) {
      if ((stack[i] >>> cell & 1) == 0) {
        stack[next[Long.bitCount(stack[i] & neighbours[cell])]++] = stack[i];
      }
    }
    int possible = newTop - top;
    for (int shown = 0, from = top; shown < SHOWN && possible > floor; from = next[shown++]) {
      int size = next[shown] - from;
      if (size > 1) {
        possible -= size - value(from, next[shown], newTop, floor - (possible - size));
      }
    }
    return possible;
  }

  private static long mix(long layout) {
    long mixed = (layout ^ (layout >>> 31) ^ 0x2545F4914F6CDD1DL) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
    return mixed ^ (mixed >>> 32);
  }

  private int slot(long key) {
    int slot = (int) (key >>> 32) & (memoKeys.length - 1);
    while (memoKeys[slot] != 0 && memoKeys[slot] != key) {
      slot = (slot + 1) & (memoKeys.length - 1);
    }
    return slot;
  }

  private void remember(long key, int value) {
    if (2 * memoSize > memoKeys.length) {
      long[] keys = memoKeys;
      int[] values = memoValues;
      memoKeys = new long[4 * keys.length];
      memoValues = new int[memoKeys.length];
      memoSize = 0;
      for (int i = 0; i < keys.length; i++) {
        if (keys[i] != 0) {
          remember(keys[i], values[i]);
        }
      }
    }
    int slot = slot(key);
    memoSize += memoKeys[slot] == 0 ? 1 : 0;
    memoKeys[slot] = key;
    memoValues[slot] = value;
  }
}
