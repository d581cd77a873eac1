package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Everything that can be proved in a position, settled in a {@link CellStates}.
 *
 * @param layoutCount the count, or null if it was beyond the work limit and only groups were tried
 */
record Certainties(CellStates known, @Nullable LayoutCount layoutCount) {
  /** Throws {@link Contradiction} for a position that it finds impossible. */
  static Certainties of(Position position, Progress progress) {
    CellStates known = CellStates.of(position);
    Solver solver = Solver.afterLocalRules(known);
    return new Certainties(known, prove(solver, progress));
  }

  /** Settles what a count proves, and returns that count unless it was beyond the limit. */
  static @Nullable LayoutCount prove(Solver solver, Progress progress) {
    try {
      LayoutCount layoutCount =
          LayoutCount.take(solver.sweeper(), new WorkBudget(WorkBudget.FULL, progress));
      solver.settleCertain(layoutCount);
      return layoutCount;
    } catch (WorkBudget.Exceeded exceeded) {
      solver.runGroupsEverywhere(progress);
      return null;
    }
  }
}
