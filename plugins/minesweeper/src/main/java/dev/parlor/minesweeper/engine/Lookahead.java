package dev.parlor.minesweeper.engine;

import java.util.Arrays;

/**
 * Scores each promising guess by the chance of surviving both it and the move after it. For every
 * number that the cell could show, the layouts are counted again and the safest next moves are
 * found. Cells that can show only one number teach nothing, and count neither now nor next.
 */
final class Lookahead {
  /** A cell is tried if it is at least this safe, as a share of the safest. */
  private static final double CUTOFF = 0.9;

  /** The weight of the second safest next move, which rewards a guess that frees several cells. */
  private static final double SECOND_WEIGHT = 0.2;

  private static final double RELIEF_WEIGHT = 0.9;
  private static final double TIE = 1e-9;

  private final Census census;
  private final Knowledge known;
  private final Grid grid;
  private final int[] unknown;
  private final Budget budget;
  private final double[] nextChances;

  /** The spots for which {@link #nextChances} is current hold the number of that count. */
  private final int[] countedIn;

  private int counts;
  private int best;
  private double bestScore;

  Lookahead(Census census, int[] unknown, Budget budget) {
    this.census = census;
    this.unknown = unknown;
    this.budget = budget;
    known = census.known;
    grid = known.grid;
    nextChances = new double[grid.spots];
    countedIn = new int[grid.spots];
  }

  /** The best guess, or the best so far when the budget runs out. */
  int bestSpot() {
    best = unknown[0];
    for (int spot : unknown) {
      double gain = census.chance(best) - census.chance(spot);
      if (gain > TIE || (gain > -TIE && known.unknownCount(spot) < known.unknownCount(best))) {
        best = spot;
      }
    }
    try {
      CoinFlips flips = new CoinFlips(census, unknown, budget);
      if (flips.unavoidable() >= 0) {
        return flips.unavoidable();
      }
      compare(flips);
    } catch (Budget.Exceeded exceeded) {
      return best;
    }
    return best;
  }

  private void compare(CoinFlips flips) {
    double leastWorth = 0;
    for (long candidate : candidates(flips)) {
      int spot = (int) candidate;
      double worth = worth(spot, flips);
      if (worth <= bestScore || worth < leastWorth) {
        return;
      }
      double score = worth * nextSafety(spot, bestScore / worth);
      if (score > bestScore + TIE) {
        leastWorth = bestScore == 0 ? CUTOFF * (1 - census.chance(spot)) : leastWorth;
        best = spot;
        bestScore = score;
      }
    }
  }

  private double worth(int spot, CoinFlips flips) {
    return 1 - census.chance(spot) + RELIEF_WEIGHT * flips.relief(spot);
  }

  /** Spots in the low half, sorted by falling worth and then by rising count of neighbours. */
  private long[] candidates(CoinFlips flips) {
    long[] keys = new long[unknown.length];
    int count = 0;
    int remote = -1;
    for (int spot : unknown) {
      if (!isRemote(spot)) {
        keys[count++] = key(spot, flips);
      } else if (remote < 0 || remoteRank(spot, flips) < remoteRank(remote, flips)) {
        remote = spot;
      }
    }
    if (remote >= 0) {
      keys[count++] = key(remote, flips);
    }
    Arrays.sort(keys, 0, count);
    return Arrays.copyOf(keys, count);
  }

  private long key(int spot, CoinFlips flips) {
    long rank = Math.round((1 - worth(spot, flips)) * (1 << 24)) << 4 | known.unknownCount(spot);
    return rank << 32 | spot;
  }

  /** Far from every number, cells differ only in how many neighbours they have: fewer is better. */
  private double remoteRank(int spot, CoinFlips flips) {
    return (known.unknownCount(spot) == 0 ? 9 : known.unknownCount(spot)) - flips.relief(spot);
  }

