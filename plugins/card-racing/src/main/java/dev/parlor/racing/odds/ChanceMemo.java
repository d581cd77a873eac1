package dev.parlor.racing.odds;

import java.util.ArrayList;
import java.util.List;

/**
 * A map from a position to four chances, at about 50 bytes an entry.
 *
 * <p>An entry is five {@code long}s in a block: the key, then the bits of each chance. Blocks are
 * never copied; only the open-addressed index of entry numbers is rebuilt as the map grows.
 */
final class ChanceMemo {
  private static final int WIDTH = 5;
  private static final int BLOCK = 1 << 12;

  private final List<long[]> blocks = new ArrayList<>();

  /** Holds an entry's number plus one, or zero where it is free. */
  private int[] index = new int[BLOCK];

  private int size;

  int size() {
    return size;
  }

  /** Returns the number of a key's entry, or -1. */
  int find(long key) {
    return index[slot(key)] - 1;
  }

  /** Adds a new key, and returns the number of its entry. */
  int put(long key, double[] chances) {
    if (size % BLOCK == 0) {
      blocks.add(new long[BLOCK * WIDTH]);
    }
    if (2 * size >= index.length) {
      index = new int[2 * index.length];
      for (int entry = 0; entry < size; entry++) {
        index[slot(word(entry, 0))] = entry + 1;
      }
    }
    long[] block = blocks.get(size / BLOCK);
    int at = size % BLOCK * WIDTH;
    block[at] = key;
    for (int place = 0; place < 4; place++) {
      block[at + 1 + place] = Double.doubleToRawLongBits(chances[place]);
    }
    index[slot(key)] = size + 1;
    return size++;
  }

  double chance(int entry, int place) {
    return Double.longBitsToDouble(word(entry, 1 + place));
  }

  private long word(int entry, int offset) {
    return blocks.get(entry / BLOCK)[entry % BLOCK * WIDTH + offset];
  }

  private int slot(long key) {
    int mask = index.length - 1;
    int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
    while (index[slot] != 0 && word(index[slot] - 1, 0) != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
