package dev.parlor.minesweeper.engine;

import dev.parlor.api.Rng;

/** Random choices for drawing a layout. */
final class RandomChoices {
  private RandomChoices() {}

  /** An index, in proportion to its weight. One of weight zero is never drawn. */
  static int index(double[] weights, Rng rng) {
    int drawn = -1;
    double seen = 0;
    for (int i = 0; i < weights.length; i++) {
      seen += weights[i];
      if (weights[i] > 0 && rng.nextDouble() * seen <= weights[i]) {
        drawn = i;
      }
    }
    return drawn;
  }

  /** Moves some items from one stack to another, each as likely as any other. */
  static void some(int count, IntStack from, Rng rng, IntStack into) {
    for (int i = 0; i < count; i++) {
      into.push(from.take(rng.nextInt(from.size())));
    }
  }
}
