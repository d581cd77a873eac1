package dev.parlor.app.search;

import dev.parlor.api.Progress;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Shares half of the heap among the searches that run at once. A search waits until its whole
 * budget is free, so more threads never mean a smaller search, or another result.
 */
final class SearchMemory {
  static final SearchMemory SHARED = new SearchMemory(Runtime.getRuntime().maxMemory() / 2);

  private static final int MEBIBYTE = 1 << 20;
  private static final int CANCEL_POLL_MILLIS = 20;

  private final long bytes;
  private final Semaphore freeMebibytes;

  SearchMemory(long bytes) {
    this.bytes = bytes;
    freeMebibytes = new Semaphore(mebibytes(bytes));
  }

  private static int mebibytes(long bytes) {
    return (int) Math.min(Integer.MAX_VALUE, bytes / MEBIBYTE);
  }

  /** Runs a search once there is memory for it. The wait can be cancelled. */
  <T> T run(SearchBudget wanted, Progress progress, Function<SearchBudget, T> search) {
    SearchBudget budget = wanted.within(bytes);
    int needed = mebibytes(budget.bytes());
    try {
      while (!freeMebibytes.tryAcquire(needed, CANCEL_POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        progress.checkCancelled();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    try {
      return search.apply(budget);
    } finally {
      freeMebibytes.release(needed);
    }
  }
}
