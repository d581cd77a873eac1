package dev.parlor.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RngTest {
  @Test
  void isSplitMix64AsTheJdkHasIt() {
    Rng rng = Rng.of(42);
    SplittableRandom reference = new SplittableRandom(42);
    for (int i = 0; i < 100; i++) {
      assertThat(rng.nextLong()).isEqualTo(reference.nextLong());
    }
  }

  @Test
  void oneSeedAndStreamGiveOneShuffleForGood() {
    int[] values = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    Rng.of(1, 0).shuffle(values);
    assertThat(values).containsExactly(1, 7, 4, 2, 0, 8, 3, 6, 9, 5);
  }

  @Test
  void everyOrderOfFourIsEquallyLikely() {
    Rng rng = Rng.of(7);
    int shuffles = 48_000;
    Map<String, Integer> seen = new HashMap<>();
    for (int i = 0; i < shuffles; i++) {
      int[] values = {0, 1, 2, 3};
      rng.shuffle(values);
      seen.merge(Arrays.toString(values), 1, Integer::sum);
    }
    assertThat(seen).hasSize(24);
    // The 99.9th percentile with 23 degrees of freedom. Swapping with any place gives about 1,400.
    assertThat(chiSquare(seen.values().stream().mapToInt(n -> n).toArray())).isLessThan(49.7);
  }

  @Test
  void neighbouringSeedsPutEveryCardInEveryPlaceEquallyOften() {
    int[] counts = new int[52 * 52];
    for (long seed = 0; seed < 20_000; seed++) {
      int[] deck = IntStream.range(0, 52).toArray();
      Rng.of(seed, 0).shuffle(deck);
      for (int place = 0; place < 52; place++) {
        counts[52 * place + deck[place]]++;
      }
    }
    // The mean is 52 * 51, and the standard deviation 74.
    assertThat(chiSquare(counts)).isBetween(2400.0, 2900.0);
  }

  private static double chiSquare(int[] counts) {
    double expected = Arrays.stream(counts).average().orElseThrow();
    return Arrays.stream(counts).mapToDouble(n -> (n - expected) * (n - expected) / expected).sum();
  }
}
