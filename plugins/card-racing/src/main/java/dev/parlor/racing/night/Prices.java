package dev.parlor.racing.night;

/** Fair prices in whole chips. The bank keeps no margin, only the fraction of a chip. */
public final class Prices {
  /** The largest single bet. With the longest price, it keeps every sum exact. */
  public static final long LARGEST_STAKE = 1_000_000;

  /** A horse with less than one chance in this many takes no bets. */
  public static final int LONGEST_PRICE = 1000;

  /** A chance such as 2/3 is recorded rounded, and the error must not cost a whole chip. */
  private static final double ROUNDING_SLACK = 1e-6;

  private Prices() {}

  public static boolean isOffered(double chance) {
    return chance * LONGEST_PRICE >= 1;
  }

  /** Returns what a winning bet pays, its stake included. */
  public static long payout(long stake, double chance) {
    return (long) (stake / chance + ROUNDING_SLACK);
  }

  /** Returns what the bank gives now for a bet that would pay so much. */
  public static long cashValue(long payout, double chance) {
    return (long) (payout * chance + ROUNDING_SLACK);
  }
}
