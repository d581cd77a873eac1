package dev.parlor.minesweeper.engine;

import dev.parlor.api.Rng;
import java.util.Arrays;

/**
 * The layouts of one set of linked clues, counted by how many mines they use. Each state of the
 * {@link LayoutGraph} holds such a row of counts for the paths that reach it. A count is a sum of
 * products of whole numbers, so it may be rounded but is zero only when there is no layout.
 */
final class Component {
  private static final double MOST_LAYOUTS = 1e250;
  private static final double[][] CHOOSE = new double[9][9];

  static {
    for (int n = 0; n <= 8; n++) {
      CHOOSE[n][0] = 1;
      for (int k = 1; k <= n; k++) {
        CHOOSE[n][k] = CHOOSE[n - 1][k - 1] + CHOOSE[n - 1][k];
      }
    }
  }

  final Boxes boxes;

  /** The fewest mines in a layout. */
  final int fewest;

  /** The number of layouts with {@code fewest + i} mines. */
  final double[] layouts;

  private final LayoutGraph sweep;
  private final int[] fewestAt;
  private final int[] rowStart;
  private final double[] rows;
  private final long work;

  /** Counts the layouts of a sweep that has some. */
  Component(LayoutGraph sweep, WorkBudget budget) {
    this.sweep = sweep;
    boxes = sweep.boxes;
    int[] edges = sweep.edges;
    fewestAt = new int[sweep.states];
    int[] beyond = new int[sweep.states];
    Arrays.fill(fewestAt, 1, sweep.states, Integer.MAX_VALUE);
    beyond[0] = 1;
    long steps = 0;
    for (int e = 0; e < edges.length; e += 3) {
      int from = edges[e];
      int to = edges[e + 1];
      fewestAt[to] = Math.min(fewestAt[to], fewestAt[from] + edges[e + 2]);
      beyond[to] = Math.max(beyond[to], beyond[from] + edges[e + 2]);
      steps += beyond[to] - fewestAt[to];
    }
    work = 12 * steps;
    budget.spend(work);
    rowStart = new int[sweep.states + 1];
    for (int state = 0; state < sweep.states; state++) {
      rowStart[state + 1] = rowStart[state] + Math.max(0, beyond[state] - fewestAt[state]);
    }
    rows = new double[rowStart[sweep.states]];
    countForwards();
    fewest = fewestAt[sweep.states - 1];
    layouts = Arrays.copyOfRange(rows, rowStart[sweep.states - 1], rows.length);
    for (double count : layouts) {
      if (count > MOST_LAYOUTS) {
        throw new WorkBudget.Exceeded();
      }
    }
  }

  private void countForwards() {
    int[] edges = sweep.edges;
    rows[0] = 1;
    for (int box = 0; box < boxes.count; box++) {
      double[] ways = CHOOSE[boxes.size(box)];
      for (int e = sweep.layerStart[box]; e < sweep.layerStart[box + 1]; e += 3) {
        int target = target(e);
        double factor = ways[edges[e + 2]];
        for (int i = rowStart[edges[e]]; i < rowStart[edges[e] + 1]; i++) {
          rows[target++] += factor * rows[i];
        }
      }
    }
  }

  /** Where an edge puts the first count of its source row. */
  private int target(int e) {
    int[] edges = sweep.edges;
    return rowStart[edges[e + 1]] + fewestAt[edges[e]] + edges[e + 2] - fewestAt[edges[e + 1]];
  }

  /**
   * Sweeps backwards, and writes the chance of a mine for each spot. It is 0 or 1 only if certain.
   *
   * @param weights the weight of one layout with {@code fewest + i} mines
   */
  void writeChances(double[] weights, double[] chances, WorkBudget budget) {
    budget.spend(work / 4);
    int[] edges = sweep.edges;
    double[] onward = new double[rows.length];
    System.arraycopy(weights, 0, onward, rowStart[sweep.states - 1], weights.length);
    for (int box = boxes.count - 1; box >= 0; box--) {
      int size = boxes.size(box);
      double mined = 0;
      double clear = 0;
      for (int e = sweep.layerStart[box]; e < sweep.layerStart[box + 1]; e += 3) {
        int target = target(e);
        int mines = edges[e + 2];
        double factor = CHOOSE[size][mines];
        double through = 0;
        for (int i = rowStart[edges[e]]; i < rowStart[edges[e] + 1]; i++) {
          double rest = factor * onward[target++];
          onward[i] += rest;
          through += rows[i] * rest;
        }
        mined += through * mines;
        clear += through * (size - mines);
      }
      double chance = MineTotal.share(mined, clear);
      for (int i = boxes.spotStart[box]; i < boxes.spotStart[box + 1]; i++) {
        chances[boxes.spots[i]] = chance;
      }
    }
  }

  /** Draws one of the layouts with {@code fewest + extra} mines, and pushes its mined spots. */
  void draw(int extra, Rng rng, IntStack mined) {
    int[] edges = sweep.edges;
    int at = rowStart[sweep.states - 1] + extra;
    for (int box = boxes.count - 1; box >= 0; box--) {
      int first = sweep.layerStart[box];
      double[] weights = new double[(sweep.layerStart[box + 1] - first) / 3];
      for (int i = 0, e = first; i < weights.length; i++, e += 3) {
        int source = rowStart[edges[e]] + at - target(e);
        if (source >= rowStart[edges[e]] && source < rowStart[edges[e] + 1]) {
          weights[i] = rows[source] * CHOOSE[boxes.size(box)][edges[e + 2]];
        }
      }
      int e = first + 3 * RandomChoices.index(weights, rng);
      at = rowStart[edges[e]] + at - target(e);
      IntStack spots = new IntStack();
      boxes.collect(box, spots);
      RandomChoices.some(edges[e + 2], spots, rng, mined);
    }
  }
}
