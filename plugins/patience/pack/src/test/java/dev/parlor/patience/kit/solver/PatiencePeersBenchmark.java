package dev.parlor.patience.kit.solver;

import dev.parlor.api.Progress;
import dev.parlor.api.table.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Solves PySol's deals from 1 with 1.5 million nodes each (0.8 in Canfield), or {@code
 * -Dbench.nodes=N}, replays the first lines, and sets the CPU time beside that of {@code
 * -Dpeer.solvitaire=PATH} and {@code -Dpeer.blackhole=PATH}. It takes 10 deals, or 200 with {@code
 * -Dbench.full=true}. A peer's answers are slow to get, so they are kept in the folder {@code
 * -Dpeer.answers=PATH}, if one is given.
 */
public final class PatiencePeersBenchmark {
  private static final int REPLAYED = 20;
  private static final Map<String, Peer> PEERS = new LinkedHashMap<>();

  static {
    PEERS.put("golf", Peer.blackHole("golf --queens-on-kings"));
    PEERS.put("black-hole", Peer.blackHole("black_hole --rank-reach-prune"));
    PEERS.put("all-in-a-row", Peer.blackHole("all_in_a_row --rank-reach-prune"));
    Stream.of(
            "bakers-game",
            "eight-off",
            "seahaven-towers",
            "simple-simon",
            "beleaguered-castle",
            "fan",
            "canfield",
            "king-albert")
        .forEach(id -> PEERS.put(id, Peer.solvitaire(id)));
  }

  private PatiencePeersBenchmark() {}

  /** Runs the benchmark. */
  public static void main(String[] args) throws IOException, InterruptedException {
    int deals = Boolean.getBoolean("bench.full") ? 200 : 10;
    for (String id : SolvedGame.chosen(List.copyOf(PEERS.keySet()))) {
      SolvedGame game = SolvedGame.named(id).asInPysol();
      run(id.equals("canfield") ? SolvitaireCanfield.of(game) : game, deals);
    }
  }

  private static void run(SolvedGame game, int deals) throws IOException, InterruptedException {
    List<Table> tables =
        IntStream.rangeClosed(1, deals).mapToObj(n -> game.numbered("pysol:" + n)).toList();
    Peer peer = PEERS.get(game.name());
    List<Peer.Answer> answers = peer.isGiven() ? answers(peer, game.name(), tables) : List.of();
    long budget = Long.getLong("bench.nodes", game.name().equals("canfield") ? 800_000 : 1_500_000);
    double before = cpuSeconds();
    Solver solver = game.solver();
    List<Solution> ours = new ArrayList<>();
    for (Table table : tables) {
      ours.add(solver.solve(table, budget, Progress.NONE));
    }
    double seconds = cpuSeconds() - before;
    for (int deal = 0; deal < deals; deal++) {
      if (ours.get(deal).verdict() == Verdict.WIN && deal < REPLAYED) {
        game.replay(tables.get(deal), ours.get(deal).moves());
      }
    }
    System.out.printf(
        "%-19s %3d of %d decided in %6.2f s, %,d nodes",
        game,
        ours.stream().filter(solution -> solution.verdict() != Verdict.UNKNOWN).count(),
        deals,
        seconds,
        ours.stream().mapToLong(Solution::nodes).sum());
    System.out.println(answers.isEmpty() ? "" : comparison(ours, seconds, answers));
  }

  private static String comparison(List<Solution> ours, double seconds, List<Peer.Answer> answers) {
    double theirs = answers.stream().mapToDouble(Peer.Answer::seconds).sum();
    List<String> differences = new ArrayList<>();
    int decided = 0;
    for (int deal = 0; deal < ours.size(); deal++) {
      Verdict our = ours.get(deal).verdict();
      Verdict their = answers.get(deal).verdict();
      decided += their == Verdict.UNKNOWN ? 0 : 1;
      if (our != their && our != Verdict.UNKNOWN && their != Verdict.UNKNOWN) {
        differences.add((deal + 1) + " is our " + our);
      }
    }
    return "; the peer %d in %.1f s; ratio %.3f; verdicts that differ: %s"
        .formatted(decided, theirs, seconds / theirs, differences);
  }

  private static List<Peer.Answer> answers(Peer peer, String id, List<Table> tables)
      throws IOException, InterruptedException {
    String folder = System.getProperty("peer.answers");
    Path kept = folder == null ? null : Path.of(folder, id + ".txt");
    List<Peer.Answer> answers = new ArrayList<>();
    if (kept != null && Files.exists(kept)) {
      for (String line : Files.readAllLines(kept)) {
        String[] fields = line.split(" ", -1);
        answers.add(new Peer.Answer(Verdict.valueOf(fields[0]), Double.parseDouble(fields[1])));
      }
    }
    while (answers.size() < tables.size()) {
      Peer.Answer answer = peer.solve(tables.get(answers.size()));
      answers.add(answer);
      if (kept != null) {
        String line = answer.verdict() + " " + answer.seconds() + "\n";
        Files.writeString(kept, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      }
    }
    return answers.subList(0, tables.size());
  }

  /** Counts the whole process, so the compiler and the collector too. */
  static double cpuSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1000.0;
  }
}
