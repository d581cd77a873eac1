package dev.parlor.app.search;

/**
 * The bounds of one search.
 *
 * @param nodes the positions whose moves may be tried
 * @param positions the positions that may be held, at some 400 bytes each
 */
record Budget(int nodes, int positions) {
  static final Budget QUICK = new Budget(8_000, 60_000);
  static final Budget HINT = new Budget(40_000, 200_000);
  static final Budget THOROUGH = new Budget(400_000, 800_000);

  private static final int BYTES_PER_POSITION = 400;

  /** Leaves room on a small heap for everything else, and for a search on each processor. */
  Budget withinHeap() {
    Runtime runtime = Runtime.getRuntime();
    long share = runtime.maxMemory() / 2 / runtime.availableProcessors();
    return new Budget(nodes, (int) Math.min(positions, share / BYTES_PER_POSITION));
  }
}
