package dev.parlor.klondike;

import dev.parlor.api.Coach;
import dev.parlor.api.History;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Optional;

/**
 * Follows the hints, move by move, through random draw-three deals whose seeds played no part in
 * training or tuning. It takes 1,000 deals, or 20,000 with {@code -Dbench.full=true}. A run can be
 * split with {@code -Dbench.from=N} and {@code -Dbench.to=N}.
 */
public final class HintStrengthBenchmark {
  private static final long FIRST_SEED = 7_000_000;
  private static final int REPORT_EVERY = 500;
  private static final double LONELYBOT_PERCENT = 47.6;
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

  /** How many hints took each number of tenths of a millisecond. */
  private final long[] counts = new long[10_000];

  private long hints;
  private long nanos;

  private HintStrengthBenchmark() {}

  public static void main(String[] args) {
    int from = Integer.getInteger("bench.from", 0);
    int to = Integer.getInteger("bench.to", Boolean.getBoolean("bench.full") ? 20_000 : 1_000);
    HintStrengthBenchmark benchmark = new HintStrengthBenchmark();
    int won = 0;
    for (int deal = from; deal < to; deal++) {
      won += benchmark.wins(FIRST_SEED + deal) ? 1 : 0;
      if ((deal + 1) % REPORT_EVERY == 0 || deal + 1 == to) {
        benchmark.report(won, deal + 1 - from);
      }
    }
  }

  private boolean wins(long seed) {
    int[] deck = Decks.shuffled(Decks.standard(), Rng.of(seed));
    History<Table> history = History.of(Tables.dealt("draw=3", deck));
    Coach<Table> coach = Tables.coach();
    while (history.steps().size() < 600) {
      long before = CLOCK.getCurrentThreadCpuTime();
      Optional<String> move = coach.hint(history, Progress.NONE).move();
      long time = CLOCK.getCurrentThreadCpuTime() - before;
      counts[(int) Math.min(counts.length - 1, time / 100_000)]++;
      nanos += time;
      hints++;
      if (move.isEmpty()) {
        return history.current().cardsOn(Role.FOUNDATION) == 52;
      }
      history = Tables.then(history, move.get());
    }
    throw new IllegalStateException("The hints never end for seed " + seed);
  }

  private void report(int won, int deals) {
    int tenths = 0;
    for (long within = 0; within < hints * 0.99; tenths++) {
      within += counts[tenths];
    }
    double share = (double) won / deals;
    System.out.printf(
        "%d of %d won: %.2f%% ± %.2f, beside lonelybot's %.1f%%."
            + " A hint takes %.2f ms, and %.1f ms at the 99th percentile%n",
        won,
        deals,
        100 * share,
        196 * Math.sqrt(share * (1 - share) / deals),
        LONELYBOT_PERCENT,
        nanos / 1e6 / hints,
        tenths / 10.0);
  }
}
