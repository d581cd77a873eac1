package dev.parlor.tricks.search;

import static dev.parlor.tricks.search.CardSets.bit;
import static dev.parlor.tricks.search.CardSets.has;
import static dev.parlor.tricks.search.Deal.SEATS;

import dev.parlor.api.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Guesses the hidden hands. Every guess obeys what is certain: voids, passed cards, and whatever
 * else the rules imply. Among those, a guess is as frequent as the policy finds the bids and cards
 * that each seat has chosen. That is done by Metropolis steps, each of which swaps two cards.
 */
final class DealSampler {
  /** Swaps alone cannot reach every deal when there are voids, so the chain starts afresh. */
  private static final int SAMPLES_IN_CHAIN = 48;

  private static final int FIRST_STEPS = 40;
  private static final int STEPS = 5;

  /** How loosely the other seats are taken to follow the policy. */
  private static final double TEMPERATURE = 0.6;

  /** The chance that is left for any legal choice, however bad it looks. */
  private static final double SLIP = 0.04;

  /** The odds, before any card is played, that a seat plays for the moon. */
  private static final double SHOOTING_ODDS = 0.1;

  /** A past choice, with the deal before it and the cards that its seat has played from then on. */
  private static final class PastChoice {
    final Deal before;
    final int choice;
    long playedSince;

    PastChoice(Deal before, int choice) {
      this.before = before;
      this.choice = choice;
    }
  }

  private final Deal now;
  private final Policy policy;
  private final Rng rng;
  private final int[] hidden;
  private final List<List<PastChoice>> past = new ArrayList<>();
  private final int[] sizes = new int[SEATS];
  private final long[] possible = new long[SEATS];
  private final long[] hands = new long[SEATS];
  private final double[] likelihoods = new double[SEATS];
  private final int viewer;
  private int samples;

  DealSampler(Deal fresh, SeatView view, Policy policy, Rng rng) {
    this.policy = policy;
    this.rng = rng;
    viewer = view.seat();
    now = fresh.copy();
    for (int seat = 0; seat < SEATS; seat++) {
      past.add(new ArrayList<>());
      sizes[seat] = seat == viewer ? 0 : Deal.TRICKS;
    }
    view.history().forEach(this::replay);
    now.hands[viewer] = view.hand();
    long unseen = now.deck & ~(now.gone | now.trick | view.hand());
    hidden = CardSets.stream(unseen).toArray();
    for (int seat = 0; seat < SEATS; seat++) {
      long elsewhere = seat == view.passedTo() ? 0 : view.passed();
      possible[seat] = seat == viewer ? 0 : unseen & ~elsewhere & ~ruledOut(seat);
    }
  }

  private void replay(int choice) {
    if (now.turn != viewer) {
      past.get(now.turn).add(new PastChoice(now.copy(), choice));
      if (now.isPlaying()) {
        past.get(now.turn).forEach(earlier -> earlier.playedSince |= bit(choice));
        sizes[now.turn]--;
      }
    }
    now.apply(choice);
  }

  /** Returns each card that would have made one of a seat's plays illegal, had the seat held it. */
  private long ruledOut(int seat) {
    long cards = 0;
    for (PastChoice play : past.get(seat)) {
      for (int card : hidden) {
        play.before.hands[seat] = play.playedSince | bit(card);
        cards |= play.before.isPlaying() && !has(play.before.legal(), play.choice) ? bit(card) : 0;
      }
    }
    return cards;
  }

  /** Returns whether any deal fits the view. */
  boolean isPossible() {
    return fits(now.deck & ~(now.gone | now.trick | now.hands[viewer]), sizes);
  }

  /** Hall's condition: no group of seats has more cards that only it can hold than it has room. */
  private boolean fits(long cards, int[] room) {
    for (int group = 0; group < 1 << SEATS; group++) {
      long onlyTheirs = cards;
      int theirRoom = 0;
      for (int seat = 0; seat < SEATS; seat++) {
        onlyTheirs &= has(group, seat) ? -1 : ~possible[seat];
        theirRoom += has(group, seat) ? room[seat] : 0;
      }
      if (Long.bitCount(onlyTheirs) > theirRoom) {
        return false;
      }
    }
    return true;
  }

