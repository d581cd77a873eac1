package dev.parlor.minesweeper.engine;

import java.util.Arrays;

/**
 * Finds where the game may come down to a coin flip: two neighbouring cells with one mine, or a
 * square with two mines on a diagonal, when every cell that could tell the two ways apart (a
 * <em>witness</em>) is a mine. Half of those layouts are lost whatever the player does, so a guess
 * that only dies in them costs less than its risk says. That saving is the cell's <em>relief</em>.
 */
final class CoinFlips {
  private static final int MOST_OPEN_WITNESSES = 3;

  /** Below this rough chance, a shape is not worth an exact count. */
  private static final double WORTH_COUNTING = 0.004;

  private final LayoutCount layoutCount;
  private final CellStates known;
  private final WorkBudget budget;
  private final double[] relief;
  private final int[] trial = new int[10];
  private int unavoidable = -1;

  CoinFlips(LayoutCount layoutCount, int[] unknown, WorkBudget budget) {
    this.layoutCount = layoutCount;
    this.budget = budget;
    known = layoutCount.known;
    relief = new double[known.grid.spots];
    int down = known.grid.stride;
    Pair[] shapes = {
      pair(1, down),
      pair(down, 1),
      new Pair(
          new int[] {0, down + 1, 1, down},
          new int[] {-down - 1, -down + 2, 2 * down - 1, 2 * down + 2})
    };
    for (int i = 0; i < unknown.length && unavoidable < 0; i++) {
      for (Pair shape : shapes) {
        examine(unknown[i], shape);
      }
    }
  }

  /** Steps from a shape's first cell. The first half of its cells are the mines of one way. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Pair(int[] cells, int[] witnesses) {}

  private static Pair pair(int along, int across) {
    int before = -along;
    int after = 2 * along;
    return new Pair(
        new int[] {0, along},
        new int[] {
          before - across, before, before + across, after - across, after, after + across
        });
  }

  /** A spot that is a mine only as part of a coin flip, or -1. Opening it now loses nothing. */
  int unavoidable() {
    return unavoidable;
  }

  /** The relief of a spot, given its chance of a mine now, which it cannot exceed. */
  double relief(int spot, double chance) {
    return Math.min(relief[spot], Math.min(chance, 1 - chance));
  }

  private void examine(int origin, Pair shape) {
    int witnesses = 0;
    double rough = 1;
    boolean onFrontier = false;
    for (int step : shape.cells()) {
      if (known.state(origin + step) != CellStates.UNKNOWN) {
        return;
      }
      onFrontier |= layoutCount.componentOf(origin + step) >= 0;
    }
    for (int step : shape.witnesses()) {
      byte state = known.state(origin + step);
      if (state == CellStates.OPEN
          || (state == CellStates.UNKNOWN && witnesses == MOST_OPEN_WITNESSES)) {
        return;
      }
      if (state == CellStates.UNKNOWN) {
        trial[witnesses++] = origin + step;
        rough *= layoutCount.chance(origin + step);
        onFrontier |= layoutCount.componentOf(origin + step) >= 0;
      }
    }
    int size = witnesses;
    int safeFrom = witnesses + shape.cells().length / 2;
    for (int step : shape.cells()) {
      rough *= size < safeFrom ? layoutCount.chance(origin + step) : 1;
      trial[size++] = origin + step;
    }
    double oneWay;
    if (witnesses <= 1 || (onFrontier && rough > WORTH_COUNTING)) {
      oneWay = TrialRecount.chanceOf(layoutCount, Arrays.copyOf(trial, size), safeFrom, budget);
    } else {
      oneWay = rough;
      for (int i = safeFrom; i < size; i++) {
        oneWay *= 1 - layoutCount.chance(trial[i]);
      }
    }
    for (int i = 0; i < size; i++) {
      relief[trial[i]] += oneWay;
      if (i >= witnesses && witnesses <= 1 && oneWay > layoutCount.chance(trial[i]) * (1 - 1e-9)) {
        unavoidable = unavoidable < 0 ? trial[i] : unavoidable;
      }
    }
  }
}
