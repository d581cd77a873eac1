package dev.parlor.spades.player;

import static dev.parlor.tricks.search.CardSets.ofSuit;
import static dev.parlor.tricks.search.CardSets.orElse;

import dev.parlor.spades.player.SpadesRules.HouseRule;
import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.Features;
import dev.parlor.tricks.search.Sides;
import java.util.Arrays;

/** A deal of Spades: four bids, and then the tricks. */
public final class SpadesDeal extends Deal {
  public static final int NO_BID = -1;

  private static final long SPADES = ofSuit(CardSets.SPADES);
  private static final long ALL_BIDS = (1L << (TRICKS + 1)) - 1;

  /** What winning or losing the match is worth, in points. */
  private static final int MATCH = 100;

  final SpadesRules rules;
  final int[] bids;
  int bidsMade;

  private final int[] totals;
  private final int[] bags;
  private final boolean leadSpades;
  private final boolean lowClub;

  /** Starts a deal with empty hands, given each side's score and bags before it. */
  public SpadesDeal(SpadesRules rules, int[] totals, int[] bags, int first) {
    super(rules.order().deck(), CardSets.SPADES, first);
    this.rules = rules;
    this.totals = totals.clone();
    this.bags = bags.clone();
    bids = new int[] {NO_BID, NO_BID, NO_BID, NO_BID};
    leadSpades = rules.has(HouseRule.LEAD_SPADES);
    lowClub = rules.has(HouseRule.LOW_CLUB);
  }

  private SpadesDeal(SpadesDeal other) {
    super(other);
    rules = other.rules;
    totals = other.totals;
    bags = other.bags;
    bidsMade = other.bidsMade;
    bids = other.isPlaying() ? other.bids : other.bids.clone();
    leadSpades = other.leadSpades;
    lowClub = other.lowClub;
  }

  @Override
  public SpadesDeal copy() {
    return new SpadesDeal(this);
  }

  @Override
  public boolean isPlaying() {
    return bidsMade == SEATS;
  }

  /** Returns a seat's bid, or {@link #NO_BID}. */
  public int bid(int seat) {
    return bids[seat];
  }

  /** Returns a seat's partner, or the seat itself when each plays alone. */
  public int partner(int seat) {
    return rules.sides() == Sides.SOLO ? seat : seat ^ 2;
  }

  /** Returns whether a seat has bid nil and taken no trick. */
  public boolean isOnNil(int seat) {
    return SpadesRules.isNil(bids[seat]) && taken[seat] == 0;
  }

  /** Returns the tricks that a seat's side still needs, which is negative once it has bags. */
  public int needed(int seat) {
    return ownNeed(seat) + (partner(seat) == seat ? 0 : ownNeed(partner(seat)));
  }

  int ownNeed(int seat) {
    return SpadesRules.isNil(bids[seat]) ? 0 : bids[seat] - tricks(seat);
  }

  @Override
  public long legal() {
    long hand = hands[turn];
    if (!isPlaying()) {
      int partners = bids[partner(turn)];
      boolean bound = partners != NO_BID && rules.has(HouseRule.MINIMUM_FOUR);
      int least = bound ? Math.max(0, 4 - ownNeed(partner(turn))) : 0;
      return ALL_BIDS >> least << least;
    }
    if (gone == 0 && lowClub) {
      long clubs = hand & ofSuit(CardSets.CLUBS);
      return orElse(Long.lowestOneBit(clubs), orElse(hand & ~SPADES, hand));
    }
    if (trick != 0) {
      return following();
    }
    return leadSpades || (gone & SPADES) != 0 ? hand : orElse(hand & ~SPADES, hand);
  }

  @Override
  public long distinct() {
    return isPlaying()
        ? CardSets.lowestOfSequences(legal(), gone)
        : orElse(legal() & BidFeatures.plausible(hands[turn]), Long.lowestOneBit(legal()));
  }

  @Override
  public void apply(int choice) {
    if (isPlaying()) {
      super.apply(choice);
      return;
    }
    bids[turn] = choice;
    bidsMade++;
    turn = (turn + 1) & 3;
    for (int seat = 0; isPlaying() && seat < 2; seat++) {
      if (passes(seat)) {
        long swapped = NilPass.of(this, seat) | NilPass.of(this, seat + 2);
        hands[seat] ^= swapped;
        hands[seat + 2] ^= swapped;
      }
    }
  }

  /** Returns whether, once all have bid, a seat swaps cards with its partner. */
  public boolean passes(int seat) {
    return rules.has(HouseRule.NIL_PASS)
        && partner(seat) != seat
        && (SpadesRules.isNil(bids[seat]) || SpadesRules.isNil(bids[partner(seat)]));
  }

  /**
   * Returns whether the seat to bid should risk a blind nil, from the scores alone. It fails more
   * often than not, so it is only for a side that is far behind a rival who is about to win.
   */
  public boolean wantsBlindNil() {
    int best = Arrays.stream(totals).max().orElseThrow();
    return best >= rules.target() - 50
        && best - totals[rules.sides().of(turn)] >= 150
        && !SpadesRules.isNil(bids[partner(turn)]);
  }

  @Override
  public void describe(long choices, Features features) {
    if (isPlaying()) {
      new SpadesFeatures(this).describe(choices, features);
    } else {
      BidFeatures.describe(this, choices, features);
    }
  }

  /** One's own points less the rivals'. Until the match ends, a bag costs its share of the 100. */
  @Override
  public double value(int seat) {
    int own = rules.sides().of(seat);
    int[] after = new int[totals.length];
    double points = 0;
    double bagCost = 0;
    for (int side = 0; side < after.length; side++) {
      SpadesRules.Result result = rules.score(side, bids, taken, bags[side]);
      double weight = side == own ? 1 : -1.0 / (after.length - 1);
      after[side] = totals[side] + result.total();
      points += weight * result.total();
      bagCost += weight * 10 * (result.bagsAfter() - bags[side]);
    }
    int winner = rules.winner(after);
    return points + (winner < 0 ? -bagCost : winner == own ? MATCH : -MATCH);
  }

  @Override
  public double unit() {
    return 8;
  }
}
