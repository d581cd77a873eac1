package dev.parlor.minesweeper.engine;

import dev.parlor.api.Rng;
import java.util.Arrays;
import java.util.BitSet;

/** The mines of a board that is being generated or auto-played, and the number on each spot. */
final class MutableMines {
  private final PaddedGrid grid;
  private final boolean[] mined;
  private final byte[] numbers;

  MutableMines(PaddedGrid grid) {
    this.grid = grid;
    mined = new boolean[grid.spots];
    numbers = new byte[grid.spots];
  }

  /** Lays mines afresh, evenly over the allowed spots, whose order it changes. */
  void scatter(int mines, int[] allowed, Rng rng) {
    Arrays.fill(mined, false);
    Arrays.fill(numbers, (byte) 0);
    for (int laid = 0; laid < mines; laid++) {
      int pick = laid + rng.nextInt(allowed.length - laid);
      int spot = allowed[pick];
      allowed[pick] = allowed[laid];
      allowed[laid] = spot;
      flip(spot);
    }
  }

  boolean isMine(int spot) {
    return mined[spot];
  }

  int number(int spot) {
    return numbers[spot];
  }

  /** Puts a mine on an empty spot, or takes one off. */
  void flip(int spot) {
    int change = mined[spot] ? -1 : 1;
    mined[spot] = !mined[spot];
    for (int step : grid.around) {
      numbers[spot + step] = (byte) (numbers[spot + step] + change);
    }
  }

  BitSet minedCells() {
    BitSet cells = new BitSet(grid.cells());
    for (int y = 0; y < grid.height; y++) {
      for (int x = 0; x < grid.width; x++) {
        if (mined[grid.spot(x, y)]) {
          cells.set(y * grid.width + x);
        }
      }
    }
    return cells;
  }
}
