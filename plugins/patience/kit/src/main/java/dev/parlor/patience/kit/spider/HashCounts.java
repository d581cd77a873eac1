package dev.parlor.patience.kit.spider;

import java.util.Arrays;

/** Counts how often each 64-bit hash was added, in an open-addressed table. */
final class HashCounts {
  private long[] keys = new long[256];
  private int[] counts = new int[256];
  private int size;

  /** Adds one, and returns the new count. */
  int add(long hash) {
    int slot = slotOf(hash);
    if (counts[slot] == 0) {
      if (++size * 2 > keys.length) {
        grow();
        slot = slotOf(hash);
      }
      keys[slot] = hash;
    }
    return ++counts[slot];
  }

  int count(long hash) {
    return counts[slotOf(hash)];
  }

  void clear() {
    Arrays.fill(counts, 0);
    size = 0;
  }

  private int slotOf(long hash) {
    int mask = keys.length - 1;
    int slot = (int) (SpiderColumn.mix(hash) >>> 32) & mask;
    while (counts[slot] != 0 && keys[slot] != hash) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] oldKeys = keys;
    int[] oldCounts = counts;
    keys = new long[oldKeys.length * 4];
    counts = new int[keys.length];
    for (int i = 0; i < oldKeys.length; i++) {
      if (oldCounts[i] != 0) {
        int slot = slotOf(oldKeys[i]);
        keys[slot] = oldKeys[i];
        counts[slot] = oldCounts[i];
      }
    }
  }
}
