package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.minesweeper.engine.Deduction.Kind;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * CPU time for a no-guess board from a random start cell, beside Tatham's Mines. {@code
 * -Dpeer.tatham} names its program.
 */
public final class FairBoardsBenchmark {
  private FairBoardsBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    int scale = BenchmarkTimer.FULL ? 10 : 1;
    String tatham = System.getProperty("peer.tatham");
    int[][] cases = {{30, 16, 99, 1000}, {30, 16, 170, 100}, {100, 100, 2000, 20}};
    for (int[] size : cases) {
      double theirs = tatham == null ? 0 : tathamMillis(tatham, size, size[3] * scale);
      measure(size, Kind.TWO_NUMBERS, 10 * size[3] * scale, theirs);
      for (Kind kind : List.of(Kind.ONE_NUMBER, Kind.GROUP, Kind.MINE_COUNT)) {
        measure(size, kind, size[3] * scale / 2, theirs);
      }
    }
    for (Kind kind : Kind.values()) {
      measure(new int[] {1000, 1000, 206_250}, kind, scale, 0);
    }
  }

  private static void measure(int[] size, Kind kind, int boards, double theirs) {
    Rng rng = Rng.of(1);
    int asHard = 0;
    double start = BenchmarkTimer.processMillis();
    for (int i = 0; i < boards; i++) {
      int cell = rng.nextInt(size[0] * size[1]);
      FairBoards.FairBoard board =
          FairBoards.generate(size[0], size[1], size[2], cell, kind, rng, Progress.NONE)
              .orElseThrow();
      asHard += board.needs() == kind ? 1 : 0;
    }
    double ours = (BenchmarkTimer.processMillis() - start) / boards;
    System.out.printf(
        "%dx%d/%d %-11s %8.2f ms, needed by %3d%%%s%n",
        size[0],
        size[1],
        size[2],
        kind,
        ours,
        100 * asHard / boards,
        theirs == 0 ? "" : "; Tatham %.1f ms, ratio %.3f".formatted(theirs, ours / theirs));
  }

  /** The shell's {@code times} ends with the user and system time of its children. */
  private static double tathamMillis(String program, int[] size, int boards)
      throws IOException, InterruptedException {
    String script = "\"$0\" --generate \"$1\" \"$2\" >/dev/null && LC_ALL=C times";
    String params = "%dx%dn%d#1".formatted(size[0], size[1], size[2]);
    List<String> lines =
        BenchmarkTimer.output(List.of("sh", "-c", script, program, "" + boards, params));
    Matcher time = Pattern.compile("(\\d+)m([\\d.]+)s").matcher(lines.get(lines.size() - 1));
    double seconds = 0;
    while (time.find()) {
      seconds += 60 * Integer.parseInt(time.group(1)) + Double.parseDouble(time.group(2));
    }
    return 1000 * seconds / boards;
  }
}
