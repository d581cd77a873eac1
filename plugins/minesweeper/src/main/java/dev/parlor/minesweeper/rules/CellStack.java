package dev.parlor.minesweeper.rules;

import java.util.Arrays;

/** The stack of cells for a flood fill, which may be far too deep for recursion. */
final class CellStack {
  private int[] cells = new int[16];
  private int count;

  void push(int cell) {
    if (count == cells.length) {
      cells = Arrays.copyOf(cells, 2 * count);
    }
    cells[count++] = cell;
  }

  int pop() {
    return cells[--count];
  }

  boolean isEmpty() {
    return count == 0;
  }
}
