package dev.parlor.app.search;

/**
 * The limits of one search. They count positions, so a search gives the same result on any machine.
 *
 * @param nodes the positions whose moves may be tried
 * @param positions the positions that may be held, at some 400 bytes each
 */
record SearchBudget(int nodes, int positions) {
  static final SearchBudget QUICK = new SearchBudget(8_000, 60_000);
  static final SearchBudget HINT = new SearchBudget(40_000, 200_000);
  static final SearchBudget THOROUGH = new SearchBudget(400_000, 800_000);

  private static final int BYTES_PER_POSITION = 400;

  long bytes() {
    return (long) positions * BYTES_PER_POSITION;
  }

  /** Returns this budget, or a smaller one if even a single search would not fit in the memory. */
  SearchBudget within(long bytes) {
    return new SearchBudget(nodes, (int) Math.min(positions, bytes / BYTES_PER_POSITION));
  }
}
