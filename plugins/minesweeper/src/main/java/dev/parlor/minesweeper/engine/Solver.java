package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.minesweeper.engine.Deduction.Kind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Settles every cell that deductions can settle, always by the simplest rule that applies. Each
 * rule has a queue. A number passes through the queues in turn, and returns to the first whenever a
 * neighbour is settled, so the work follows the changes and not the size of the board.
 */
final class Solver {
  /** The most numbers in a group that is tried without the rest of its component. */
  static final int GROUP_SIZE = 32;

  private static final int SINGLE = 0;
  private static final int PAIR = 1;
  private static final int GROUP = 2;
  private static final int STUCK = 3;

  private final CellStates known;
  private final PaddedGrid grid;
  private final @Nullable MutableMines field;
  private final LayoutGraphBuilder sweeper;
  private final IntStack[] lines = {new IntStack(), new IntStack(), new IntStack(), new IntStack()};

  /** For each spot, one bit for each queue that it is in. */
  private final byte[] waiting;

  private Kind hardestUsed = Kind.ONE_NUMBER;
  private WorkBudget groupBudget = new WorkBudget(WorkBudget.FULL, Progress.NONE);

  /**
   * Makes a solver that has no number queued yet.
   *
   * @param field if given, a cell is opened as soon as it is proved safe
   */
  Solver(CellStates known, @Nullable MutableMines field) {
    this.known = known;
    this.field = field;
    grid = known.grid;
    sweeper = new LayoutGraphBuilder(known);
    waiting = new byte[grid.spots];
  }

  /** Settles what the rules of one and two numbers prove, opening nothing. */
  static Solver afterLocalRules(CellStates known) {
    Solver solver = new Solver(known, null);
    for (int clue : known.clues()) {
      solver.enqueue(SINGLE, clue);
    }
    solver.run(Kind.TWO_NUMBERS);
    return solver;
  }

  LayoutGraphBuilder sweeper() {
    return sweeper;
  }

  Kind hardestUsed() {
    return hardestUsed;
  }

  /** Starts again with every cell unknown. */
  void reset(int mines) {
    known.reset(mines);
    Arrays.fill(waiting, (byte) 0);
    for (IntStack line : lines) {
      line.clear();
    }
    hardestUsed = Kind.ONE_NUMBER;
  }

  void settle(int spot, byte verdict) {
    known.settle(spot, verdict);
    if (verdict == CellStates.SAFE && field != null) {
      known.show(spot, field.number(spot));
      enqueue(SINGLE, spot);
    }
    revisitAround(spot);
  }

  /** Puts the numbers around a changed spot back in the first queue. */
  void revisitAround(int spot) {
    for (int step : grid.around) {
      if (known.state(spot + step) == CellStates.OPEN) {
        enqueue(SINGLE, spot + step);
      }
    }
  }

  /** Applies the rules up to a kind, but never the mine count, until none proves any more. */
  void run(Kind hardest) {
    int lastLine = Math.min(hardest.ordinal(), GROUP);
    int line = SINGLE;
    while (line <= lastLine) {
      if (lines[line].isEmpty()) {
        line++;
        continue;
      }
      int number = lines[line].pop();
      if (!leave(line, number)) {
        continue;
      }
      boolean proved =
          line == SINGLE ? single(number) : known.isClue(number) && harder(line, number);
      if (proved) {
        line = SINGLE;
      } else if (known.isClue(number)) {
        enqueue(line == lastLine ? STUCK : line + 1, number);
      }
    }
  }

  /**
   * Settles every cell that a count of the layouts finds certain, and says whether there was one.
   */
  boolean settleCertain(LayoutCount layoutCount) {
    IntStack safe = new IntStack();
    IntStack mines = new IntStack();
    layoutCount.collectCertain(safe, mines);
    return settleAll(safe, mines, Kind.MINE_COUNT);
  }

