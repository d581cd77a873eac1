package dev.parlor.racing.odds;

import java.util.ArrayList;
import java.util.List;

/**
 * A map from a position to four chances, at about 60 bytes an entry.
 *
 * <p>An entry is five {@code long}s in a block: the key, then the bits of each chance. Blocks are
 * never copied; only the open-addressed index of entry numbers is rebuilt as the map grows.
 */
final class ChanceMemo {
  private static final int WIDTH = 5;
  private static final int BLOCK = 1 << 12;

  private final List<long[]> blocks = new ArrayList<>();

  /**
   * A slot is zero if it is free. Otherwise its low half is an entry's number plus one, and its
   * high half the key's hash, which spares most visits to an entry that is not the one wanted.
   */
  private long[] index = new long[BLOCK];

  private int size;

  int size() {
    return size;
  }

  /** Returns the number of a key's entry, or -1. */
  int find(long key) {
    return (int) index[slot(key)] - 1;
  }

  /** Adds a new key, and returns the number of its entry. */
  int put(long key, double[] chances) {
    if (size % BLOCK == 0) {
      blocks.add(new long[BLOCK * WIDTH]);
    }
    if (3L * size >= 2L * index.length) {
      grow();
    }
    long[] block = blocks.get(size / BLOCK);
    int at = size % BLOCK * WIDTH;
    block[at] = key;
    for (int place = 0; place < 4; place++) {
      block[at + 1 + place] = Double.doubleToRawLongBits(chances[place]);
    }
    index[slot(key)] = hash(key) << 32 | (size + 1);
    return size++;
  }

  double chance(int entry, int place) {
    return Double.longBitsToDouble(word(entry, 1 + place));
  }

  private long word(int entry, int offset) {
    return blocks.get(entry / BLOCK)[entry % BLOCK * WIDTH + offset];
  }

  private void grow() {
    long[] old = index;
    index = new long[2 * old.length];
    for (long held : old) {
      if (held != 0) {
        int slot = home(held >>> 32);
        while (index[slot] != 0) {
          slot = next(slot);
        }
        index[slot] = held;
      }
    }
  }

  /** Returns the slot that holds a key, or the free one where it belongs. */
  private int slot(long key) {
    long hash = hash(key);
    int slot = home(hash);
    while (index[slot] != 0
        && (index[slot] >>> 32 != hash || word((int) index[slot] - 1, 0) != key)) {
      slot = next(slot);
    }
    return slot;
  }

  private static long hash(long key) {
    return (key * 0x9E3779B97F4A7C15L) >>> 32;
  }

  private int home(long hash) {
    return (int) ((hash * index.length) >>> 32);
  }

  private int next(int slot) {
    return (slot + 1) & (index.length - 1);
  }
}
