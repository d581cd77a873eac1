package dev.parlor.minesweeper.engine;

import java.util.Arrays;

/** Lists every way to put some mines on at most 64 spots, as masks over those spots. */
final class LayoutEnumerator {
  private final WorkBudget budget;
  private final int cells;

  /** For each cell, the cells of each clue beside it, and what those clues miss. */
  private final long[][] clueCells;

  private final int[][] clueMissing;
  private long[] found = new long[64];
  private int count;

  private LayoutEnumerator(CellStates known, int[] spots, WorkBudget budget) {
    this.budget = budget;
    cells = spots.length;
    clueCells = new long[cells][];
    clueMissing = new int[cells][];
    for (int i = 0; i < cells; i++) {
      long[] masks = new long[8];
      int[] missing = new int[8];
      int clues = 0;
      for (int step : known.grid.around) {
        if (known.isClue(spots[i] + step)) {
          masks[clues] = touching(known.grid, spots, spots[i] + step);
          missing[clues++] = known.missing(spots[i] + step);
        }
      }
      clueCells[i] = Arrays.copyOf(masks, clues);
      clueMissing[i] = missing;
    }
  }

  /** The spots must include every unknown cell of each clue that they touch. */
  static long[] of(CellStates known, int[] spots, int mines, WorkBudget budget) {
    LayoutEnumerator layouts = new LayoutEnumerator(known, spots, budget);
    layouts.extend(0, 0, mines);
    return Arrays.copyOf(layouts.found, layouts.count);
  }

  /** The mask of the spots that are neighbours of a centre. */
  static long touching(PaddedGrid grid, int[] spots, int centre) {
    long mask = 0;
    for (int i = 0; i < spots.length; i++) {
      mask |= spots[i] != centre && grid.touches(spots[i], centre) ? 1L << i : 0;
    }
    return mask;
  }

  private void extend(int cell, long layout, int minesLeft) {
    if (minesLeft < 0 || minesLeft > cells - cell) {
      return;
    }
    if (cell == cells) {
      if (count == found.length) {
        found = Arrays.copyOf(found, 2 * count);
      }
      found[count++] = layout;
      return;
    }
    budget.spend(4);
    if (fits(cell, layout)) {
      extend(cell + 1, layout, minesLeft);
    }
    if (fits(cell, layout | 1L << cell)) {
      extend(cell + 1, layout | 1L << cell, minesLeft - 1);
    }
  }

  private boolean fits(int cell, long layout) {
    long later = -2L << cell;
    for (int c = 0; c < clueCells[cell].length; c++) {
      int lacking = clueMissing[cell][c] - Long.bitCount(layout & clueCells[cell][c]);
      if (lacking < 0 || lacking > Long.bitCount(later & clueCells[cell][c])) {
        return false;
      }
    }
    return true;
  }
}
