package dev.parlor.app.search;

/**
 * The bounds of one search.
 *
 * @param nodes the positions whose moves may be tried
 * @param positions the positions that may be held, at some 400 bytes each
 */
record SearchBudget(int nodes, int positions) {
  static final SearchBudget QUICK = new SearchBudget(8_000, 60_000);
  static final SearchBudget HINT = new SearchBudget(40_000, 200_000);
  static final SearchBudget THOROUGH = new SearchBudget(400_000, 800_000);

  private static final int BYTES_PER_POSITION = 400;

  /** Leaves room on a small heap for everything else, and for a search on each processor. */
  SearchBudget withinHeap() {
    Runtime runtime = Runtime.getRuntime();
    long share = runtime.maxMemory() / 2 / runtime.availableProcessors();
    return new SearchBudget(nodes, (int) Math.min(positions, share / BYTES_PER_POSITION));
  }
}