  private boolean isRemote(int spot) {
    boolean remote = census.componentOf(spot) < 0;
    for (int mask = known.unknownAround(spot); remote && mask != 0; mask &= mask - 1) {
      remote = census.componentOf(grid.first(spot, mask)) < 0;
    }
    return remote;
  }

  /** The expected safety of the next move if this one survives; 0 if dead or not above a floor. */
  private double nextSafety(int spot, double floor) {
    int room = known.unknownCount(spot);
    if (room == 0) {
      return 0;
    }
    double expected = 0;
    for (int mask = known.unknownAround(spot); mask != 0; mask &= mask - 1) {
      expected += census.chance(grid.first(spot, mask));
    }
    int found = -known.missing(spot);
    int shown = found;
    known.settle(spot, Knowledge.SAFE);
    known.show(spot, shown);
    try {
      WhatIf trial = new WhatIf(census, new int[] {spot}, budget);
      double unseen = 1;
      double safety = 1;
      // The likeliest numbers come first, so that a poor cell is dropped early.
      int above = (int) Math.ceil(expected);
      int below = above - 1;
      while (unseen > TIE && (below >= 0 || above <= room)) {
        boolean up = below < 0 || (above <= room && above - expected < expected - below);
        known.hide(spot, shown);
        shown = found + (up ? above++ : below--);
        known.show(spot, shown);
        MineTotal total = trial.count();
        if (total != null) {
          double share = trial.chance(total) / (1 - census.chance(spot));
          unseen -= share;
          safety -= share * (1 - blendedSafety(trial, total));
          if (share > 1 - TIE || safety <= floor) {
            return 0;
          }
        }
      }
      return safety;
    } finally {
      known.hide(spot, shown);
      known.forget(spot);
    }
  }

  private double blendedSafety(WhatIf trial, MineTotal total) {
    total.writeChances(nextChances);
    counts++;
    for (Component component : trial.components) {
      for (int spot : component.boxes.spots) {
        countedIn[spot] = counts;
      }
    }
    double first = trial.outside() == 0 ? 1 : total.outsideChance();
    double second = first;
    for (Component component : trial.components) {
      for (int spot : component.boxes.spots) {
        double chance = nextChances[spot];
        if (chance < second && !looksDead(spot)) {
          second = Math.min(second, Math.max(first, chance));
          first = Math.min(first, chance);
        }
      }
    }
    if (first == 1) {
      return deadEndSafety(total);
    }
    second = second == 1 ? first : second;
    return 1 - first - SECOND_WEIGHT * (second - first);
  }

  /** With nothing more to learn, exactly one of the remaining layouts is won. */
  private static double deadEndSafety(MineTotal total) {
    return StrictMath.exp(-total.lnLayouts());
  }

  /** A quick test that finds most dead cells: one number already counts the same open questions. */
  private boolean looksDead(int spot) {
    long own = (long) undecidedAround(spot) << Grid.MIDDLE;
    if (own == 0) {
      return true;
    }
    long self = 1L << (Grid.MIDDLE + Grid.CENTRE);
    int lowest = Integer.lowestOneBit((int) (own >> Grid.MIDDLE));
    for (long near = Grid.sharingWith(lowest); near != 0; near &= near - 1) {
      int other = grid.firstInFrame(spot, near);
      int shift = Long.numberOfTrailingZeros(near) - Grid.CENTRE;
      if (known.state(other) == Knowledge.OPEN
          && (own & ~((long) known.unknownAround(other) << shift)) == 0
          && ((long) undecidedAround(other) << shift & ~self) == own) {
        return true;
      }
    }
    return false;
  }

  private int undecidedAround(int spot) {
    int undecided = 0;
    for (int mask = known.unknownAround(spot); mask != 0; mask &= mask - 1) {
      int other = grid.first(spot, mask);
      if (countedIn[other] != counts || (nextChances[other] > 0 && nextChances[other] < 1)) {
        undecided |= Integer.lowestOneBit(mask);
      }
    }
    return undecided;
  }
}
