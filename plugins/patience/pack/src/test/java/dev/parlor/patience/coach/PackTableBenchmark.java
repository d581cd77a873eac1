package dev.parlor.patience.coach;

import dev.parlor.api.Coach;
import dev.parlor.api.History;
import dev.parlor.api.Progress;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.coach.CombinedSolver;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.solver.Solution;
import dev.parlor.patience.kit.solver.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Measures every game of the pack: the share of shuffles that is proven winnable or left unknown,
 * how often hints win, and the waits for a deal and a hint, beside their budgets. With {@code
 * -Dbench.full=true} it takes the published samples and rewrites the rows of the docs' table, for
 * all games or those whose ids match {@code -Dbench.games=REGEX}.
 */
public final class PackTableBenchmark {
  private static final Path PAGE = Path.of("docs/patience-odds.md");
  private static final boolean FULL = Boolean.getBoolean("bench.full");
  private static final int DIVISOR = FULL ? 1 : 20;

  /** No seed from here on was used in tuning. */
  private static final long FIRST_SEED = 9_000_000;

  private static final long NODES_PER_SHUFFLE = 1_000_000;

  /** A game gets shuffles until it has had so many, or has used so many nodes. */
  private static final int MOST_SHUFFLES = 300;

  private static final long MOST_NODES = 15_000_000;

  private PackTableBenchmark() {}

  public static void main(String[] args) throws IOException {
    List<CoachedGame> games = new ArrayList<>();
    for (CoachedGame game : CoachedGame.all()) {
      if (game.id().equals("spider")) {
        games.add(game.named("Spider, one suit"));
        games.add(game.with("suits", "2").named("Spider, two suits"));
        games.add(game.with("suits", "4").named("Spider, four suits"));
      } else {
        games.add(game.id().equals("pyramid") ? game.with("winnable", "true") : game);
      }
    }
    games.removeIf(game -> !game.id().matches(System.getProperty("bench.games", ".*")));
    for (CoachedGame game : games) {
      String row = "| " + game.name() + " | " + shares(game) + " | " + hints(game) + " |";
      System.out.println(row);
      if (FULL) {
        replaceRow("| " + game.name() + " |", row);
      }
    }
  }

  private static String shares(CoachedGame game) {
    CoachedGame shuffled = game.with("winnable", "false");
    CombinedSolver solver = new CombinedSolver(game.game(), game.game().rules(game.options()));
    int won = 0;
    int unknown = 0;
    int count = 0;
    for (long nodes = 0; count < MOST_SHUFFLES / DIVISOR && nodes < MOST_NODES / DIVISOR; count++) {
      Table table = shuffled.dealt(FIRST_SEED + count).current();
      Solution solution = solver.decide(table, NODES_PER_SHUFFLE, Progress.NONE);
      won += solution.verdict() == Verdict.WIN ? 1 : 0;
      unknown += solution.verdict() == Verdict.UNKNOWN ? 1 : 0;
      nodes += solution.nodes();
    }
    return count
        + " | "
        + Shares.of(won, count)
        + " | "
        + Math.round(100.0 * unknown / count)
        + "%";
  }

  private static String hints(CoachedGame game) {
    Rules rules = game.game().rules(game.options());
    int count = Integer.getInteger("bench.deals", (rules.packs() == 1 ? 60 : 20) / DIVISOR);
    CpuTimes deals = new CpuTimes();
    CpuTimes hints = new CpuTimes();
    int won = 0;
    for (int i = -1; i < count; i++) {
      // The first game only warms up the compiler.
      CpuTimes dealTimes = i < 0 ? new CpuTimes() : deals;
      CpuTimes hintTimes = i < 0 ? new CpuTimes() : hints;
      long seed = FIRST_SEED + i;
      Coach<Table> coach = game.coach();
      History<Table> end =
          game.follow(
              game.dealt(dealTimes.of(() -> game.deal(seed))),
              history -> hintTimes.of(() -> coach.hint(history, Progress.NONE)));
      won += i >= 0 && game.isWon(end) ? 1 : 0;
    }
    return String.format(
        "%s | %.0f | %.0f",
        Shares.of(won, count),
        Math.ceil(deals.percentileMillis(99)),
        Math.ceil(hints.percentileMillis(99)));
  }

  /** The table ends the page, so a new game's row is added last. */
  private static void replaceRow(String start, String row) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(PAGE));
    lines.replaceAll(line -> line.startsWith(start) ? row : line);
    if (!lines.contains(row)) {
      lines.add(row);
    }
    Files.writeString(PAGE, String.join("\n", lines) + "\n");
  }
}
