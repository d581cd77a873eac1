package dev.parlor.patience.coach;

import dev.parlor.api.Coach;
import dev.parlor.api.Effort;
import dev.parlor.api.History;
import dev.parlor.api.Outlook;
import dev.parlor.api.Progress;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.coach.CombinedSolver;
import dev.parlor.patience.kit.solver.Solver;
import java.util.Arrays;
import java.util.List;

/**
 * Measures the Spider search beside its aims, and how the grades of deals go with the wins of
 * hints, or with the solver's work where hints always win. Arguments pick parts: spider, grades.
 */
public final class PatienceCoachBenchmark {
  private static final boolean FULL = Boolean.getBoolean("bench.full");

  /** No seed from here on was used in tuning. */
  private static final long FIRST_SEED = 9_500_000;

  private static final List<String> GRADED =
      List.of("spider suits=2", "freecell", "pyramid", "tripeaks", "golf", "yukon", "canfield");

  private PatienceCoachBenchmark() {}

  public static void main(String[] args) {
    List<String> parts = List.of(args.length == 0 ? new String[] {"spider", "grades"} : args);
    if (parts.contains("spider")) {
      solveSpider(1, 99);
      solveSpider(2, 95);
      solveSpider(4, 80);
    }
    if (parts.contains("grades")) {
      for (String setup : GRADED) {
        for (String grade : List.of("easy", "medium", "hard")) {
          playGrade(setup + " winnable=true difficulty=" + grade);
        }
      }
    }
  }

  /** Every winning line is played on the game's own rules. */
  private static void solveSpider(int suits, int aim) {
    CoachedGame game = CoachedGame.of("spider winnable=false suits=" + suits);
    Coach<Table> coach = game.coach();
    int count = FULL ? 100 : 10;
    CpuTimes times = new CpuTimes();
    int won = 0;
    for (int i = 0; i < count; i++) {
      History<Table> history = game.dealt(FIRST_SEED + i);
      Table start = history.current();
      Outlook outlook = times.of(() -> coach.outlook(start, Effort.THOROUGH, Progress.NONE));
      for (String move : outlook.line()) {
        history = game.then(history, move);
      }
      if (outlook.isWinnable() != game.isWon(history)) {
        throw new AssertionError("The line does not win seed " + (FIRST_SEED + i));
      }
      won += outlook.isWinnable() ? 1 : 0;
    }
    System.out.printf(
        "Spider with %d suits: %d of %d won (aim %d%%); mean %.0f ms (aim 5000), slowest %.0f ms%n",
        suits, won, count, aim, times.meanMillis(), times.percentileMillis(100));
  }

  private static void playGrade(String setup) {
    CoachedGame game = CoachedGame.of(setup);
    CombinedSolver solver = new CombinedSolver(game.game(), game.game().rules(game.options()));
    int count = FULL ? 60 : 5;
    CpuTimes deals = new CpuTimes();
    long[] nodes = new long[count];
    int won = 0;
    game.deal(0);
    for (int i = 0; i < count; i++) {
      long seed = FIRST_SEED + i;
      History<Table> start = game.dealt(deals.of(() -> game.deal(seed)));
      nodes[i] = solver.decide(start.current(), Solver.QUICK, Progress.NONE).nodes();
      Coach<Table> coach = game.coach();
      won += game.isWon(game.follow(start, history -> coach.hint(history, Progress.NONE))) ? 1 : 0;
    }
    Arrays.sort(nodes);
    System.out.printf(
        "%-48s hints win %s of %d; median %d nodes; a deal takes %.0f ms, slowest %.0f%n",
        setup,
        Shares.of(won, count),
        count,
        nodes[count / 2],
        deals.meanMillis(),
        deals.percentileMillis(100));
  }
}
