package dev.parlor.patience.kit.solver.families;

/**
 * Says whether cards could all be played, each a rank from the last and round the corner, if none
 * covered another.
 *
 * <p>Such a tour enters and leaves a rank once for each of its cards. Thirteen is odd, so for a
 * given last rank those counts fix how often the tour crosses between each two neighbouring ranks.
 * By Euler's rule it exists if no such number is negative, and the crossings form one stretch.
 */
final class RankTour {
  private static final int RANKS = 13;
  private static final int ALL = (1 << RANKS) - 1;

  /** Counted from the last rank, the crossings that ending there makes fewer. The rest gain. */
  private static final int FEWER = 0b1_0101_0101_0101;

  /**
   * Returns whether there is a tour.
   *
   * @param counts the cards of each rank, of which there is at least one
   * @param start the rank on which the first is played
   */
  boolean exists(int[] counts, int start) {
    // Twice the crossings from king to ace, before allowing for the last rank.
    int doubled = 0;
    for (int rank = 0; rank < RANKS; rank++) {
      doubled = 2 * counts[rank] + (rank == start ? 1 : 0) - doubled;
    }
    int mustGain = 0;
    int mayVanish = 0;
    int ends = 0;
    for (int rank = 0; rank < RANKS; rank++) {
      doubled = 4 * counts[rank] + (rank == start ? 2 : 0) - doubled;
      if (doubled < -1) {
        return false;
      }
      mustGain |= doubled == -1 ? 1 << rank : 0;
      mayVanish |= doubled == 1 ? 1 << rank : 0;
      ends |= counts[rank] > 0 ? 1 << rank : 0;
    }
    for (; ends != 0; ends &= ends - 1) {
      int fewer = rotated(FEWER, Integer.numberOfTrailingZeros(ends));
      int crossed = ALL & ~(mustGain | (mayVanish & fewer));
      if ((mustGain & fewer) == 0 && Integer.bitCount(crossed & ~rotated(crossed, 1)) <= 1) {
        return true;
      }
    }
    return false;
  }

  private static int rotated(int ranks, int by) {
    return (ranks << by | ranks >>> (RANKS - by)) & ALL;
  }
}
