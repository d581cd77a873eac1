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
      return new Exact(census(position, progress));
    } catch (Contradiction contradiction) {
      return contradiction.outcome();
    } catch (Budget.Exceeded exceeded) {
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
      Census census = census(position, progress);
      BitSet mines = census.known.cellsThatAre(Knowledge.MINE);
      for (int spot : census.draw(rng)) {
        mines.set(census.known.grid.cell(spot));
      }
      return Optional.of(mines);
    } catch (Contradiction | Budget.Exceeded none) {
      return Optional.empty();
    }
  }

  private static Census census(Position position, Progress progress) {
    Solver solver = Solver.afterLocalRules(Knowledge.of(position));
    return Census.take(solver.sweeper(), new Budget(Budget.FULL, progress));
  }

  /** The position is beyond the work limit. */
  record TooHard() implements Odds {}

  /** The odds of a possible position. */
  final class Exact implements Odds {
    private final double[] chances;
    private final double lnLayouts;

    private Exact(Census census) {
      Grid grid = census.known.grid;
      chances = new double[grid.cells()];
      for (int cell = 0; cell < chances.length; cell++) {
        int spot = grid.spot(cell);
        chances[cell] =
            switch (census.known.state(spot)) {
              case Knowledge.UNKNOWN -> census.chance(spot);
              case Knowledge.MINE -> 1;
              default -> 0;
            };
      }
      lnLayouts = census.lnLayouts;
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
