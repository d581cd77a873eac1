package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * CPU time for the exact odds of a position, beside JSMinesweeper's probability engine under Node.
 * {@code -Dpeer.jsminesweeper} names its checkout, and {@code -Dbench.positions} a folder of
 * further {@code .mine} files. Both sides warm up on every position, then take the median of some
 * runs.
 */
public final class OddsBenchmark {
  private static final int RUNS = 5;

  /**
   * Loads the peer's browser scripts, and prints its milliseconds for each position given. As in
   * its own play, the mines that one number proves are marked first, and that is not timed.
   */
  private static final String DRIVER =
      """
      const fs = require('fs'), vm = require('vm');
      const [root, runs, ...positions] = process.argv.slice(1);
      for (const name of ['Utility/PrimeSieve', 'Utility/Binomial', 'client/Tile', 'client/Board',
          'client/solver_main', 'client/Brute_force', 'client/solver_probability_engine']) {
        vm.runInThisContext(fs.readFileSync(`${root}/Minesweeper/${name}.js`, 'utf8'));
      }
      const print = console.log;
      console.log = () => {};
      globalThis.analysisMode = false;
      globalThis.binomialCache = new BinomialCache(5000, 500, new Binomial(65000, 500));
      function millis(text) {
        const [size, ...rows] = text.split('\\n');
        const [width, height, mines] = size.split('x').map(Number);
        const board = new Board(1, width, height, mines, 0, 'safe');
        [...rows.join('')].forEach((mark, i) => mark == 'H' || board.getTile(i).setValue(+mark));
        for (const tile of board.tiles.filter(tile => !tile.isCovered())) {
          const covered = board.getAdjacent(tile).filter(t => t.isCovered());
          if (covered.length == tile.getValue()) covered.forEach(t => t.setFoundBomb());
        }
        const unknown = tile => tile.isCovered() && !tile.isSolverFoundBomb();
        const left = mines - board.tiles.filter(tile => tile.isSolverFoundBomb()).length;
        const hidden = board.tiles.filter(unknown);
        const numbers = board.tiles.filter(
            tile => !tile.isCovered() && board.getAdjacent(tile).some(unknown));
        const frontier = hidden.filter(tile => board.getAdjacent(tile).some(t => !t.isCovered()));
        const start = process.cpuUsage();
        const engine = new ProbabilityEngine(board, numbers, frontier, hidden.length, left,
            {playStyle: PLAY_STYLE_NOFLAGS, verbose: false, fullProbability: true});
        engine.process();
        const used = process.cpuUsage(start);
        if (!(engine.finalSolutionsCount > 0)) throw new Error('no layout for ' + text);
        return (used.user + used.system) / 1000;
      }
      positions.forEach(millis);
      for (const text of positions) {
        print(Array.from({length: runs}, () => millis(text)).sort((a, b) => a - b)[runs >> 1]);
      }
      """;

  private OddsBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Map<String, Position> positions = positions();
    for (int i = 0; i < 100; i++) {
      positions.values().forEach(OddsBenchmark::millis);
    }
    String peer = System.getProperty("peer.jsminesweeper");
    List<String> theirs = List.of();
    if (peer != null) {
      List<String> command = new ArrayList<>(List.of("node", "-e", DRIVER, peer, "" + RUNS));
      positions.values().forEach(position -> command.add(position.toString()));
      theirs = BenchmarkTimer.output(command);
    }
    int index = 0;
    for (Map.Entry<String, Position> entry : positions.entrySet()) {
      double[] runs = new double[RUNS];
      Arrays.setAll(runs, run -> millis(entry.getValue()));
      Arrays.sort(runs);
      System.out.printf("%-24s %7.3f ms", entry.getKey(), runs[RUNS / 2]);
      if (peer != null) {
        double millis = Double.parseDouble(theirs.get(index++));
        System.out.printf("; JSMinesweeper %8.2f ms, ratio %.3f", millis, runs[RUNS / 2] / millis);
      }
      System.out.println();
    }
  }

  private static double millis(Position position) {
    double start = BenchmarkTimer.threadMillis();
    if (!(Odds.of(position, Progress.NONE) instanceof Odds.Exact)) {
      throw new IllegalStateException("no odds for " + position);
    }
    return BenchmarkTimer.threadMillis() - start;
  }

  private static Map<String, Position> positions() throws IOException {
    Map<String, Position> positions = new LinkedHashMap<>();
    Rng rng = Rng.of(1);
    for (int i = 1; i <= 4; i++) {
      positions.put("expert, stuck " + i, stuck(30, 16, 99, rng));
    }
    for (int i = 1; i <= 2; i++) {
      positions.put(
          "expert, scattered " + i,
          PlainGame.random(30, 16, 99, rng).openAtRandom(30, rng).position());
    }
    positions.put("100x100/2000, stuck", stuck(100, 100, 2000, rng));
    String folder = System.getProperty("bench.positions");
    if (folder != null) {
      try (Stream<Path> files = Files.list(Path.of(folder))) {
        for (Path file : files.filter(f -> f.toString().endsWith(".mine")).sorted().toList()) {
          List<String> lines = Files.readAllLines(file);
          int mines = Integer.parseInt(lines.get(0).replaceAll(".*x", ""));
          String rows = String.join("/", lines.subList(1, lines.size()));
          positions.put(file.getFileName().toString(), PlainGame.position(mines, rows));
        }
      }
    }
    return positions;
  }

  /** A position that needs a guess, with at least a quarter of its cells open. */
  private static Position stuck(int width, int height, int mines, Rng rng) {
    while (true) {
      PlainGame game = PlainGame.random(width, height, mines, rng).openAtRandom(4, rng);
      if (game.followSafeAdvice() instanceof Advice.Guess
          && game.open.cardinality() > width * height / 4) {
        return game.position();
      }
    }
  }
}
