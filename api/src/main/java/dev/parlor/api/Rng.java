package dev.parlor.api;

/**
 * The random numbers of a game. One seed gives one sequence on every JDK, for good.
 *
 * <p>The algorithm is SplitMix64: the state starts as the seed and grows by {@code
 * 0x9E3779B97F4A7C15} before each output, which is the state put through Stafford's mix 13. Bounded
 * numbers take the top 31 bits of an output modulo the bound, and reject the last, incomplete
 * block. It is not for secrets, and not for use by two threads at once.
 *
 * @since 1.0
 */
public final class Rng {
  private static final long GAMMA = 0x9E3779B97F4A7C15L;

  private long state;

  private Rng(long seed) {
    state = seed;
  }

  /** Returns the sequence of a seed. */
  public static Rng of(long seed) {
    return new Rng(seed);
  }

  /** Returns one of a seed's independent sequences, by number. */
  public static Rng of(long seed, long stream) {
    return new Rng(mix(mix(seed + GAMMA) + stream));
  }

  private static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  /** Returns 64 random bits. */
  public long nextLong() {
    state += GAMMA;
    return mix(state);
  }

  /** Returns one of the numbers from 0 to {@code bound - 1}, each as likely as any other. */
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("The bound must be positive: " + bound);
    }
    while (true) {
      int bits = (int) (nextLong() >>> 33);
      int value = bits % bound;
      if (bits - value + (bound - 1) >= 0) {
        return value;
      }
    }
  }

  /** Returns a number from 0, included, to 1, excluded, made of an output's top 53 bits. */
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1.0p-53;
  }

  /**
   * Shuffles in place, with every order equally likely. This is Fisher and Yates's shuffle: from
   * the last place {@code i} down to 1, it swaps with place {@code nextInt(i + 1)}.
   */
  public void shuffle(int[] values) {
    for (int i = values.length - 1; i > 0; i--) {
      int j = nextInt(i + 1);
      int held = values[i];
      values[i] = values[j];
      values[j] = held;
    }
  }
}
