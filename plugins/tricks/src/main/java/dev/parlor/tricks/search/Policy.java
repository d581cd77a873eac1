package dev.parlor.tricks.search;

import dev.parlor.api.Rng;

/**
 * Chooses at a glance, with no search: a choice's score is the sum of its features' weights. It
 * plays the rollouts, models the other seats, and is the two lower levels. Not for two threads.
 */
public final class Policy {
  private static final int MOST_CHOICES = 14;

  final Features features = new Features();
  final int[] choices = new int[MOST_CHOICES];
  final float[] scores = new float[MOST_CHOICES];

  /** The number of choices scored so far, which is the measure of a search's budget. */
  long work;

  private final float[] weights;

  /** Makes a policy from a game's weights. */
  public Policy(Weights weights) {
    this.weights = weights.values;
  }

  /** Fills {@link #choices} and {@link #scores}, and returns the index of the best. */
  int score(Deal deal, long among) {
    features.size = 0;
    deal.describe(among, features);
    int count = Long.bitCount(among);
    int each = features.size / count;
    int[] slots = features.slots;
    int best = 0;
    long rest = among;
    for (int i = 0; i < count; i++, rest &= rest - 1) {
      float sum = 0;
      for (int at = i * each; at < (i + 1) * each; at++) {
        sum += weights[slots[at]];
      }
      choices[i] = CardSets.lowest(rest);
      scores[i] = sum;
      best = sum > scores[best] ? i : best;
    }
    work += count;
    return best;
  }

  /** Returns the choice with the highest score. */
  public int best(Deal deal) {
    long among = deal.distinct();
    return (among & (among - 1)) == 0 ? CardSets.lowest(among) : choices[score(deal, among)];
  }

  /** Returns the given number of choices with the highest scores, or all if there are fewer. */
  public long best(Deal deal, int count) {
    long rest = deal.distinct();
    for (int i = 0; i < count && rest != 0; i++) {
      rest &= ~CardSets.bit(choices[score(deal, rest)]);
    }
    return deal.distinct() & ~rest;
  }

  /**
   * Returns a random choice. One whose score is lower by the temperature is e times less likely.
   */
  public int sample(Deal deal, double temperature, Rng rng) {
    long among = deal.distinct();
    score(deal, among);
    int picked = 0;
    double highest = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < Long.bitCount(among); i++) {
      // The highest score after Gumbel noise is a draw from the softmax.
      double noisy = scores[i] - temperature * StrictMath.log(-StrictMath.log(rng.nextDouble()));
      if (noisy > highest) {
        highest = noisy;
        picked = i;
      }
    }
    return choices[picked];
  }

  /** Returns how far a choice's score is below the best. */
  double shortfall(Deal deal, int choice) {
    long among = deal.distinct();
    int best = score(deal, among);
    return scores[best] - scores[indexOf(choice, among)];
  }

  /** Returns about the chance that {@link #sample} makes a legal choice. */
  double chance(Deal deal, int choice, double temperature) {
    long among = deal.distinct();
    if ((among & (among - 1)) == 0) {
      return 1;
    }
    float top = scores[score(deal, among)];
    double sum = 0;
    for (int i = 0; i < Long.bitCount(among); i++) {
      sum += decay((top - scores[i]) / temperature);
    }
    return decay((top - scores[indexOf(choice, among)]) / temperature) / sum;
  }

  /** A card that is left out of the distinct choices counts as the lowest of its sequence. */
  private static int indexOf(int choice, long among) {
    return Math.max(0, Long.bitCount(among << (63 - choice)) - 1);
  }

  /** Stands in for {@code exp(-x)}: quicker, and the same to the last bit on every machine. */
  static double decay(double x) {
    double root = 1 + x / 8;
    double square = root * root;
    double fourth = square * square;
    return 1 / (fourth * fourth);
  }

  /** Plays a deal to its end, with the best choice for every seat. */
  void playOut(Deal deal) {
    while (!deal.isOver()) {
      deal.apply(best(deal));
    }
  }
}
