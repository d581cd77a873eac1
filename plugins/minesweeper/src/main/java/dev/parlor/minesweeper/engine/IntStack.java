package dev.parlor.minesweeper.engine;

import java.util.Arrays;

/** A growing stack of unboxed integers. */
final class IntStack {
  private int[] items = new int[32];
  private int size;

  void push(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }

  int pop() {
    return items[--size];
  }

  int get(int index) {
    return items[index];
  }

  /** Removes an item by moving the top one into its place. */
  int take(int index) {
    int item = items[index];
    items[index] = items[--size];
    return item;
  }

  int size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0;
  }

  void clear() {
    size = 0;
  }

  int[] toArray() {
    return Arrays.copyOf(items, size);
  }
}
