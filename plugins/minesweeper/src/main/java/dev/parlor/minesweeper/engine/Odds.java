package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import java.util.BitSet;
import java.util.Optional;

/** The chance of a mine in each cell, over all layouts that fit the numbers and the mine total. */
public sealed interface Odds permits Odds.Exact, Odds.TooHard, Impossible {
  /** Counts the layouts. The work limit is reached within about a second. */
  static Odds of(Position position, Progress progress) {
    try {
      return new Exact(layoutCount(position, progress));
    } catch (Contradiction contradiction) {
      return contradiction.outcome();
    } catch (WorkBudget.Exceeded exceeded) {
      return new TooHard();
    }
  }

  /**
   * The mined cells of one layout that fits the position, each layout as likely as any other.
   *
   * @return nothing exactly when {@link #of} is not {@link Exact}
   */
  static Optional<BitSet> drawLayout(Position position, Rng rng, Progress progress) {
    try {
      LayoutCount layoutCount = layoutCount(position, progress);
      BitSet mines = layoutCount.known.cellsThatAre(CellStates.MINE);
      for (int spot : layoutCount.draw(rng)) {
        mines.set(layoutCount.known.grid.cell(spot));
      }
      return Optional.of(mines);
    } catch (Contradiction | WorkBudget.Exceeded none) {
      return Optional.empty();
    }
  }

  private static LayoutCount layoutCount(Position position, Progress progress) {
    Solver solver = Solver.afterLocalRules(CellStates.of(position));
    return LayoutCount.take(solver.sweeper(), new WorkBudget(WorkBudget.FULL, progress));
  }

  /** The position is beyond the work limit. */
  record TooHard() implements Odds {}

  /** The odds of a possible position. */
  final class Exact implements Odds {
    private final double[] chances;
    private final double lnLayouts;

    private Exact(LayoutCount layoutCount) {
      PaddedGrid grid = layoutCount.known.grid;
      chances = new double[grid.cells()];
      for (int cell = 0; cell < chances.length; cell++) {
        int spot = grid.spot(cell);
        chances[cell] =
            switch (layoutCount.known.state(spot)) {
              case CellStates.UNKNOWN -> layoutCount.chance(spot);
              case CellStates.MINE -> 1;
              default -> 0;
            };
      }
      lnLayouts = layoutCount.lnLayouts;
    }

    /** The chance of a mine, which is 0 for an open cell. It is never rounded to 0 or to 1. */
    public double chance(int cell) {
      return chances[cell];
    }

    /** Whether no layout has a mine here. */
    public boolean isSafe(int cell) {
      return chances[cell] == 0;
    }

    /** Whether every layout has a mine here. */
    public boolean isMine(int cell) {
      return chances[cell] == 1;
    }

    /** The common logarithm of the number of layouts. */
    public double log10Layouts() {
      return lnLayouts / StrictMath.log(10);
    }
  }
}
