package dev.parlor.minesweeper.engine;

import java.util.function.IntUnaryOperator;

/**
 * What a player can see: the size, the mine total and the open numbers. Flags are no part of it.
 */
public final class Position {
  /** The number of a cell that is not open. */
  public static final int HIDDEN = -1;

  private final int width;
  private final int height;
  private final int mines;
  private final byte[] numbers;

  private Position(int width, int height, int mines, byte[] numbers) {
    this.width = width;
    this.height = height;
    this.mines = mines;
    this.numbers = numbers;
  }

  /**
   * Copies a position, which need not be a possible one.
   *
   * @param numberAt gives 0 to 8, or {@link #HIDDEN}, for the cell {@code y * width + x}
   */
  public static Position of(int width, int height, int mines, IntUnaryOperator numberAt) {
    if (width < 1 || height < 1 || mines < 0) {
      throw new IllegalArgumentException("not a board: " + width + "x" + height + "x" + mines);
    }
    byte[] numbers = new byte[Math.multiplyExact(width, height)];
    for (int cell = 0; cell < numbers.length; cell++) {
      int number = numberAt.applyAsInt(cell);
      if (number < HIDDEN || number > 8) {
        throw new IllegalArgumentException("cell " + cell + " shows " + number);
      }
      numbers[cell] = (byte) number;
    }
    return new Position(width, height, mines, numbers);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public int mines() {
    return mines;
  }

  public int cells() {
    return numbers.length;
  }

  /** The number that a cell shows, or {@link #HIDDEN}. */
  public int number(int cell) {
    return numbers[cell];
  }

  public boolean isOpen(int cell) {
    return numbers[cell] != HIDDEN;
  }

  /** The position in the layout of a {@code .mine} file. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(width + "x" + height + "x" + mines);
    for (int cell = 0; cell < numbers.length; cell++) {
      text.append(cell % width == 0 ? "\n" : "");
      text.append(isOpen(cell) ? (char) ('0' + numbers[cell]) : 'H');
    }
    return text.toString();
  }
}
