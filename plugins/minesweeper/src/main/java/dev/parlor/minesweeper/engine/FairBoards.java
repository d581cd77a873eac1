package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.minesweeper.engine.Deduction.Kind;
import java.util.BitSet;
import java.util.Optional;

/**
 * Lays boards that can be cleared from one start cell without a guess.
 *
 * <p>A solver plays a random board, and wherever it is stuck, {@link BoardRepairs} moves mines so
 * that it can go on. A repair may spoil an earlier deduction, so the board is played again from the
 * start, and is accepted only after a pass that needed no repair.
 */
public final class FairBoards {
  /** Passes over one layout that may fail to beat its best before it is dropped. */
  private static final int PATIENCE = 12;

  private static final int DROPS_BEFORE_PACKING = 8;

  /** Fair boards that are turned down for being easier than asked. */
  private static final int EASY_BOARDS = 60;

  /** With fewer mines, so few boards are hard that a player would soon know them all. */
  private static final int FEWEST_MINES_TO_CHOOSE = 10;

  private static final int MOST_CELLS_TO_CHOOSE = 2_500;

  /** The mine count is a deduction for the end of the game, when this few cells are unknown. */
  private static final int COUNTABLE_CELLS = 40;

  private final PaddedGrid grid;
  private final int mines;
  private final int start;
  private final Kind hardest;
  private final Rng rng;
  private final Progress progress;
  private final MutableMines field;
  private final CellStates known;
  private final Solver solver;
  private final BoardRepairs repairs;
  private final long workLimit;
  private long solvingWork;
  private int dropped;
  private int passes;

  /**
   * A board that needs no guess.
   *
   * @param mines the mined cells
   * @param needs the hardest kind of deduction that clearing it took
   */
  public record FairBoard(BitSet mines, Kind needs) {}

  private FairBoards(
      PaddedGrid grid, int mines, int start, Kind hardest, Rng rng, Progress progress) {
    this.grid = grid;
    this.mines = mines;
    this.start = start;
    this.hardest = hardest;
    this.rng = rng;
    this.progress = progress;
    field = new MutableMines(grid);
    known = new CellStates(grid, mines);
    solver = new Solver(known, field);
    repairs = new BoardRepairs(solver, field, start, rng);
    workLimit = 3_000_000 + 60L * grid.cells();
  }

  /**
   * Lays a board whose start cell opens an area, or is the only safe cell.
   *
   * @param hardest the hardest deduction allowed. With at least 10 mines and at most 2,500 cells, a
   *     board that really needs it is preferred.
   * @return nothing if no such board was found within the work limit
   */
  public static Optional<FairBoard> generate(
      int width, int height, int mines, int startCell, Kind hardest, Rng rng, Progress progress) {
    int cells = Math.multiplyExact(width, height);
    if (width < 1 || mines < 0 || mines >= cells || startCell < 0 || startCell >= cells) {
      throw new IllegalArgumentException(width + "x" + height + "x" + mines + " from " + startCell);
    }
    if (mines == cells - 1) {
      BitSet allOthers = new BitSet();
      allOthers.set(0, cells);
      allOthers.clear(startCell);
      return Optional.of(new FairBoard(allOthers, Kind.ONE_NUMBER));
    }
    PaddedGrid grid = new PaddedGrid(width, height);
    return new FairBoards(grid, mines, grid.spot(startCell), hardest, rng, progress).search();
  }

  private Optional<FairBoard> search() {
    int[] allowed = repairs.movableSpots();
    if (mines > allowed.length) {
      return Optional.empty();
    }
    boolean choosy = mines >= FEWEST_MINES_TO_CHOOSE && grid.cells() <= MOST_CELLS_TO_CHOOSE;
    int refusalsLeft = choosy ? EASY_BOARDS : 0;
    FairBoard best = null;
    while (hasWorkLeft()) {
      field.scatter(mines, allowed, rng);
      if (repairUntilFair()) {
        if (best == null || solver.hardestUsed().compareTo(best.needs()) > 0) {
          best = new FairBoard(field.minedCells(), solver.hardestUsed());
        }
        if (best.needs() == hardest || refusalsLeft-- == 0) {
          break;
        }
      } else {
        dropped++;
      }
    }
    return Optional.ofNullable(best);
  }

  private boolean repairUntilFair() {
    int fewest = Integer.MAX_VALUE;
    for (int stalled = 0; stalled < PATIENCE && hasWorkLeft(); stalled++) {
      int repaired = play();
      passes++;
      if (repaired <= 0) {
        return repaired == 0;
      }
      if (repaired < fewest) {
        fewest = repaired;
        stalled = 0;
      }
    }
    return false;
  }

  /** Plays the board from the start, and returns the number of repairs, or -1 on giving up. */
  private int play() {
    report(0);
    solvingWork += grid.cells() + 50;
    solver.reset(mines);
    repairs.restart();
    solver.limitGroups(new WorkBudget(WorkBudget.FULL + 2_000L * grid.cells(), progress));
    solver.settle(start, CellStates.SAFE);
    int repaired = 0;
    while (true) {
      solver.run(hardest);
      if (known.unknownCells() == known.minesLeft()) {
        return repaired;
      }
      if (hardest == Kind.MINE_COUNT && countProvesMore()) {
        continue;
      }
      if (!hasWorkLeft()
          || repaired > grid.cells()
          || !repairs.unstick(dropped >= DROPS_BEFORE_PACKING)) {
        return -1;
      }
      if (++repaired % 256 == 0) {
        report(1 - (double) known.unknownCells() / grid.cells());
      }
    }
  }

  private boolean hasWorkLeft() {
    return solvingWork + repairs.work() < workLimit;
  }

  private boolean countProvesMore() {
    if (known.unknownCells() > COUNTABLE_CELLS) {
      return false;
    }
    solvingWork += grid.cells() / 8 + 50;
    try {
      return solver.settleCertain(
          LayoutCount.take(solver.sweeper(), new WorkBudget(WorkBudget.BRIEF, progress)));
    } catch (WorkBudget.Exceeded exceeded) {
      return false;
    }
  }

  /** The number of passes is not known ahead, so each covers a share of what is left. */
  private void report(double ofThisPass) {
    progress.checkCancelled();
    progress.report(1 - Math.pow(0.7, passes + ofThisPass));
  }
}
