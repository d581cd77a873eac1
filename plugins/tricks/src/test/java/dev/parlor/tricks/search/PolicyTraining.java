package dev.parlor.tricks.search;

import dev.parlor.api.Rng;
import dev.parlor.hearts.player.HeartsDeal;
import dev.parlor.hearts.player.HeartsRules;
import dev.parlor.spades.player.SpadesDeal;
import dev.parlor.spades.player.SpadesRules;
import dev.parlor.spades.player.SpadesRules.HouseRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Trains a game's weights by self-play, from nothing. Arguments: {@code hearts} or {@code spades},
 * the number of deals, and the file to write.
 *
 * <p>At some decisions, every choice is played out in the true deal. The scores are then moved
 * towards those results, most for the choices that the policy favours.
 */
public final class PolicyTraining {
  private static final double TEMPERATURE = 0.4;
  private static final double EXPLORATION = 0.25;

  private final Weights weights = new Weights();
  private final Policy policy = new Policy(weights);
  private final float[] squares = new float[Features.SLOTS];
  private final float[] gradient = new float[Features.SLOTS];
  private final Rng rng = Rng.of(1);
  private double rate;

  private PolicyTraining() {
    Arrays.fill(squares, 4);
  }

  public static void main(String[] arguments) throws IOException {
    PolicyTraining training = new PolicyTraining();
    int deals = Integer.parseInt(arguments[1]);
    for (int done = 1; done <= deals; done++) {
      training.rate =
          (arguments[0].equals("hearts") ? 0.07 : 0.15) * Math.min(1, 2.2 - 2.0 * done / deals);
      training.playDeal(arguments[0].equals("hearts"));
      if (done % 100_000 == 0 || done == deals) {
        Files.write(Path.of(arguments[2]), training.bytes());
      }
    }
  }

  private byte[] bytes() {
    byte[] bytes = new byte[Features.SLOTS];
    for (int slot = 0; slot < bytes.length; slot++) {
      bytes[slot] = (byte) Math.round(weights.values[slot] / Weights.STEP);
    }
    return bytes;
  }

  /** Gives each seat of a deal 13 random cards. */
  static void dealTo(Deal deal, Rng rng) {
    int[] cards = CardSets.stream(deal.deck).toArray();
    rng.shuffle(cards);
    for (int i = 0; i < cards.length; i++) {
      deal.hands[i % Deal.SEATS] |= CardSets.bit(cards[i]);
    }
    for (int seat = 0; deal.isPlaying() && seat < Deal.SEATS; seat++) {
      deal.turn = CardSets.has(deal.hands[seat], HeartsRules.TWO_OF_CLUBS) ? seat : deal.turn;
    }
  }

  private void playDeal(boolean hearts) {
    boolean variant = rng.nextInt(10) == 0;
    Deal deal = hearts ? hearts(variant) : spades(variant);
    dealTo(deal, rng);
    int shooter = hearts && rng.nextInt(7) == 0 ? strongestSeat(deal) : -1;
    deal.shoot(shooter);
    while (!deal.isOver()) {
      boolean shooting = deal.turn == shooter && ((HeartsDeal) deal).canShoot(shooter);
      int oneIn = shooting ? 1 : deal.isPlaying() ? 3 : hearts ? 12 : 1;
      if (Long.bitCount(deal.distinct()) > 1 && rng.nextInt(oneIn) == 0) {
        learn(deal, shooting);
      }
      deal.apply(explore(deal));
    }
  }

  /** A weak hand often bids nil. Otherwise nil would be given up before its play was learned. */
  private int explore(Deal deal) {
    boolean bidding = deal instanceof SpadesDeal && !deal.isPlaying();
    if (bidding
        && CardSets.has(deal.distinct(), 0)
        && ranks(deal, deal.turn) < 64
        && rng.nextInt(3) == 0) {
      return SpadesRules.NIL;
    }
    return rng.nextInt(3) == 0 ? policy.sample(deal, EXPLORATION, rng) : policy.best(deal);
  }

  private static int ranks(Deal deal, int seat) {
    return CardSets.stream(deal.hands[seat]).map(CardSets::rank).sum();
  }

  private Deal hearts(boolean jack) {
    HeartsRules rules = new HeartsRules(100, Sides.SOLO, jack, false, false, false, false);
    return new HeartsDeal(rules, new int[4], rng.nextInt(4), 0);
  }

  private static Deal spades(boolean noBags) {
    Set<HouseRule> house = noBags ? Set.of(HouseRule.NO_BAGS) : Set.of();
    SpadesRules rules = new SpadesRules(1000, Sides.PARTNERS, CardOrder.ACES, house);
    return new SpadesDeal(rules, new int[2], new int[2], 0);
  }

  private static int strongestSeat(Deal deal) {
    return IntStream.range(0, Deal.SEATS)
        .boxed()
        .max(Comparator.comparing(seat -> ranks(deal, seat)))
        .orElseThrow();
  }

  private void learn(Deal deal, boolean shooting) {
    int[] choices = CardSets.stream(deal.distinct()).toArray();
    double[] errors = new double[choices.length];
    for (int i = 0; i < choices.length; i++) {
      Deal end = deal.copy();
      end.apply(choices[i]);
      policy.playOut(end);
      double value = end.value(deal.turn) / deal.unit();
      // A shooter learns to shoot. Whether to try is left to the search.
      errors[i] = shooting ? (((HeartsDeal) end).canShoot(deal.turn) ? 26 : 0) : value;
    }
    float top = policy.scores[policy.score(deal, deal.distinct())];
    double[] shares = new double[choices.length];
    double floor = deal instanceof SpadesDeal && !deal.isPlaying() ? 0.1 : 0.01;
    double total = 0;
    double mean = 0;
    for (int i = 0; i < choices.length; i++) {
      errors[i] -= policy.scores[i];
      shares[i] = floor + Policy.decay((top - policy.scores[i]) / TEMPERATURE);
      total += shares[i];
      mean += shares[i] * errors[i];
    }
    int each = policy.features.size / choices.length;
    for (int at = 0; at < policy.features.size; at++) {
      int i = at / each;
      gradient[policy.features.slots[at]] +=
          (float) (shares[i] * (errors[i] - mean / total) / total);
    }
    for (int at = 0; at < policy.features.size; at++) {
      step(policy.features.slots[at]);
    }
  }

  /** One step of AdaGrad, kept within what a byte of the file can hold. */
  private void step(int slot) {
    squares[slot] += gradient[slot] * gradient[slot];
    double moved = weights.values[slot] + rate * gradient[slot] / Math.sqrt(squares[slot]);
    weights.values[slot] = (float) Math.max(-3.9, Math.min(3.9, moved));
    gradient[slot] = 0;
  }
}
