package dev.parlor.minesweeper.engine;

import java.util.Arrays;
import java.util.BitSet;

/**
 * What is settled about each spot of a {@link PaddedGrid}, and what that leaves each number to
 * find. Searches change it in place, and take their assumptions back with {@link #forget}.
 */
final class CellStates {
  static final byte MARGIN = 0;
  static final byte UNKNOWN = 1;
  static final byte MINE = 2;

  /** Holds no mine, but shows no number yet. */
  static final byte SAFE = 3;

  static final byte OPEN = 4;

  final PaddedGrid grid;
  private final byte[] state;
  private final byte[] missing;
  private final int[] unknownAround;
  private int minesLeft;
  private int unknownCells;

  CellStates(PaddedGrid grid, int mines) {
    this.grid = grid;
    state = new byte[grid.spots];
    missing = new byte[grid.spots];
    unknownAround = new int[grid.spots];
    reset(mines);
  }

  /** Takes in the open numbers, and throws {@link Contradiction} at one that is too high. */
  static CellStates of(Position position) {
    PaddedGrid grid = new PaddedGrid(position.width(), position.height());
    CellStates known = new CellStates(grid, position.mines());
    for (int y = 0, cell = 0; y < grid.height; y++) {
      for (int x = 0; x < grid.width; x++, cell++) {
        if (position.isOpen(cell)) {
          known.settle(grid.spot(x, y), SAFE);
          known.show(grid.spot(x, y), position.number(cell));
        }
      }
    }
    for (int spot = 0; spot < grid.spots; spot++) {
      if (known.state[spot] == OPEN && known.missing[spot] > known.unknownCount(spot)) {
        throw new Contradiction(Impossible.Cause.NUMBER_TOO_HIGH, grid.cell(spot));
      }
    }
    return known;
  }

  /** Makes every cell unknown. */
  void reset(int mines) {
    minesLeft = mines;
    unknownCells = grid.cells();
    Arrays.fill(missing, (byte) 0);
    for (int y = 0; y < grid.height; y++) {
      int start = grid.spot(0, y);
      int end = start + grid.width;
      int ring = PaddedGrid.RING & (y == 0 ? ~0xff : ~0) & (y == grid.height - 1 ? 0xffff : ~0);
      Arrays.fill(state, start, end, UNKNOWN);
      Arrays.fill(unknownAround, start, end, ring);
      unknownAround[start] &= ~0x010101;
      unknownAround[end - 1] &= ~0x040404;
    }
  }

  byte state(int spot) {
    return state[spot];
  }

  /** Whether this is an open number with an unknown neighbour. */
  boolean isClue(int spot) {
    return state[spot] == OPEN && unknownAround[spot] != 0;
  }

  /** How many of an open number's mines are not yet found. */
  int missing(int spot) {
    return missing[spot];
  }

  /** The unknown neighbours, as a {@link PaddedGrid} mask. */
  int unknownAround(int spot) {
    return unknownAround[spot];
  }

  int unknownCount(int spot) {
    return Integer.bitCount(unknownAround[spot]);
  }

  int minesLeft() {
    return minesLeft;
  }

  int unknownCells() {
    return unknownCells;
  }

  boolean touchesNumber(int spot) {
    for (int step : grid.around) {
      if (state[spot + step] == OPEN) {
        return true;
      }
    }
    return false;
  }

  /** The spots in one state, in reading order. */
  int[] spotsThatAre(byte wanted) {
    IntStack found = new IntStack();
    for (int spot = 0; spot < state.length; spot++) {
      if (state[spot] == wanted) {
        found.push(spot);
      }
    }
    return found.toArray();
  }

  BitSet cellsThatAre(byte wanted) {
    BitSet cells = new BitSet();
    for (int spot : spotsThatAre(wanted)) {
      cells.set(grid.cell(spot));
    }
    return cells;
  }

  /** Every clue, in reading order. */
  int[] clues() {
    IntStack found = new IntStack();
    for (int spot = 0; spot < state.length; spot++) {
      if (isClue(spot)) {
        found.push(spot);
      }
    }
    return found.toArray();
  }

  /** Settles an unknown spot as {@link #MINE} or {@link #SAFE}. */
  void settle(int spot, byte verdict) {
    state[spot] = verdict;
    unknownCells--;
    flipInNeighbours(spot);
    if (verdict == MINE) {
      minesLeft--;
      addAround(spot, -1);
    }
  }

  /** Makes a settled spot unknown again. */
  void forget(int spot) {
    if (state[spot] == MINE) {
      minesLeft++;
      addAround(spot, 1);
    }
    state[spot] = UNKNOWN;
    unknownCells++;
    flipInNeighbours(spot);
  }

  /** Opens a safe spot. Until then its entry in {@code missing} only counts the mines found. */
  void show(int spot, int number) {
    state[spot] = OPEN;
    missing[spot] = (byte) (missing[spot] + number);
  }

  /** Takes back {@link #show}. */
  void hide(int spot, int number) {
    state[spot] = SAFE;
    missing[spot] = (byte) (missing[spot] - number);
  }

  /** Follows a mine that was put on a spot (1) or taken off it (-1) in the open numbers nearby. */
  void renumberAround(int spot, int change) {
    for (int step : grid.around) {
      if (state[spot + step] == OPEN) {
        missing[spot + step] = (byte) (missing[spot + step] + change);
      }
    }
  }

  private void addAround(int spot, int change) {
    for (int step : grid.around) {
      missing[spot + step] = (byte) (missing[spot + step] + change);
    }
  }

  private void flipInNeighbours(int spot) {
    int above = spot - grid.stride;
    int below = spot + grid.stride;
    unknownAround[above - 1] ^= 0x040000;
    unknownAround[above] ^= 0x020000;
    unknownAround[above + 1] ^= 0x010000;
    unknownAround[spot - 1] ^= 0x000400;
    unknownAround[spot + 1] ^= 0x000100;
    unknownAround[below - 1] ^= 0x000004;
    unknownAround[below] ^= 0x000002;
    unknownAround[below + 1] ^= 0x000001;
  }
}
