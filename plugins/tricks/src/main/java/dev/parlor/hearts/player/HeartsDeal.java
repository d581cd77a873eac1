package dev.parlor.hearts.player;

import static dev.parlor.hearts.player.HeartsRules.HEARTS;
import static dev.parlor.hearts.player.HeartsRules.JACK_OF_DIAMONDS;
import static dev.parlor.hearts.player.HeartsRules.PENALTIES;
import static dev.parlor.hearts.player.HeartsRules.QUEEN_OF_SPADES;
import static dev.parlor.hearts.player.HeartsRules.TWO_OF_CLUBS;
import static dev.parlor.tricks.search.CardSets.bit;
import static dev.parlor.tricks.search.CardSets.has;
import static dev.parlor.tricks.search.CardSets.orElse;

import dev.parlor.tricks.search.CardOrder;
import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.Features;

/** A deal of Hearts: the pass, one card at a time, and then the tricks. */
public final class HeartsDeal extends Deal {
  public static final int PASS_SIZE = 3;

  private static final long DECK = CardOrder.ACES.deck();

  /** What winning or losing the match is worth, in points. */
  private static final int MATCH = 30;

  /** How many penalty cards a seat must have taken before the others suspect a moon. */
  private static final int THREATENING_CARDS = 4;

  final HeartsRules rules;

  /** How many seats to the left the cards are passed. */
  final int passDistance;

  int passesLeft;

  /** The seat that plays for the moon while it can, or -1. */
  int shooter = -1;

  private final int[] totals;
  private long[] passes = new long[SEATS];

  /**
   * Starts a deal with empty hands.
   *
   * @param totals each side's score before the deal
   * @param passDistance 0 if the pass is over, or there is none
   */
  public HeartsDeal(HeartsRules rules, int[] totals, int passDistance, int first) {
    super(DECK, NO_TRUMPS, first);
    this.rules = rules;
    this.totals = totals.clone();
    this.passDistance = passDistance;
    passesLeft = passDistance == 0 ? 0 : PASS_SIZE * SEATS;
  }

  private HeartsDeal(HeartsDeal other) {
    super(other);
    rules = other.rules;
    totals = other.totals;
    passDistance = other.passDistance;
    passesLeft = other.passesLeft;
    shooter = other.shooter;
    passes = passesLeft > 0 ? other.passes.clone() : other.passes;
  }

  @Override
  public HeartsDeal copy() {
    return new HeartsDeal(this);
  }

  @Override
  public boolean isPlaying() {
    return passesLeft == 0;
  }

  @Override
  public long legal() {
    long hand = hands[turn];
    if (!isPlaying()) {
      return hand;
    }
    if (trick != 0) {
      long cards = following();
      return gone == 0 && !rules.earlyPoints() ? orElse(cards & ~PENALTIES, cards) : cards;
    }
    if (gone == 0) {
      return hand & bit(TWO_OF_CLUBS);
    }
    boolean broken = (gone & (rules.queenBreaks() ? PENALTIES : HEARTS)) != 0;
    return broken ? hand : orElse(hand & ~HEARTS, hand);
  }

  @Override
  public long distinct() {
    long legal = legal();
    long special = bit(QUEEN_OF_SPADES) | (rules.jack() ? bit(JACK_OF_DIAMONDS) : 0);
    return isPlaying()
        ? CardSets.lowestOfSequences(legal & ~special, gone) | (legal & special)
        : legal;
  }

  @Override
  public void apply(int card) {
    if (isPlaying()) {
      super.apply(card);
      return;
    }
    hands[turn] &= ~bit(card);
    passes[turn] |= bit(card);
    passesLeft--;
    turn = (turn + (passesLeft % PASS_SIZE == 0 ? 1 : 0)) & 3;
    for (int seat = 0; passesLeft == 0 && seat < SEATS; seat++) {
      hands[seat] |= passes[(seat - passDistance) & 3];
      turn = has(hands[seat], TWO_OF_CLUBS) ? seat : turn;
    }
  }

  @Override
  public void shoot(int seat) {
    shooter = seat;
  }

  @Override
  public boolean threatensMoon(int seat) {
    return canShoot(seat) && Long.bitCount(taken[seat] & PENALTIES) >= THREATENING_CARDS;
  }

  /** Returns whether no other side has taken a point. */
  public boolean canShoot(int seat) {
    return (gone & PENALTIES & ~rules.takenBy(rules.sides().of(seat), taken)) == 0;
  }

  @Override
  public boolean isOver() {
    return ((rules.noTrickBonus() ? deck : scoringCards()) & ~gone) == 0;
  }

  /** Who gets a discarded heart still matters to a seat that can take no trick. */
  @Override
  public boolean isDecided() {
    return isOver() || takesEveryTrick() || (takesNoTrick() && (hands[turn] & scoringCards()) == 0);
  }

  private long scoringCards() {
    return PENALTIES | (rules.jack() ? bit(JACK_OF_DIAMONDS) : 0);
  }

  @Override
  public void describe(long choices, Features features) {
    if (isPlaying()) {
      new HeartsFeatures(this).describe(choices, features);
    } else {
      PassFeatures.describe(this, choices, features);
    }
  }

  /** The rivals' points less one's own. Points count for more on a rival who is doing well. */
  @Override
  public double value(int seat) {
    int own = rules.sides().of(seat);
    int[] after = new int[totals.length];
    double rivals = 0;
    double weights = 0;
    int lowest = Integer.MAX_VALUE;
    for (int total : totals) {
      lowest = Math.min(lowest, total);
    }
    for (int side = 0; side < after.length; side++) {
      int points = rules.score(side, taken).total();
      after[side] = totals[side] + points;
      double weight = side == own ? 0 : 1.0 / (15 + totals[side] - lowest);
      rivals += weight * points;
      weights += weight;
    }
    int winner = rules.winner(after);
    double match = winner < 0 ? 0 : winner == own ? MATCH : -MATCH;
    // A point taken is also a point that the rivals miss. This scales it back to one point.
    double scale = (after.length - 1.0) / after.length;
    return scale * (rivals / weights - (after[own] - totals[own])) + match;
  }

  @Override
  public double unit() {
    return 1;
  }
}