  /** Returns the deal as it stands, with a new guess at the hidden hands. */
  Deal next() {
    boolean informed = now.gone != 0 || past.stream().anyMatch(choices -> !choices.isEmpty());
    int steps = informed ? STEPS : 0;
    if (samples++ % SAMPLES_IN_CHAIN == 0 || !informed) {
      dealAtRandom();
      steps = informed ? FIRST_STEPS : 0;
    }
    for (int tries = 0; steps > 0 && tries < 8 * FIRST_STEPS; tries++) {
      steps -= trySwap() ? 1 : 0;
    }
    Deal deal = now.copy();
    for (int seat = 0; seat < SEATS; seat++) {
      deal.hands[seat] |= hands[seat];
    }
    return deal;
  }

  private void dealAtRandom() {
    if (!isPossible()) {
      throw new IllegalStateException("No deal fits the cards that have been played");
    }
    rng.shuffle(hidden);
    int[] room = sizes.clone();
    long left = now.deck & ~(now.gone | now.trick | now.hands[viewer]);
    Arrays.fill(hands, 0);
    for (int card : hidden) {
      left &= ~bit(card);
      int seat = seatFor(card, left, room);
      hands[seat] |= bit(card);
    }
    for (int seat = 0; seat < SEATS; seat++) {
      likelihoods[seat] = likelihood(seat, hands[seat]);
    }
  }

  /** Picks a seat in proportion to its room, such that the other cards still fit, and uses it. */
  private int seatFor(int card, long left, int[] room) {
    while (true) {
      int seat = 0;
      for (int place = rng.nextInt(Long.bitCount(left) + 1); place >= room[seat]; seat++) {
        place -= room[seat];
      }
      room[seat]--;
      if (has(possible[seat], card) && (isFree() || fits(left, room))) {
        return seat;
      }
      room[seat]++;
    }
  }

  private boolean isFree() {
    long any = possible[(viewer + 1) & 3];
    return any == possible[(viewer + 2) & 3] && any == possible[(viewer + 3) & 3];
  }

  /** Proposes to swap two cards, and returns whether they could be swapped at all. */
  private boolean trySwap() {
    int one = hidden[rng.nextInt(hidden.length)];
    int other = hidden[rng.nextInt(hidden.length)];
    int first = holder(one);
    int second = holder(other);
    if (first == second || !has(possible[first], other) || !has(possible[second], one)) {
      return false;
    }
    long both = bit(one) | bit(other);
    double ofFirst = likelihood(first, hands[first] ^ both);
    double ofSecond = likelihood(second, hands[second] ^ both);
    if (ofFirst * ofSecond >= rng.nextDouble() * likelihoods[first] * likelihoods[second]) {
      hands[first] ^= both;
      hands[second] ^= both;
      likelihoods[first] = ofFirst;
      likelihoods[second] = ofSecond;
    }
    policy.work++;
    return true;
  }

  private int holder(int card) {
    int seat = 0;
    while (!has(hands[seat], card)) {
      seat++;
    }
    return seat;
  }

  /** A seat that is close to the moon may have taken its tricks by accident or on purpose. */
  private double likelihood(int seat, long hand) {
    double usual = likelihood(seat, hand, false);
    return now.threatensMoon(seat) ? usual + SHOOTING_ODDS * likelihood(seat, hand, true) : usual;
  }

  private double likelihood(int seat, long hand, boolean shooting) {
    double product = 1;
    for (PastChoice made : past.get(seat)) {
      made.before.shoot(shooting ? seat : -1);
      made.before.hands[seat] = hand | made.playedSince;
      // A blind nil is not among the legal choices, and says nothing about the hand.
      if (has(made.before.legal(), made.choice)) {
        product *= SLIP + policy.chance(made.before, made.choice, TEMPERATURE);
      }
    }
    return product;
  }
}
