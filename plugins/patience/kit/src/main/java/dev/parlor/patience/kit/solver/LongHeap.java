package dev.parlor.patience.kit.solver;

import java.util.Arrays;

/** A priority queue of numbers, lowest first. */
final class LongHeap {
  private static final int FIRST_SIZE = 64;
  private static final int KEPT_SIZE = 1 << 14;

  private long[] heap = new long[FIRST_SIZE];
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void clear() {
    size = 0;
    if (heap.length > KEPT_SIZE) {
      heap = new long[FIRST_SIZE];
    }
  }

  void add(long value) {
    if (size == heap.length) {
      heap = Arrays.copyOf(heap, size * 2);
    }
    int at = size++;
    while (at > 0 && heap[(at - 1) >>> 1] > value) {
      heap[at] = heap[(at - 1) >>> 1];
      at = (at - 1) >>> 1;
    }
    heap[at] = value;
  }

  long removeLowest() {
    long lowest = heap[0];
    long last = heap[--size];
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      child += heap[child + 1] < heap[child] ? 1 : 0;
      if (heap[child] >= last) {
        break;
      }
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = last;
    return lowest;
  }
}
