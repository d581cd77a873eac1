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

  /** Twice the crossings from each rank to the next, before allowing for the last rank. */
  private final int[] doubled = new int[RANKS];

  private int start;
  private int mustGain;
  private int mayVanish;

  /**
   * Takes the cards. Returns false if it is plain already that they have no tour.
   *
   * @param counts the cards of each rank
   * @param top the rank on which the first is played
   */
  boolean prepare(int[] counts, int top) {
    start = top;
    int crossings = 0;
    for (int rank = 0; rank < RANKS; rank++) {
      crossings = 2 * counts[rank] + (rank == top ? 1 : 0) - crossings;
    }
    mustGain = 0;
    mayVanish = 0;
    int lowest = 0;
    for (int rank = 0; rank < RANKS; rank++) {
      crossings = 4 * counts[rank] + (rank == top ? 2 : 0) - crossings;
      doubled[rank] = crossings;
      lowest = Math.min(lowest, crossings);
      mustGain |= crossings == -1 ? 1 << rank : 0;
      mayVanish |= crossings == 1 ? 1 << rank : 0;
    }
    return lowest >= -1;
  }

  /**
   * Returns whether there is a tour that starts with a neighbour of the top rank.
   *
   * @param ends the ranks that it may end with
   */
  boolean canStartWith(int first, int ends) {
    int edge = first == (start + 1) % RANKS ? start : first;
    int left = doubled[edge] - 2;
    int gain = mustGain | (left == -1 ? 1 << edge : 0);
    int vanish = (mayVanish & ~(1 << edge)) | (left == 1 ? 1 << edge : 0);
    for (int rest = left < -1 ? 0 : ends; rest != 0; rest &= rest - 1) {
      int fewer = rotated(FEWER, Integer.numberOfTrailingZeros(rest));
      int crossed = ALL & ~(gain | (vanish & fewer));
      if ((gain & fewer) == 0 && Integer.bitCount(crossed & ~rotated(crossed, 1)) <= 1) {
        return true;
      }
    }
    return false;
  }

  private static int rotated(int ranks, int by) {
    return (ranks << by | ranks >>> (RANKS - by)) & ALL;
  }
}
