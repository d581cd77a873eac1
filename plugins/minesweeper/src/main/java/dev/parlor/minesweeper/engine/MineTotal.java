package dev.parlor.minesweeper.engine;

import dev.parlor.api.Rng;
import java.util.Arrays;
import java.util.List;

/**
 * Ties components together through the mine total. The cells that touch no number, the
 * <em>outside</em>, take whatever mines the components leave.
 *
 * <p>Rows of counts, indexed by the mines used above the fewest, are multiplied up a binary tree.
 * Each row is rescaled to a peak near one, and a positive entry is never let below {@link #FLOOR},
 * so no product underflows and a zero is always exact. If the total forces the rows into their far
 * tails, where the floor would matter, every mine is given a weight (the <em>tilt</em>) that moves
 * the peaks there. All layouts have the same total, so the tilt changes no chance.
 */
final class MineTotal {
  private static final double FLOOR = 1e-150;
  private static final double FAR_TAIL = 1e-80;
  private static final double LN_2 = 0.6931471805599453;
  private static final double[] LN_FACTORIAL = new double[1024];

  static {
    for (int n = 2; n < LN_FACTORIAL.length; n++) {
      LN_FACTORIAL[n] = LN_FACTORIAL[n - 1] + StrictMath.log(n);
    }
  }

  private final List<Component> components;
  final int outside;
  private final WorkBudget budget;

  /** The mines that are left when every component takes its fewest. */
  private final int spare;

  /** How many more than their fewest the components can take. */
  private final int spread;

  /** A heap: node {@code n} is the product of {@code 2n} and {@code 2n + 1}. */
  private final double[][] tree;

  private final double[] outsideRow;
  private double lnScale;
  private double sum;

  MineTotal(List<Component> components, int outside, int mines, WorkBudget budget) {
    this.components = components;
    this.outside = outside;
    this.budget = budget;
    int fewest = 0;
    int range = 0;
    for (Component component : components) {
      fewest += component.fewest;
      range += component.layouts.length - 1;
    }
    spare = mines - fewest;
    spread = range;
    budget.spend((long) spread * spread + 50L * components.size());
    tree = new double[Math.max(2, 2 * components.size())][];
    outsideRow = new double[spread + 1];
    if (spare >= 0 && spare <= spread + outside) {
      multiply(0);
      if (sum > 0 && sum < FAR_TAIL) {
        multiply(balancingTilt());
      }
    }
  }

  /** The ratio {@code part / (part + rest)}, which is 1 only if {@code rest} is exactly zero. */
  static double share(double part, double rest) {
    return rest == 0 ? 1 : Math.min(part / (part + rest), Math.nextDown(1.0));
  }

  boolean isPossible() {
    return sum > 0;
  }

  Impossible.Cause fault() {
    if (spare < 0) {
      return Impossible.Cause.TOO_FEW_MINES;
    }
    return spare > spread + outside
        ? Impossible.Cause.TOO_MANY_MINES
        : Impossible.Cause.TOTAL_DOES_NOT_FIT;
  }

  /** The natural logarithm of the number of layouts. */
  double lnLayouts() {
    return lnScale + StrictMath.log(sum);
  }

  /** The chance of a mine in an outside cell, or 1 if there is no such cell. */
  double outsideChance() {
    double mined = 0;
    double clear = 0;
    for (int used = 0; used <= spread; used++) {
      double weight = tree[1][used] * outsideRow[used];
      mined += weight * Math.max(0, spare - used);
      clear += weight * Math.max(0, outside - spare + used);
    }
    return share(mined, clear);
  }

  /** Writes the chance of a mine for each spot of each component. */
  void writeChances(double[] chances) {
    if (!components.isEmpty()) {
      descend(1, outsideRow, chances);
    }
  }

  /** Draws the mines of the components, each way as often as it occurs among all layouts. */
  void draw(Rng rng, IntStack mined) {
    double[] weights = new double[spread + 1];
    Arrays.setAll(weights, used -> tree[1][used] * outsideRow[used]);
    if (!components.isEmpty()) {
      draw(1, RandomChoices.index(weights, rng), rng, mined);
    }
  }

  private void draw(int node, int used, Rng rng, IntStack mined) {
    if (node >= components.size()) {
      components.get(node - components.size()).draw(used, rng, mined);
      return;
    }
    double[] left = tree[2 * node];
    double[] right = tree[2 * node + 1];
    double[] weights = new double[Math.min(left.length, used + 1)];
    Arrays.setAll(weights, i -> used - i < right.length ? left[i] * right[used - i] : 0);
    int onLeft = RandomChoices.index(weights, rng);
    draw(2 * node, onLeft, rng, mined);
    draw(2 * node + 1, used - onLeft, rng, mined);
  }

