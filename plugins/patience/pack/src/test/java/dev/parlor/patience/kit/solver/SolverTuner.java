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
 * Prints a better row of {@code tunings.txt} for each game, by an evolution strategy. Its arguments
 * are the nodes for a deal, the nodes to spend on a game in millions, and the games. Every
 * generation has new deals, from seeds that no benchmark uses.
 */
public final class SolverTuner {
  private static final long SEED = 0x7E57_0000L;
  private static final int CANDIDATES = 12;
  private static final int PARENTS = 4;
  private static final int GENERATIONS = 30;
  private static final int[][] QUEUES = {{0, 1}, {1, 1}, {1, 4}, {2, 1}, {2, 4}, {2, 16}};

  private final SolvedGame game;
  private final long cap;
  private final Rng rng;
  private final Random random;
  private final Solver solver;
  private long spent;
  private int searches;
  private int decided;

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

  private int[] tune(long total) {
    int[] first = TuningTable.numbers(game.rules());
    int[] start = withBestQueues(first, total / 10);
    double[] mean = Arrays.stream(start).mapToDouble(n -> Math.log(n + 1)).toArray();
    for (int generation = 0; generation < GENERATIONS; generation++) {
      double step = 0.55 - 0.3 * generation / GENERATIONS;
      List<double[]> candidates = new ArrayList<>();
      while (candidates.size() < CANDIDATES) {
        double[] up = mean.clone();
        double[] down = mean.clone();
        for (int i = 1; i < mean.length; i++) {
          double change = random.nextGaussian() * step;
          up[i] = Math.max(0, mean[i] + change);
          down[i] = Math.max(0, mean[i] - change);
        }
        candidates.addAll(List.of(up, down));
      }
      List<int[]> rounded = candidates.stream().map(logs -> rounded(logs, start)).toList();
      List<Integer> order = ranked(rounded, total * 7 / 10 / GENERATIONS);
      Arrays.setAll(
          mean,
          i ->
              order.stream().limit(PARENTS).mapToDouble(c -> candidates.get(c)[i]).sum() / PARENTS);
    }
    int[] last = withBestQueues(rounded(mean, start), total / 10);
    List<int[]> finalists = List.of(first, last);
    int[] best = finalists.get(ranked(finalists, total / 10).get(0));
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
        solver.retune(new Tuning(candidates.get(i)));
        Verdict verdict = solver.verdict(deal, cap, Progress.NONE);
        spent += solver.nodesUsed() + 100;
        searches++;
        decided += verdict == Verdict.UNKNOWN ? 0 : 1;
        scores[i] += Math.pow(verdict == Verdict.UNKNOWN ? 3.0 * cap : solver.nodesUsed(), power());
        if (verdict == Verdict.LOSS && i == 0 && scores.length > 2) {
          // The order makes little difference to a proof.
          scores[i] -= Math.pow(solver.nodesUsed(), power());
          break;
        }
      }
    }
    return Stream.iterate(0, i -> i + 1)
        .limit(scores.length)
        .sorted(Comparator.comparingDouble(i -> scores[i]))
        .toList();
  }

  /** A low power keeps one unlucky deal from deciding a generation. */
  private static double power() {
    return Double.parseDouble(System.getProperty("tune.power", "0.4"));
  }
}
