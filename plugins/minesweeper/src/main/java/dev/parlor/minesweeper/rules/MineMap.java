package dev.parlor.minesweeper.rules;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Where the mines lie, and the number in every other cell. Immutable. */
public final class MineMap {
  private static final byte MINE = -1;

  private final Size size;
  private final byte[] numbers;
  private final int mines;

  public MineMap(Size size, BitSet mined) {
    this.size = size;
    numbers = new byte[size.cells()];
    int[] around = new int[Size.NEIGHBOURS];
    int count = 0;
    for (int cell = 0; cell < numbers.length; cell++) {
      if (mined.get(cell)) {
        count++;
        numbers[cell] = MINE;
        for (int i = size.around(cell, around) - 1; i >= 0; i--) {
          if (numbers[around[i]] != MINE) {
            numbers[around[i]]++;
          }
        }
      }
    }
    mines = count;
  }

  public Size size() {
    return size;
  }

  public int mines() {
    return mines;
  }

  public boolean isMine(int cell) {
    return numbers[cell] == MINE;
  }

  /** Returns how many mines touch a safe cell. For a mine it is negative. */
  public int number(int cell) {
    return numbers[cell];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MineMap that
        && size.equals(that.size)
        && Arrays.equals(numbers, that.numbers);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(numbers);
  }
}
