package dev.parlor.tricks.search;

/**
 * The features of the choices in one decision. A feature is a combination of a few small numbers,
 * such as "second to play, a heart, two higher hearts out", and is hashed to the slot of its
 * weight. Any change to a game's features or to the hash needs the weights to be trained again.
 */
public final class Features {
  /** The number of weights. */
  static final int SLOTS = 1 << 17;

  private static final int MOST = 14 * 12;

  final int[] slots = new int[MOST];
  int size;

  /** Packs two numbers into one. The second is from 0 to 31. */
  public static long pack(long a, int b) {
    return a << 5 | b;
  }

  /** Packs three numbers into one. All but the first are from 0 to 31. */
  public static long pack(long a, int b, int c) {
    return pack(pack(a, b), c);
  }

  /** Packs four numbers into one. All but the first are from 0 to 31. */
  public static long pack(long a, int b, int c, int d) {
    return pack(pack(a, b, c), d);
  }

  /** Returns a number held within bounds, and counted from the lower one. */
  public static int within(int value, int least, int most) {
    return Math.min(most, Math.max(least, value)) - least;
  }

  /** Returns 1 for true and 0 for false. */
  public static int flag(boolean value) {
    return value ? 1 : 0;
  }

  /**
   * Adds a feature of the current choice. Every choice of a decision adds equally many.
   *
   * @param family which of the game's features this is, from 0 to 63
   */
  public void add(int family, long context, int a, int b, int c) {
    long hash = (pack(context, a, b, c) << 6 | family) * 0x9E3779B97F4A7C15L;
    slots[size++] = (int) (((hash ^ (hash >>> 32)) * 0xBF58476D1CE4E5B9L) >>> 47);
  }
}
