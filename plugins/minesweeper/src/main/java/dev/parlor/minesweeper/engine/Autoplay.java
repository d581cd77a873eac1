package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.minesweeper.engine.Deduction.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Plays classic games on {@link Advice}. The first click, in the top left corner, is safe but need
 * not open an area. Safe cells are opened as soon as they are proved; in whatever order that
 * happens, it leads to the same position, and so to the same guess as the advice gives.
 */
public final class Autoplay {
  /** Games between two reports of progress, on a board of the expert size. */
  private static final int BATCH_CELLS = 480 * 256;

  private Autoplay() {}

  /**
   * How a game went.
   *
   * @param mines the mined cells
   * @param guesses the cells that were guessed after the first click, in order
   */
  public record PlayedGame(BitSet mines, List<Integer> guesses, boolean won) {}

  /** Lays a random board and plays it. */
  public static PlayedGame play(int width, int height, int mines, long seed, Progress progress) {
    if (width < 1 || height < 1 || mines < 0 || mines >= Math.multiplyExact(width, height)) {
      throw new IllegalArgumentException("not a board: " + width + "x" + height + "x" + mines);
    }
    PaddedGrid grid = new PaddedGrid(width, height);
    CellStates known = new CellStates(grid, mines);
    int[] spots = known.spotsThatAre(CellStates.UNKNOWN);
    MutableMines field = new MutableMines(grid);
    field.scatter(mines, Arrays.copyOfRange(spots, 1, spots.length), Rng.of(seed));
    Solver solver = new Solver(known, field);
    List<Integer> guesses = new ArrayList<>();
    int next = spots[0];
    while (next >= 0 && !field.isMine(next)) {
      solver.settle(next, CellStates.SAFE);
      next = nextGuess(solver, progress);
      if (next >= 0) {
        guesses.add(grid.cell(next));
      }
    }
    return new PlayedGame(field.minedCells(), List.copyOf(guesses), next < 0);
  }

  /** Opens all that can be proved safe, and returns the spot to guess, or -1 if the game is won. */
  static int nextGuess(Solver solver, Progress progress) {
    CellStates known = solver.sweeper().known;
    while (true) {
      solver.run(Kind.TWO_NUMBERS);
      int safeLeft = known.unknownCells() - known.minesLeft();
      if (safeLeft == 0) {
        return -1;
      }
      LayoutCount layoutCount = Certainties.prove(solver, progress);
      if (known.unknownCells() - known.minesLeft() == safeLeft) {
        return known.grid.spot(GuessChooser.best(known, layoutCount, progress).cell());
      }
    }
  }

  /**
   * Plays many games and counts the wins, which do not depend on the number of threads.
   *
   * @param parallel whether to use every core; {@code progress} must then be safe to poll from any
   *     thread, but is only reported to from the calling one
   */
  public static int wins(
      int width, int height, int mines, int games, long seed, boolean parallel, Progress progress) {
    Rng seeds = Rng.of(seed);
    int batch = Math.max(4, BATCH_CELLS / Math.max(480, width * height));
    int won = 0;
    for (int played = 0; played < games; ) {
      long[] batchSeeds = new long[Math.min(batch, games - played)];
      Arrays.setAll(batchSeeds, i -> seeds.nextLong());
      IntStream indexes = IntStream.range(0, batchSeeds.length);
      won +=
          (parallel ? indexes.parallel() : indexes)
              .map(i -> play(width, height, mines, batchSeeds[i], progress).won() ? 1 : 0)
              .sum();
      played += batchSeeds.length;
      progress.checkCancelled();
      progress.report((double) played / games);
    }
    return won;
  }
}
