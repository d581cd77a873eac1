package dev.parlor.minesweeper.engine;

import dev.parlor.api.Rng;
import java.util.Arrays;

/**
 * Moves mines so that a stuck {@link Solver} can go on. The total stays the same and the start area
 * stays empty. A mine goes where the solver has not been if it can, since that changes no number
 * that an earlier deduction used.
 */
final class Repairs {
  private static final int RANDOM_TRIES = 24;

  private final Solver solver;
  private final Knowledge known;
  private final Grid grid;
  private final Minefield field;
  private final Rng rng;
  private final int[] movable;

  /** Where the search for a walled-in cell goes on from. */
  private int wallCursor;

  Repairs(Solver solver, Minefield field, int start, Rng rng) {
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

  /** Makes one repair, and says whether it could. */
  boolean unstick() {
    int clue = solver.stuckClue(rng);
    return clue < 0 ? breachWall() : evenOut(clue);
  }

  /** Makes a clue's unknown cells all safe or all mines, whichever moves fewer mines. */
  private boolean evenOut(int clue) {
    int mines = known.missing(clue);
    int gaps = known.unknownCount(clue) - mines;
    boolean emptying = mines == gaps ? rng.nextInt(2) == 0 : mines < gaps;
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
    for (int looked = 0; looked < grid.spots; looked++) {
      wallCursor = wallCursor + 1 == grid.spots ? 0 : wallCursor + 1;
      if (known.state(wallCursor) == Knowledge.MINE
          && known.unknownAround(wallCursor) != 0
          && leadsToSafeCell(wallCursor)) {
        return swapAway(wallCursor, wallCursor);
      }
    }
    int wall = anyWall();
    return swapAway(wall, wall);
  }

  private boolean leadsToSafeCell(int wall) {
    for (int mask = known.unknownAround(wall); mask != 0; mask &= mask - 1) {
      if (!field.isMine(grid.first(wall, mask))) {
        return true;
      }
    }
    return false;
  }

  /** A mine of a wall that is more than one mine thick everywhere. */
  private int anyWall() {
    int at = rng.nextInt(movable.length);
    while (known.state(movable[at]) != Knowledge.MINE || known.unknownAround(movable[at]) == 0) {
      at = (at + 1) % movable.length;
    }
    return movable[at];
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

  private int partner(boolean mined, int avoided) {
    int best = -1;
    int bestHarm = Integer.MAX_VALUE;
    int tries = 0;
    for (; bestHarm > 0 && (tries < RANDOM_TRIES || best < 0); tries++) {
      if (tries > RANDOM_TRIES + 4 * movable.length) {
        break;
      }
      int spot = movable[rng.nextInt(movable.length)];
      if (field.isMine(spot) == mined && !grid.touches(spot, avoided)) {
        int harm = harm(spot);
        if (harm < bestHarm) {
          best = spot;
          bestHarm = harm;
        }
      }
    }
    return best;
  }

  /** How likely a change here is to spoil a deduction that was already made. */
  private int harm(int spot) {
    if (known.state(spot) == Knowledge.UNKNOWN) {
      return known.touchesNumber(spot) ? 1 : 0;
    }
    return 2;
  }

  /** Changes the board under the solver, and keeps what the solver knows true. */
  private void flip(int spot) {
    byte before = known.state(spot);
    if (before == Knowledge.OPEN) {
      known.hide(spot, field.number(spot));
    }
    if (before != Knowledge.UNKNOWN) {
      known.forget(spot);
    }
    field.flip(spot);
    known.renumberAround(spot, field.isMine(spot) ? 1 : -1);
    if (before == Knowledge.UNKNOWN) {
      solver.revisitAround(spot);
    } else {
      solver.settle(spot, field.isMine(spot) ? Knowledge.MINE : Knowledge.SAFE);
    }
  }
}
