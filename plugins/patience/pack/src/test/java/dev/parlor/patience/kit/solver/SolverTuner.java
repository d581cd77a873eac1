package dev.parlor.patience.kit.solver;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prints a better row of {@code tunings.txt} for each game, by simultaneous perturbation. Its
 * arguments are the nodes for a deal, the nodes to spend on a game in millions, and the games. The
 * deals come from seeds that no benchmark uses.
 */
public final class SolverTuner {
  private static final long SEED = 0x7E57_0000L;
  private static final int PROOF_SHARE = 5;
  private static final double NUDGE = 0.35;
  private static final double SPEED = 1.3;
  private static final int[][] QUEUES = {{0, 1}, {1, 1}, {1, 4}, {2, 1}, {2, 4}, {2, 16}};

  private final SolvedGame game;
  private final long cap;
  private final Rng rng;
  private final Random random;
  private final Solver solver;
  private long spent;
  private int searches;
  private int decided;

  /** Whether the last deal was lost. The order makes little difference to a proof. */
  private boolean lost;

  private SolverTuner(SolvedGame game, long cap, long seed) {
    this.game = game;
    this.cap = cap;
    rng = Rng.of(SEED + seed);
    random = new Random(seed);
    solver = game.solver();
  }

  /** Tunes the games. */
  public static void main(String[] args) {
    for (int i = 2; i < args.length; i++) {
      SolvedGame game = SolvedGame.named(args[i]);
      long total = Long.parseLong(args[1]) * 1_000_000;
      int[] numbers = new SolverTuner(game, Long.parseLong(args[0]), total).tune(total);
      System.out.println(
          String.join(" ", TuningTable.words(game.rules()))
              + Arrays.stream(numbers).mapToObj(n -> " " + n).collect(Collectors.joining()));
    }
  }

  /**
   * Nudges every number up or down at once, and moves towards whichever way solved a deal sooner.
   */
  private int[] tune(long total) {
    int[] first = TuningTable.numbers(game.rules());
    int[] start = Boolean.getBoolean("tune.keepQueues") ? first : withBestQueues(first, total / 8);
    double[] logs = Arrays.stream(start).mapToDouble(n -> Math.log(n + 1)).toArray();
    double[] sum = new double[logs.length];
    int summed = 0;
    double squares = 0;
    long before = spent;
    long nodes = total * 3 / 4;
    for (int round = 1; spent - before < nodes; round++) {
      double[] signs = random.doubles(logs.length).map(x -> x < 0.5 ? -1 : 1).toArray();
      Table deal = game.shuffled(rng);
      double up = score(rounded(nudged(logs, signs, NUDGE), start), deal);
      double gain = lost ? 0 : score(rounded(nudged(logs, signs, -NUDGE), start), deal) - up;
      squares += gain * gain;
      double done = (double) (spent - before) / nodes;
      double rate = SPEED * Math.sqrt(done / round) * Math.max(0.2, 1.2 - done);
      logs = nudged(logs, signs, gain == 0 ? 0 : rate * gain / Math.sqrt(squares / round));
      if (done > 0.6) {
        for (int i = 0; i < sum.length; i++) {
          sum[i] += logs[i];
        }
        summed++;
      }
    }
    int[] last = rounded(nudged(new double[sum.length], sum, 1.0 / summed), start);
    List<int[]> finalists = List.of(first, last);
    int[] best = finalists.get(ranked(finalists, total / 12).get(0));
    searches = 0;
    decided = 0;
    spent = 0;
    ranked(List.of(best), total / 30);
    System.out.printf(
        "# %s: %d of %d decided, %,d nodes each%n", game, decided, searches, spent / searches);
    return best;
  }

  private int[] withBestQueues(int[] numbers, long nodes) {
    List<int[]> choices = new ArrayList<>(List.of(numbers));
    for (int[] queues : QUEUES) {
      int[] choice = numbers.clone();
      System.arraycopy(queues, 0, choice, 0, queues.length);
      choices.add(choice);
    }
    return choices.get(ranked(choices, nodes).get(0));
  }

  private static int[] rounded(double[] logs, int[] start) {
    int[] numbers = Arrays.stream(logs).mapToInt(n -> (int) Math.round(Math.expm1(n))).toArray();
    numbers[0] = start[0];
    // A game whose losses are rare leaves its proof until late, however well that finds wins.
    numbers[PROOF_SHARE] = start[PROOF_SHARE] == 0 ? 0 : Math.max(1, numbers[PROOF_SHARE]);
    return numbers;
  }

  /**
   * Gives the same deals to all until the nodes are spent, and returns their indexes, best first.
   */
  private List<Integer> ranked(List<int[]> candidates, long nodes) {
    double[] scores = new double[candidates.size()];
    for (long until = spent + nodes; spent < until; ) {
      Table deal = game.shuffled(rng);
      for (int i = 0; i < scores.length; i++) {
        double score = score(candidates.get(i), deal);
        if (lost && i == 0 && scores.length > 1) {
          break;
        }
        scores[i] += score;
      }
    }
    return Stream.iterate(0, i -> i + 1)
        .limit(scores.length)
        .sorted(Comparator.comparingDouble(i -> scores[i]))
        .toList();
  }

  private double score(int[] numbers, Table deal) {
    solver.retune(new Tuning(numbers));
    Verdict verdict = solver.verdict(deal, cap, Progress.NONE);
    spent += solver.nodesUsed() + 100;
    searches++;
    decided += verdict == Verdict.UNKNOWN ? 0 : 1;
    lost = verdict == Verdict.LOSS;
    return Math.pow(verdict == Verdict.UNKNOWN ? 2.0 * cap : solver.nodesUsed(), power());
  }

  private static double[] nudged(double[] logs, double[] signs, double by) {
    double[] moved = new double[logs.length];
    Arrays.setAll(moved, i -> Math.max(0, logs[i] + signs[i] * by));
    return moved;
  }

  /** A low power keeps one unlucky deal from deciding too much. */
  private static double power() {
    return Double.parseDouble(System.getProperty("tune.power", "0.4"));
  }
}
