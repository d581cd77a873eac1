package dev.parlor.minesweeper.rules;

import java.util.function.IntPredicate;

/**
 * A board's 3BV and openings, the usual measures of the clicks that it needs.
 *
 * @param threeBv the fewest left clicks that clear it: one for each opening, and one for each
 *     number that touches no blank
 * @param openings the groups of blank cells, joined by sides or corners
 * @param solved the share of the 3BV that is done
 */
public record BoardRating(int threeBv, int openings, int solved) {
  public static BoardRating of(MineMap layout) {
    return of(layout, cell -> false);
  }

  public static BoardRating of(Field field) {
    return of(field.layout(), field::isOpen);
  }

  private static BoardRating of(MineMap layout, IntPredicate isOpen) {
    int cells = layout.size().cells();
    boolean[] reached = new boolean[cells];
    int openings = 0;
    int solved = 0;
    for (int cell = 0; cell < cells; cell++) {
      if (layout.number(cell) == 0 && !reached[cell]) {
        flood(layout, cell, reached);
        openings++;
        solved += isOpen.test(cell) ? 1 : 0;
      }
    }
    int lone = 0;
    for (int cell = 0; cell < cells; cell++) {
      if (layout.number(cell) > 0 && !reached[cell]) {
        lone++;
        solved += isOpen.test(cell) ? 1 : 0;
      }
    }
    return new BoardRating(openings + lone, openings, solved);
  }

  private static void flood(MineMap layout, int first, boolean[] reached) {
    CellStack blanks = new CellStack();
    int[] around = new int[Size.NEIGHBOURS];
    reached[first] = true;
    blanks.push(first);
    while (!blanks.isEmpty()) {
      for (int i = layout.size().around(blanks.pop(), around) - 1; i >= 0; i--) {
        if (!reached[around[i]] && layout.number(around[i]) == 0) {
          blanks.push(around[i]);
        }
        reached[around[i]] = true;
      }
    }
  }
}
