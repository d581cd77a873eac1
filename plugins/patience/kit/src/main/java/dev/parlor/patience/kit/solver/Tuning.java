package dev.parlor.patience.kit.solver;

import dev.parlor.api.Rng;
import java.util.Arrays;

/** The numbers that set the order of a search. They change its speed, and never a verdict. */
final class Tuning {
  /** Values of {@link #queues}. */
  static final int ONE_QUEUE = 0;

  static final int BY_DEPTH = 1;
  static final int BY_STAGE = 2;

  /** One queue with no costs, which makes the search depth first. */
  static final int UNWEIGHED = 3;

  /** How many numbers come before the kernel's weights. */
  static final int SETTINGS = 7;

  private static final int MOST_WEIGHTS = 48;

  private final int queues;
  private final int burst;
  private final int depthWeight;
  private final int noise;
  private final int firstScan;
  private final int proofShare;
  private final int spread;
  private final int[] weights;

  /** Reads the settings in the order of their methods here, and then the weights. */
  Tuning(int... numbers) {
    queues = numbers[0];
    burst = Math.max(1, numbers[1]);
    depthWeight = numbers[2];
    noise = numbers[3];
    firstScan = Math.max(1, numbers[4]);
    proofShare = numbers[5];
    spread = numbers[6];
    weights = Arrays.copyOfRange(numbers, SETTINGS, SETTINGS + MOST_WEIGHTS);
  }

  /** Returns how positions are shared among queues. */
  int queues() {
    return queues;
  }

  /** Returns how many positions a queue gives in its turn. */
  int burst() {
    return burst;
  }

  /** Returns what four moves add to a position's cost. */
  int depthWeight() {
    return depthWeight;
  }

  /** Returns the most that chance adds to a cost. */
  int noise() {
    return noise;
  }

  /** Returns the nodes of the first scan, which is given in hundreds. */
  long firstScan() {
    return 100L * firstScan;
  }

  /** Returns the nodes that the sound search gets for every eight of the scans. */
  int proofShare() {
    return proofShare;
  }

  /** Returns the kernel's weights, which must not be changed. */
  int[] weights() {
    return weights;
  }

  /** Returns the order of a later scan, in which each weight is off by up to the spread, in %. */
  Tuning varied(int scan) {
    Rng rng = Rng.of(scan);
    int[] numbers = {queues, burst, depthWeight, noise, firstScan, proofShare, spread};
    numbers = Arrays.copyOf(numbers, SETTINGS + MOST_WEIGHTS);
    int most = Math.min(spread, 100);
    for (int i = 0; i < MOST_WEIGHTS; i++) {
      int percent = 100 - most + rng.nextInt(2 * most + 1);
      numbers[SETTINGS + i] = (weights[i] * percent + 50) / 100;
    }
    return new Tuning(numbers);
  }

  /** Returns the order of the sound search, which is greedy since that keeps its queue short. */
  Tuning forProof(boolean shallow) {
    int[] numbers = {shallow ? UNWEIGHED : ONE_QUEUE, 1, 0, 0, firstScan, proofShare, spread};
    numbers = Arrays.copyOf(numbers, SETTINGS + MOST_WEIGHTS);
    System.arraycopy(weights, 0, numbers, SETTINGS, MOST_WEIGHTS);
    return new Tuning(numbers);
  }
}
