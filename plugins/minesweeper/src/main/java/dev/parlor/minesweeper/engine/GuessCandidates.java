package dev.parlor.minesweeper.engine;

import java.util.Arrays;

/** The cells that are worth trying as a guess, most promising first. */
final class GuessCandidates {
  /** Fitted by playing out rival guesses on the same boards. */
  private static final double RELIEF_WEIGHT = 0.75;

  private final LayoutCount layoutCount;
  private final CellStates known;
  private final CoinFlips flips;

  GuessCandidates(LayoutCount layoutCount, CoinFlips flips) {
    this.layoutCount = layoutCount;
    this.flips = flips;
    known = layoutCount.known;
  }

  /**
   * A cell's safety, raised by its {@linkplain CoinFlips relief}. No guess can score more than
   * this.
   */
  double worth(int spot) {
    double chance = layoutCount.chance(spot);
    return 1 - chance + RELIEF_WEIGHT * flips.relief(spot, chance);
  }

  /**
   * Sorts by falling worth, and then by rising count of neighbours.
   *
   * @param spots every unknown spot, and perhaps others
   */
  int[] inOrder(int[] spots) {
    long[] keys = new long[spots.length];
    int count = 0;
    int remote = -1;
    for (int spot : spots) {
      if (known.state(spot) != CellStates.UNKNOWN
          || layoutCount.chance(spot) == 1
          || known.unknownAround(spot) == 0) {
        continue;
      }
      if (!isRemote(spot)) {
        keys[count++] = key(spot);
      } else if (remote < 0 || isBetterRemote(spot, remote)) {
        remote = spot;
      }
    }
    if (remote >= 0) {
      keys[count++] = key(remote);
    }
    Arrays.sort(keys, 0, count);
    int[] ordered = new int[count];
    Arrays.setAll(ordered, i -> (int) keys[i]);
    return ordered;
  }

  private long key(int spot) {
    long rank = Math.round((1 - worth(spot)) * (1 << 24)) << 4 | known.unknownCount(spot);
    return rank << 32 | spot;
  }

  /** Far from every number, cells differ only in how many neighbours they have: fewer is better. */
  private boolean isBetterRemote(int spot, int other) {
    int more = known.unknownCount(spot) - known.unknownCount(other);
    return more < 0 || (more == 0 && worth(spot) > worth(other) + Lookahead.TIE);
  }

  private boolean isRemote(int spot) {
    boolean remote = layoutCount.componentOf(spot) < 0;
    for (int step : known.grid.around) {
      remote &= layoutCount.componentOf(spot + step) < 0;
    }
    return remote;
  }
}
