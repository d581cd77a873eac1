package dev.parlor.patience.kit.solver;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.patience.kit.rules.Extra;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Sets the winnable share of random deals beside Blake and Gent's (JAIR 85, article 21), under
 * their rules. It takes 50 deals of each game, or 2,000 with {@code -Dbench.full=true}. A share
 * agrees if theirs is within its 95% interval, whichever way the unknown deals fall.
 */
public final class PublishedSharesBenchmark {
  private static final long SEED = Long.getLong("bench.seed", 2026);
  private static final Map<String, Published> SHARES = new LinkedHashMap<>();

  /** A share in percent, and the change that gives a game of the pack the same rules. */
  private record Published(double percent, UnaryOperator<SolvedGame> change) {}

  static {
    same("freecell", 99.998881);
    same("bakers-game", 75.053);
    same("eight-off", 99.8805);
    same("seahaven-towers", 89.332);
    SHARES.put(
        "forecell",
        new Published(
            85.617, game -> game.changed(game.name(), rules -> rules.without(Extra.TAKE_BACK))));
    same("golf", 45.109);
    same("black-hole", 86.944);
    SHARES.put("canfield", new Published(71.245, SolvitaireCanfield::of));
    same("beleaguered-castle", 68.170);
    same("streets-and-alleys", 51.187);
    SHARES.put(
        "fan",
        new Published(
            48.776, game -> game.changed(game.name(), rules -> rules.deal("t1..18*2 t1..16"))));
    same("king-albert", 68.542);
    same("accordion", 99.99948);
  }

  private PublishedSharesBenchmark() {}

  private static void same(String id, double percent) {
    SHARES.put(id, new Published(percent, game -> game));
  }

  /** Runs the benchmark. */
  public static void main(String[] args) {
    int deals = Integer.getInteger("bench.deals", Boolean.getBoolean("bench.full") ? 2_000 : 50);
    long budget = Long.getLong("bench.nodes", 300_000);
    for (String id : SolvedGame.chosen(List.copyOf(SHARES.keySet()))) {
      Published published = SHARES.get(id);
      SolvedGame game = published.change().apply(SolvedGame.named(id).asInPysol());
      Solver solver = game.solver();
      Rng rng = Rng.of(SEED);
      int wins = 0;
      int unknown = 0;
      for (int deal = 0; deal < deals; deal++) {
        Verdict verdict = solver.verdict(game.shuffled(rng), budget, Progress.NONE);
        wins += verdict == Verdict.WIN ? 1 : 0;
        unknown += verdict == Verdict.UNKNOWN ? 1 : 0;
      }
      double percent = published.percent();
      double margin = 1.96 * Math.sqrt(percent * (100 - percent) / deals);
      boolean agrees =
          100.0 * wins / deals - margin <= percent
              && percent <= 100.0 * (wins + unknown) / deals + margin;
      System.out.printf(
          "%-19s won %6.2f%%, unknown %5.2f%% of %d; published %.3f%% +- %.2f: %s%n",
          id,
          100.0 * wins / deals,
          100.0 * unknown / deals,
          deals,
          percent,
          margin,
          agrees ? "agrees" : "DIFFERS");
    }
  }
}
