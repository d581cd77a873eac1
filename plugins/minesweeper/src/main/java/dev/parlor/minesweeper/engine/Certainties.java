package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Everything that can be proved in a position, settled in a {@link Knowledge}.
 *
 * @param census the count, or null if it was beyond the work limit and only groups were tried
 */
record Certainties(Knowledge known, @Nullable Census census) {
  /** Throws {@link Contradiction} for a position that it finds impossible. */
  static Certainties of(Position position, Progress progress) {
    Knowledge known = Knowledge.of(position);
    Solver solver = Solver.afterLocalRules(known);
    return new Certainties(known, prove(solver, progress));
  }

  /** Settles what a count proves, and returns that count unless it was beyond the limit. */
  static @Nullable Census prove(Solver solver, Progress progress) {
    try {
      Census census = Census.take(solver.sweeper(), new Budget(Budget.FULL, progress));
      solver.settleCertain(census);
      return census;
    } catch (Budget.Exceeded exceeded) {
      solver.runGroupsEverywhere(progress);
      return null;
    }
  }
}
