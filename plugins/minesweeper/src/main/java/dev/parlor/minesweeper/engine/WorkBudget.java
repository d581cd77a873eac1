package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import org.jspecify.annotations.Nullable;

/** A limit on work, in steps of a few nanoseconds each, so that no answer depends on the clock. */
final class WorkBudget {
  /** For one exact count: under a second, and a few hundred megabytes at worst. */
  static final long FULL = 400_000_000;

  /** For an answer that has a good fallback. */
  static final long BRIEF = 10_000_000;

  private static final long CANCEL_INTERVAL = 1_000_000;

  private final long limit;
  private final Progress progress;
  private final @Nullable WorkBudget whole;
  private long spent;
  private long nextCheck;

  WorkBudget(long limit, Progress progress) {
    this(limit, progress, null);
  }

  private WorkBudget(long limit, Progress progress, @Nullable WorkBudget whole) {
    this.whole = whole;
    this.limit = limit;
    this.progress = progress;
  }

  /** A smaller limit for one part of the work, which also counts against this one. */
  WorkBudget part(long partLimit) {
    return new WorkBudget(partLimit, Progress.NONE, this);
  }

  /** Counts work before it is done, and throws {@link Exceeded} if it does not fit. */
  void spend(long steps) {
    spent += steps;
    if (spent >= nextCheck) {
      progress.checkCancelled();
      if (spent > limit) {
        throw new Exceeded();
      }
      nextCheck = Math.min(limit, spent + CANCEL_INTERVAL);
    }
    if (whole != null) {
      whole.spend(steps);
    }
  }

  /** Unwinds a search that is beyond its limit. It never leaves this package. */
  static final class Exceeded extends RuntimeException {
    private static final long serialVersionUID = 1;

    Exceeded() {
      super("beyond the work limit", null, false, false);
    }
  }
}
