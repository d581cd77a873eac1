package dev.parlor.dist;

import dev.parlor.api.CardGame;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.match.MatchStore;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.stats.Statistics;
import dev.parlor.app.store.CheckedLines;
import dev.parlor.app.store.DataFolder;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Resuming a long match, and starting and counting with a long history, beside an empty folder. */
public final class SavesBenchmark {
  private static final int MOVES = 10_000;
  private static final int MATCHES = 100_000;
  private static final int ROUNDS = 7;

  private SavesBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("parlor-saves");
    try {
      Path fresh = scratch.resolve("fresh");
      Path longMatch = scratch.resolve("long");
      Path history = scratch.resolve("history");
      play(fresh, 1);
      play(longMatch, MOVES);
      play(history, 1);
      fill(history);
      String[] resume = {"play", "klondike", "--resume", "--json"};
      compare("Resume 10,000 moves", longMatch, "1 move", fresh, resume);
      compare("Start and resume with 100,000 past matches", history, "none", fresh, resume);
      compare("Statistics of 100,000 matches", history, "none", fresh, "stats");
      try (Catalog catalog = catalog(history)) {
        long start = System.nanoTime();
        Statistics statistics =
            new Statistics(
                new MatchStore(new DataFolder(history)).results().all(),
                id -> catalog.find(id).map(InstalledGame::info));
        System.out.printf(
            Locale.ROOT,
            "Reading and summing %,d results, first time in a running JVM: %d ms%n",
            statistics.total("klondike").played(),
            (System.nanoTime() - start) / 1_000_000);
      }
    } finally {
      try (Stream<Path> files = Files.walk(scratch)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  private static Catalog catalog(Path home) {
    Catalog catalog = new Catalog(new DataFolder(home), ParlorProcess.BUILT);
    catalog.load();
    return catalog;
  }

  private static void play(Path home, int moves) {
    try (Catalog catalog = catalog(home)) {
      play(catalog.require("klondike").game(), new DataFolder(home), moves);
    }
  }

  private static <S> void play(CardGame<S> game, DataFolder data, int moves) {
    Rng rng = Rng.of(1);
    MatchSetup<S> setup = MatchSetup.random(game, Map.of("winnable", "false")).withSeed(1);
    try (Match<S> match = new MatchStore(data).start(setup, Progress.NONE)) {
      while (match.played() < moves) {
        List<String> legal = new ArrayList<>();
        game.moves(match.state()).forEach(legal::add);
        match.commit(match.turn(legal.get(rng.nextInt(legal.size()))));
        if (match.status().isEnded()) {
          match.undo();
        }
      }
    }
    data.diskTasks().flush();
  }

  /** Adds the results, and a file for each journal, over ten years. */
  private static void fill(Path home) throws IOException {
    Rng rng = Rng.of(2);
    try (Writer results = Files.newBufferedWriter(home.resolve("results-1.tsv"))) {
      for (int i = 0; i < MATCHES; i++) {
        int month = i * 120 / MATCHES;
        String shelf = String.format(Locale.ROOT, "%d-%02d", 2016 + month / 12, 1 + month % 12);
        String id = String.format(Locale.ROOT, "%s01-120000-%08x", shelf.replace("-", ""), i);
        Path folder = Files.createDirectories(home.resolve("matches/past").resolve(shelf));
        Files.createFile(folder.resolve(id + ".klondike.parlor"));
        results.write(
            CheckedLines.withChecksum(
                String.join(
                    "\t",
                    id,
                    "klondike",
                    String.valueOf(1_451_606_400_000L + 3_155_760L * i),
                    rng.nextInt(3) == 0 ? "WON" : "REPLACED",
                    String.valueOf(60_000 + rng.nextInt(600_000)),
                    String.valueOf(rng.nextInt(200)),
                    String.valueOf(rng.nextInt(700)),
                    rng.nextInt(5) == 0 ? "HINT" : "",
                    "draw=" + (1 + 2 * rng.nextInt(2)) + ",winnable=true,scoring=standard",
                    "Stock=0,Pass=" + rng.nextInt(9))));
      }
    }
  }

  /** Times whole processes, turn about, and prints the medians. */
  private static void compare(String what, Path home, String base, Path baseline, String... command)
      throws IOException, InterruptedException {
    long[] ours = new long[ROUNDS];
    long[] theirs = new long[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      ours[round] = millis(home, command);
      theirs[round] = millis(baseline, command);
    }
    Arrays.sort(ours);
    Arrays.sort(theirs);
    long a = ours[ROUNDS / 2];
    long b = theirs[ROUNDS / 2];
    System.out.printf(
        Locale.ROOT, "%s: %d ms; with %s: %d ms; %.2fx%n", what, a, base, b, (double) a / b);
  }

  private static long millis(Path home, String... command)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    ParlorProcess.Result ran = new ParlorProcess(home).run("", command);
    if (ran.status() != 0 || !ran.err().isEmpty()) {
      throw new IOException(ran.err());
    }
    return (System.nanoTime() - start) / 1_000_000;
  }
}