  /** Tries groups of bounded size all over the board, for positions too large to count exactly. */
  void runGroupsEverywhere(Progress progress) {
    for (int clue : known.clues()) {
      enqueue(GROUP, clue);
    }
    groupBudget = new WorkBudget(WorkBudget.FULL, progress);
    run(Kind.GROUP);
  }

  /** Sets the work that all further groups may take. Once it is spent, groups prove nothing. */
  void limitGroups(WorkBudget budget) {
    groupBudget = budget;
  }

  /** After {@link #run}: a random clue among the latest that no rule could use, or -1. */
  int stuckClue(Rng rng) {
    IntStack stuck = lines[STUCK];
    while (!stuck.isEmpty()) {
      int index = stuck.size() - 1 - rng.nextInt(Math.min(stuck.size(), GROUP_SIZE));
      if (known.isClue(stuck.get(index))) {
        return stuck.get(index);
      }
      leave(STUCK, stuck.take(index));
    }
    return -1;
  }

  private boolean single(int number) {
    if (known.state(number) != CellStates.OPEN) {
      return false;
    }
    int missing = known.missing(number);
    int room = known.unknownCount(number);
    if (missing < 0 || missing > room) {
      throw new Contradiction(Impossible.Cause.NUMBERS_CONFLICT, grid.cell(number));
    }
    if (missing != 0 && missing != room) {
      return false;
    }
    settleMask(
        number, known.unknownAround(number), missing == 0 ? CellStates.SAFE : CellStates.MINE);
    return true;
  }

  private boolean harder(int line, int clue) {
    return line == PAIR ? pair(clue) : group(clue);
  }

  private boolean pair(int clue) {
    Overlap overlap = Overlap.find(known, clue);
    if (overlap == null) {
      return false;
    }
    settleMask(overlap.richer(), overlap.mines(), CellStates.MINE);
    settleMask(overlap.poorer(), overlap.safe(), CellStates.SAFE);
    // It may overlap a third number too, even if none of its own cells changed.
    enqueue(SINGLE, clue);
    used(Kind.TWO_NUMBERS);
    return true;
  }

  private boolean group(int clue) {
    int[] group = sweeper.linkedTo(clue, GROUP_SIZE);
    IntStack safe = new IntStack();
    IntStack mines = new IntStack();
    if (group.length > 2) {
      try {
        LayoutGraph sweep = sweeper.sweep(group, groupBudget);
        sweep.requirePossible(grid);
        sweep.collectCertain(safe, mines);
      } catch (WorkBudget.Exceeded tooTangled) {
        return false;
      }
    }
    // The numbers near the middle of this group would only find the same again.
    int covered = group.length < GROUP_SIZE ? group.length : GROUP_SIZE / 2;
    for (int i = 0; i < covered; i++) {
      leave(GROUP, group[i]);
      enqueue(STUCK, group[i]);
    }
    return settleAll(safe, mines, Kind.GROUP);
  }

  private boolean settleAll(IntStack safe, IntStack mines, Kind kind) {
    if (safe.isEmpty() && mines.isEmpty()) {
      return false;
    }
    while (!mines.isEmpty()) {
      settle(mines.pop(), CellStates.MINE);
    }
    while (!safe.isEmpty()) {
      settle(safe.pop(), CellStates.SAFE);
    }
    used(kind);
    return true;
  }

  private void settleMask(int centre, int mask, byte verdict) {
    for (int rest = mask; rest != 0; rest &= rest - 1) {
      settle(grid.first(centre, rest), verdict);
    }
  }

  private void used(Kind kind) {
    if (kind.compareTo(hardestUsed) > 0) {
      hardestUsed = kind;
    }
  }

  private void enqueue(int line, int number) {
    if ((waiting[number] & 1 << line) == 0) {
      waiting[number] = (byte) (waiting[number] | 1 << line);
      lines[line].push(number);
    }
  }

  /** Takes a number out of a queue, and returns whether it was in it. */
  private boolean leave(int line, int number) {
    boolean stood = (waiting[number] & 1 << line) != 0;
    waiting[number] = (byte) (waiting[number] & ~(1 << line));
    return stood;
  }
}
