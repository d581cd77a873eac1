package dev.parlor.minesweeper.engine;

import dev.parlor.api.Rng;
import java.util.Arrays;

/**
 * Moves mines so that a stuck {@link Solver} can go on. The total stays the same and the start area
 * stays empty. A mine goes where the solver has not been if it can, since that changes no number
 * that an earlier deduction used.
 */
final class BoardRepairs {
  private static final int UNKNOWN_TRIES = 16;

  /** How far to look for a thin place in a wall before taking any place. */
  private static final int WALL_SEARCH = 2_000;

  private final Solver solver;
  private final CellStates known;
  private final PaddedGrid grid;
  private final MutableMines field;
  private final Rng rng;
  private final int[] movable;

  /** Every unknown spot is among this many at the front of {@link #movable}. */
  private int maybeUnknown;

  private long work;

  /** Where the search for a walled-in cell goes on from. */
  private int wallCursor;

  BoardRepairs(Solver solver, MutableMines field, int start, Rng rng) {
    this.solver = solver;
    this.field = field;
    this.rng = rng;
    known = solver.sweeper().known;
    grid = known.grid;
    int[] spots = new int[grid.cells()];
    int count = 0;
    for (int y = 0; y < grid.height; y++) {
      for (int x = 0; x < grid.width; x++) {
        if (!grid.touches(grid.spot(x, y), start)) {
          spots[count++] = grid.spot(x, y);
        }
      }
    }
    movable = Arrays.copyOf(spots, count);
  }

  /** The spots outside the start area, in an order that does not matter. */
  int[] movableSpots() {
    return movable;
  }

  /** To be called when the solver starts again. */
  void restart() {
    maybeUnknown = movable.length;
  }

  /** The work of all repairs so far, in units of about one cell solved. */
  long work() {
    return work;
  }

  /**
   * Makes one repair, and says whether it could.
   *
   * @param packing whether always to push mines ahead of the solver. They end in a solid block,
   *     which makes a duller board, but it works at densities where nothing else does.
   */
  boolean unstick(boolean packing) {
    work += 40;
    int clue = solver.stuckClue(rng);
    return clue < 0 ? breachWall() : evenOut(clue, packing);
  }

  /** Makes a clue's unknown cells all safe or all mines, whichever moves fewer mines. */
  private boolean evenOut(int clue, boolean packing) {
    int mines = known.missing(clue);
    int gaps = known.unknownCount(clue) - mines;
    boolean emptying = packing || (mines == gaps ? rng.nextInt(2) == 0 : mines < gaps);
    for (int mask = known.unknownAround(clue); mask != 0; mask &= mask - 1) {
      int spot = grid.first(clue, mask);
      if (field.isMine(spot) == emptying && !swapAway(spot, clue)) {
        return false;
      }
    }
    return true;
  }

  /** With no clue left, the unknown cells are walled in by mines: takes one out of the wall. */
  private boolean breachWall() {
    int wall = -1;
    for (int looked = 0; looked < grid.spots && (wall < 0 || looked < WALL_SEARCH); looked++) {
      work += looked % 16 == 0 ? 1 : 0;
      wallCursor = wallCursor + 1 == grid.spots ? 0 : wallCursor + 1;
      if (known.state(wallCursor) == CellStates.MINE && known.unknownAround(wallCursor) != 0) {
        wall = wallCursor;
        if (leadsToSafeCell(wall)) {
          break;
        }
      }
    }
    return wall >= 0 && swapAway(wall, wall);
  }

  private boolean leadsToSafeCell(int wall) {
    for (int mask = known.unknownAround(wall); mask != 0; mask &= mask - 1) {
      if (!field.isMine(grid.first(wall, mask))) {
        return true;
      }
    }
    return false;
  }

  /** Swaps a spot with one of the other sort that does not touch {@code avoided}. */
  private boolean swapAway(int spot, int avoided) {
    int partner = partner(!field.isMine(spot), avoided);
    if (partner < 0) {
      return false;
    }
    flip(spot);
    flip(partner);
    return true;
  }

  /** A spot that no number touches if one turns up, else an unknown one, else any. */
  private int partner(boolean mined, int avoided) {
    int onFrontier = -1;
    for (int tries = 0; tries < UNKNOWN_TRIES && maybeUnknown > 0; work++) {
      int at = rng.nextInt(maybeUnknown);
      int spot = movable[at];
      if (known.state(spot) != CellStates.UNKNOWN) {
        movable[at] = movable[--maybeUnknown];
        movable[maybeUnknown] = spot;
        continue;
      }
      tries++;
      if (field.isMine(spot) == mined && !grid.touches(spot, avoided)) {
        if (!known.touchesNumber(spot)) {
          return spot;
        }
        onFrontier = spot;
      }
    }
    if (onFrontier >= 0) {
      return onFrontier;
    }
    for (int tries = 0; tries < 4 * movable.length; tries++, work++) {
      int spot = movable[rng.nextInt(movable.length)];
      if (field.isMine(spot) == mined && !grid.touches(spot, avoided)) {
        return spot;
      }
    }
    return -1;
  }

  /** Changes the board under the solver, and keeps what the solver knows true. */
  private void flip(int spot) {
    byte before = known.state(spot);
    if (before == CellStates.OPEN) {
      known.hide(spot, field.number(spot));
    }
    if (before != CellStates.UNKNOWN) {
      known.forget(spot);
    }
    field.flip(spot);
    known.renumberAround(spot, field.isMine(spot) ? 1 : -1);
    if (before == CellStates.UNKNOWN) {
      solver.revisitAround(spot);
    } else {
      solver.settle(spot, field.isMine(spot) ? CellStates.MINE : CellStates.SAFE);
    }
  }
}
