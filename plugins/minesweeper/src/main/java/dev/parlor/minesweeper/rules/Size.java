package dev.parlor.minesweeper.rules;

import java.util.Arrays;

/** The shape of a board. Its cells are numbered from 0 in reading order. */
public record Size(int width, int height) {
  /** Stands for no cell, as for a point off the board. */
  public static final int NOWHERE = -1;

  /** The fewest columns or rows that can be played. */
  public static final int SHORTEST_SIDE = 3;

  /** The most columns or rows. */
  public static final int LONGEST_SIDE = 1000;

  /** The most neighbours that a cell has. */
  public static final int NEIGHBOURS = 8;

  public int cells() {
    return width * height;
  }

  /** Returns the cell in a column and row, both from 0, or {@link #NOWHERE}. */
  public int cell(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : NOWHERE;
  }

  public int x(int cell) {
    return cell % width;
  }

  public int y(int cell) {
    return cell / width;
  }

  public int centre() {
    return cell((width - 1) / 2, (height - 1) / 2);
  }

  /** Returns a cell as players write it: column and row, from 1. */
  public String name(int cell) {
    return (x(cell) + 1) + "," + (y(cell) + 1);
  }

  /** Returns the cells that touch one, in reading order. */
  public int[] around(int cell) {
    int[] found = new int[NEIGHBOURS];
    int count = around(cell, found);
    return count == NEIGHBOURS ? found : Arrays.copyOf(found, count);
  }

  /** Writes the cells that touch one into an array, and returns how many there are. */
  int around(int cell, int[] found) {
    int x = x(cell);
    int y = y(cell);
    int count = 0;
    for (int row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
      for (int column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
        if (row != y || column != x) {
          found[count++] = row * width + column;
        }
      }
    }
    return count;
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
