package dev.parlor.patience.kit.deals;

/**
 * The grade of a deal that can be won, by how far casual play gets in it beside other shuffles
 * under the same rules.
 */
enum Difficulty {
  /** Casual play gets further than in three quarters of all shuffles. */
  EASY(0, 25),
  MEDIUM(35, 60),
  /** Casual play gets less far than in seven shuffles of ten. */
  HARD(70, 100);

  private final int fromPercent;
  private final int toPercent;

  Difficulty(int fromPercent, int toPercent) {
    this.fromPercent = fromPercent;
    this.toPercent = toPercent;
  }

  /**
   * Returns whether a deal has this grade.
   *
   * @param usual the {@link CasualPlayer#shortfall} of some shuffles, in rising order
   */
  boolean fits(int shortfall, int[] usual) {
    return (fromPercent == 0 || shortfall >= usual[usual.length * fromPercent / 100])
        && (toPercent == 100 || shortfall <= usual[usual.length * toPercent / 100]);
  }
}
