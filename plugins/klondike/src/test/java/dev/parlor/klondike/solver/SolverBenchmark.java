package dev.parlor.klondike.solver;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Solves seeded random deals on one thread, with lines, and prints the winnable share beside Blake
 * and Gent's. With {@code -Dpeer.lonelybot=PATH} (its {@code lonecli}) it also compares verdicts
 * and CPU time. It takes 200 deals of each draw, or 10,000 with {@code -Dbench.full=true}, or any
 * number with {@code -Dbench.deals=N}.
 */
public final class SolverBenchmark {
  /** lonelybot takes about a tenth of a second a deal, so it gets only the first deals. */
  private static final int MOST_PEER_DEALS = 1_000;

  private final Solver solver = new Solver();
  private final int draw;
  private final List<int[]> decks;
  private final List<Solution> solutions = new ArrayList<>();

  private SolverBenchmark(int draw, int deals) {
    this.draw = draw;
    Rng rng = Rng.of(draw);
    decks = Stream.generate(() -> RandomGames.deck(rng)).limit(deals).toList();
  }

  /** Runs the benchmark. */
  public static void main(String[] args) throws IOException, InterruptedException {
    int deals = Integer.getInteger("bench.deals", Boolean.getBoolean("bench.full") ? 10_000 : 200);
    new SolverBenchmark(3, deals).run(81.945);
    new SolverBenchmark(1, deals).run(90.480);
  }

  private void run(double publishedShare) throws IOException, InterruptedException {
    int peerDeals = Math.min(decks.size(), MOST_PEER_DEALS);
    double peerShareSeconds = solve(decks.subList(0, peerDeals));
    double seconds = peerShareSeconds + solve(decks.subList(peerDeals, decks.size()));
    System.out.printf("Klondike draw %d, %d deals: %.1f s of CPU%n", draw, decks.size(), seconds);
    printShare(publishedShare);
    printEffort();
    String peer = System.getProperty("peer.lonelybot");
    if (peer != null) {
      compare(Lonelybot.solve(peer, decks.subList(0, peerDeals), draw), peerShareSeconds);
    }
  }

  /** Returns the CPU seconds of the whole process, so the compiler and the collector count too. */
  private double solve(List<int[]> batch) {
    double before = cpuSeconds();
    for (int[] deck : batch) {
      Position position = Position.deal(deck, draw, Position.UNLIMITED);
      solutions.add(solver.solve(position, Solver.DEFAULT_BUDGET, Progress.NONE));
    }
    return cpuSeconds() - before;
  }

  private void printShare(double published) {
    long wins = count(Verdict.WIN);
    double margin = 1.96 * Math.sqrt(published * (100 - published) / decks.size());
    System.out.printf(
        "  winnable %.2f%%, against %.3f%% +- %.2f (95%% of samples of this size); %d unknown%n",
        100.0 * wins / decks.size(), published, margin, count(Verdict.UNKNOWN));
  }

  private void printEffort() {
    List<Long> nodes = new ArrayList<>();
    List<Integer> lengths = new ArrayList<>();
    for (int deal = 0; deal < decks.size(); deal++) {
      Solution solution = solutions.get(deal);
      nodes.add(solution.nodes());
      if (solution.verdict() == Verdict.WIN) {
        PlainGame game = PlainGame.deal(decks.get(deal), draw, Position.UNLIMITED);
        LineChecker.checkWins(game, solution.moves());
        lengths.add(solution.moves().size());
      }
    }
    Collections.sort(nodes);
    Collections.sort(lengths);
    System.out.printf(
        "  nodes: median %d, 99th percentile %d, most %d; median line %d moves%n",
        nodes.get(nodes.size() / 2),
        nodes.get(nodes.size() * 99 / 100),
        nodes.get(nodes.size() - 1),
        lengths.get(lengths.size() / 2));
  }

  private void compare(Lonelybot.Run peer, double seconds) {
    for (int deal = 0; deal < peer.verdicts().size(); deal++) {
      Verdict ours = solutions.get(deal).verdict();
      if (ours != Verdict.UNKNOWN && ours != peer.verdicts().get(deal)) {
        throw new AssertionError("lonelybot disagrees on deal " + deal + " of draw " + draw);
      }
    }
    System.out.printf(
        "  first %d deals: %.1f s against lonelybot's %.1f s, a ratio of %.3f; verdicts agree%n",
        peer.verdicts().size(), seconds, peer.cpuSeconds(), seconds / peer.cpuSeconds());
  }

  private long count(Verdict verdict) {
    return solutions.stream().filter(solution -> solution.verdict() == verdict).count();
  }

  private static double cpuSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1000.0;
  }
}