  /** Takes the weight that the rest of the board gives to each entry of a node's row. */
  private void descend(int node, double[] weights, double[] chances) {
    if (node < components.size()) {
      descend(2 * node, correlate(weights, tree[2 * node + 1]), chances);
      descend(2 * node + 1, correlate(weights, tree[2 * node]), chances);
      return;
    }
    Component component = components.get(node - components.size());
    double whole = dot(weights, 0, tree[node]);
    double[] perLayout = new double[weights.length];
    for (int i = 0; i < weights.length; i++) {
      double weight = weights[i] * tree[node][i];
      perLayout[i] = weight == 0 ? 0 : Math.max(weight / whole / component.layouts[i], 1e-300);
    }
    component.writeChances(perLayout, chances, budget);
  }

  private static double[] correlate(double[] weights, double[] sibling) {
    double[] row = new double[weights.length - sibling.length + 1];
    for (int i = 0; i < row.length; i++) {
      row[i] = dot(weights, i, sibling);
    }
    rescale(row);
    return row;
  }

  private static double dot(double[] longer, int offset, double[] row) {
    double total = 0;
    for (int i = 0; i < row.length; i++) {
      total += longer[offset + i] * row[i];
    }
    return total;
  }

  private void multiply(double tilt) {
    int leaves = components.size();
    lnScale = 0;
    tree[1] = new double[] {1};
    for (int leaf = 0; leaf < leaves; leaf++) {
      double[] row = components.get(leaf).layouts.clone();
      lnScale += tilt == 0 ? LN_2 * rescale(row) : applyTilt(row, tilt);
      tree[leaves + leaf] = row;
    }
    for (int node = leaves - 1; node >= 1; node--) {
      double[] left = tree[2 * node];
      double[] right = tree[2 * node + 1];
      double[] product = new double[left.length + right.length - 1];
      for (int i = 0; i < left.length; i++) {
        for (int j = 0; j < right.length; j++) {
          product[i + j] += left[i] * right[j];
        }
      }
      lnScale += LN_2 * rescale(product);
      tree[node] = product;
    }
    fillOutsideRow(tilt);
    sum = dot(tree[1], 0, outsideRow);
  }

  /** The ways to put the other mines outside, worked outwards from the peak of the row. */
  private void fillOutsideRow(double tilt) {
    double odds = tilt == 0 ? 1 : StrictMath.exp(tilt);
    int first = Math.max(0, spare - outside);
    int last = Math.min(spread, spare);
    int likeliest = (int) ((outside + 1) * odds / (1 + odds));
    int peak = Math.max(first, Math.min(last, spare - likeliest));
    outsideRow[peak] = 1;
    for (int used = peak; used < last; used++) {
      int mines = spare - used;
      outsideRow[used + 1] =
          Math.max(FLOOR, outsideRow[used] * mines / (outside - mines + 1) / odds);
    }
    for (int used = peak; used > first; used--) {
      int mines = spare - used;
      outsideRow[used - 1] =
          Math.max(FLOOR, outsideRow[used] * (outside - mines) / (mines + 1) * odds);
    }
    int mines = spare - peak;
    lnScale +=
        lnFactorial(outside) - lnFactorial(mines) - lnFactorial(outside - mines) - peak * tilt;
  }

  /** The tilt under which the board would hold its real total on average, found by bisection. */
  private double balancingTilt() {
    double below = -300;
    double above = 300;
    while (above - below > 1e-4) {
      double tilt = (below + above) / 2;
      double expected = outside / (1 + StrictMath.exp(-tilt));
      for (Component component : components) {
        double[] row = component.layouts.clone();
        applyTilt(row, tilt);
        double mass = 0;
        double moment = 0;
        for (int i = 0; i < row.length; i++) {
          mass += row[i];
          moment += row[i] * i;
        }
        expected += moment / mass;
      }
      if (expected < spare) {
        below = tilt;
      } else {
        above = tilt;
      }
    }
    return below;
  }

  /** Tilts and rescales a row, and returns the logarithm of the scale. */
  private static double applyTilt(double[] row, double tilt) {
    double peak = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < row.length; i++) {
      row[i] = StrictMath.log(row[i]) + i * tilt;
      peak = Math.max(peak, row[i]);
    }
    for (int i = 0; i < row.length; i++) {
      row[i] = Double.isInfinite(row[i]) ? 0 : Math.max(FLOOR, StrictMath.exp(row[i] - peak));
    }
    return peak;
  }

  /** Divides a row by a power of two, and returns the exponent. */
  private static int rescale(double[] row) {
    double peak = 0;
    for (double entry : row) {
      peak = entry > peak ? entry : peak;
    }
    int exponent = Math.getExponent(peak);
    double factor = Double.longBitsToDouble((long) (Double.MAX_EXPONENT - exponent) << 52);
    for (int i = 0; i < row.length; i++) {
      double scaled = row[i] * factor;
      row[i] = scaled < FLOOR && row[i] > 0 ? FLOOR : scaled;
    }
    return exponent;
  }

  private static double lnFactorial(int n) {
    if (n < LN_FACTORIAL.length) {
      return LN_FACTORIAL[n];
    }
    return (n + 0.5) * StrictMath.log(n) - n + StrictMath.log(2 * Math.PI) / 2 + 1 / (12.0 * n);
  }
}
