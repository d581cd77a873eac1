package dev.parlor.minesweeper.engine;

import org.jspecify.annotations.Nullable;

/**
 * The rule of two numbers. If one misses as many more mines than the other as it has unknown cells
 * of its own, those cells are all mines, the shared cells hold all of the other's mines, and the
 * other's own cells are safe. Nothing else follows from two numbers that does not follow from one.
 *
 * @param richer the number whose own cells are mines
 * @param mines those cells, as a {@link PaddedGrid} mask around {@code richer}
 * @param poorer the number whose own cells are safe
 * @param safe those cells, as a mask around {@code poorer}
 */
record Overlap(int richer, int mines, int poorer, int safe) {
  /** Finds a second clue that proves something together with this one. */
  static @Nullable Overlap find(CellStates known, int clue) {
    return search(known, clue, -1);
  }

  /** What two clues prove together. */
  static @Nullable Overlap between(CellStates known, int clue, int other) {
    return search(known, clue, other);
  }

  private static @Nullable Overlap search(CellStates known, int clue, int only) {
    long own = (long) known.unknownAround(clue) << PaddedGrid.MIDDLE;
    for (long near = PaddedGrid.sharingWith(known.unknownAround(clue));
        near != 0;
        near &= near - 1) {
      int other = known.grid.firstInFrame(clue, near);
      if (known.state(other) != CellStates.OPEN || (only >= 0 && other != only)) {
        continue;
      }
      int shift = Long.numberOfTrailingZeros(near) - PaddedGrid.CENTRE;
      long theirs = (long) known.unknownAround(other) << shift;
      if (own == theirs) {
        continue;
      }
      int onlyOwn = (int) ((own & ~theirs) >> PaddedGrid.MIDDLE);
      int onlyTheirs = (int) ((theirs & ~own) >> shift);
      int surplus = known.missing(clue) - known.missing(other);
      if (surplus == Integer.bitCount(onlyOwn)) {
        return new Overlap(clue, onlyOwn, other, onlyTheirs);
      }
      if (-surplus == Integer.bitCount(onlyTheirs)) {
        return new Overlap(other, onlyTheirs, clue, onlyOwn);
      }
    }
    return null;
  }
}
