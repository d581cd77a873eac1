package dev.parlor.klondike.solver;

import java.util.Arrays;

/**
 * A hash table from a state's exact key, which is negative, to the choices already tried there.
 *
 * <p>A claim on some choices is <em>open</em> until the search has proven that they lose. Releasing
 * the open claims leaves only proofs, which the next search from the same start can rely on.
 *
 * <p>A slot is three adjacent ints (key high, key low, choices), so a look-up is one cache miss.
 * The table starts small, because most searches are.
 */
final class VisitedStates {
  /** What a claim returns for a state that has been marked as won. */
  static final int WON = -1;

  private static final int SLOT = 3;
  private static final int FIRST_SLOTS = 1 << 10;

  private final int maxSlots;
  private final int[] firstTable = new int[FIRST_SLOTS * SLOT];
  private int[] table = firstTable;
  private int slots = FIRST_SLOTS;
  private int size;
  private long[] openKeys = new long[64];
  private int[] openChoices = new int[64];
  private int open;

  VisitedStates(int maxSlots) {
    this.maxSlots = maxSlots;
  }

  /** Forgets every state, and gives back the memory of a large search. */
  void clear() {
    if (size > 0) {
      Arrays.fill(firstTable, 0);
      table = firstTable;
      slots = FIRST_SLOTS;
      size = 0;
      open = 0;
    }
  }

  /** Whether the table could not grow, so that nothing more may be claimed. */
  boolean isFull() {
    return size > slots - (slots >> 3);
  }

  /** Records choices as tried at a state, and returns those that had not been tried. */
  int claim(long key, int choices) {
    int at = find(key);
    if (table[at + 2] == WON) {
      return WON;
    }
    int fresh = choices & ~table[at + 2];
    if (fresh != 0) {
      leaveOpen(key, fresh);
      table[at + 2] |= fresh;
      if (table[at] == 0) {
        table[at] = (int) (key >>> 32);
        table[at + 1] = (int) key;
        if (++size == slots >> 1 && slots < maxSlots) {
          grow();
        }
      }
    }
    return fresh;
  }

  int triedAt(long key) {
    int tried = table[find(key) + 2];
    return tried == WON ? 0 : tried;
  }

  int openClaims() {
    return open;
  }

  /** Keeps the latest claims for good, as proven to lose, and leaves only so many open. */
  void settle(int stillOpen) {
    open = stillOpen;
  }

  void releaseOpenClaims() {
    while (open > 0) {
      open--;
      table[find(openKeys[open]) + 2] &= ~openChoices[open];
    }
  }

  /** Marks the states of the open claims as won, whatever their choices. */
  void winOpenClaims() {
    while (open > 0) {
      table[find(openKeys[--open]) + 2] = WON;
    }
  }

  private void leaveOpen(long key, int choices) {
    if (open == openKeys.length) {
      openKeys = Arrays.copyOf(openKeys, open * 2);
      openChoices = Arrays.copyOf(openChoices, open * 2);
    }
    openKeys[open] = key;
    openChoices[open++] = choices;
  }

  /** Where a key is, or else the empty slot where it belongs. */
  private int find(long key) {
    int mask = slots - 1;
    long mixed = (key ^ (key >>> 29)) * 0x9E37_79B9_7F4A_7C15L;
    for (int slot = (int) (mixed >>> Long.numberOfLeadingZeros(mask)); ; slot = (slot + 1) & mask) {
      int at = slot * SLOT;
      if (table[at] == 0 || keyAt(table, at) == key) {
        return at;
      }
    }
  }

  private static long keyAt(int[] table, int at) {
    return ((long) table[at] << 32) | (table[at + 1] & 0xFFFF_FFFFL);
  }

  private void grow() {
    int[] old = table;
    try {
      table = new int[old.length * 2];
    } catch (OutOfMemoryError heapTooSmall) {
      // The table fills up instead, and the search then answers "unknown".
      return;
    }
    slots *= 2;
    for (int from = 0; from < old.length; from += SLOT) {
      if (old[from] != 0) {
        int to = find(keyAt(old, from));
        table[to] = old[from];
        table[to + 1] = old[from + 1];
        table[to + 2] = old[from + 2];
      }
    }
  }
}
