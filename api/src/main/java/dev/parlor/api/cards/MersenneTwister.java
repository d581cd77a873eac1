package dev.parlor.api.cards;

import java.math.BigInteger;

/** Matsumoto and Nishimura's MT19937, seeded and read as Python's {@code random} does it. */
final class MersenneTwister {
  private static final int SIZE = 624;
  private static final int SHIFT = 397;

  private final int[] state = new int[SIZE];
  private int at;

  /** Seeds the generator from a positive number, cut into 32-bit words with the lowest first. */
  MersenneTwister(BigInteger seed) {
    state[0] = 19_650_218;
    for (int i = 1; i < SIZE; i++) {
      state[i] = 1_812_433_253 * folded(i - 1) + i;
    }
    int words = (seed.bitLength() + Integer.SIZE - 1) / Integer.SIZE;
    int i = 1;
    for (int k = 0; k < SIZE; k++) {
      int word = k % words;
      int key = seed.shiftRight(word * Integer.SIZE).intValue();
      state[i] = (state[i] ^ (folded(i - 1) * 1_664_525)) + key + word;
      i = following(i);
    }
    for (int k = 1; k < SIZE; k++) {
      state[i] = (state[i] ^ (folded(i - 1) * 1_566_083_941)) - i;
      i = following(i);
    }
    state[0] = Integer.MIN_VALUE;
  }

  private int folded(int index) {
    return state[index] ^ (state[index] >>> 30);
  }

  /** Steps through the state while seeding, which carries the last word round to the first. */
  private int following(int index) {
    if (index + 1 < SIZE) {
      return index + 1;
    }
    state[0] = state[SIZE - 1];
    return 1;
  }

  private int nextInt() {
    int joined = (state[at] & Integer.MIN_VALUE) | (state[(at + 1) % SIZE] & Integer.MAX_VALUE);
    int y = state[(at + SHIFT) % SIZE] ^ (joined >>> 1) ^ ((joined & 1) * 0x9908B0DF);
    state[at] = y;
    at = (at + 1) % SIZE;
    y ^= y >>> 11;
    y ^= (y << 7) & 0x9D2C5680;
    y ^= (y << 15) & 0xEFC60000;
    return y ^ (y >>> 18);
  }

  /** Returns a number from 0, included, to 1, excluded, with 53 random bits. */
  double nextDouble() {
    int high = nextInt() >>> 5;
    int low = nextInt() >>> 6;
    return (((long) high << 26) | low) * 0x1.0p-53;
  }
}
