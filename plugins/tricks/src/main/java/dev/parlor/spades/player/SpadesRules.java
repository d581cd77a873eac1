package dev.parlor.spades.player;

import dev.parlor.tricks.search.CardOrder;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.SideScore;
import dev.parlor.tricks.search.Sides;
import java.util.Set;

/** The house rules of a match of Spades, and the scoring that follows from them. */
public record SpadesRules(int target, Sides sides, CardOrder order, Set<HouseRule> house) {
  public static final SpadesRules STANDARD =
      new SpadesRules(200, Sides.PARTNERS, CardOrder.ACES, Set.of());

  public static final int NIL = 0;

  /** The bid of nil that is made before looking at the hand. */
  public static final int BLIND_NIL = 14;

  public static final int BAG_LIMIT = 10;
  public static final int FLOOR = -200;

  /** A rule that is off unless the players agree on it. */
  public enum HouseRule {
    BLIND_NIL,
    NIL_PASS,
    MINIMUM_FOUR,
    TEN_FOR_200,
    NO_BAGS,
    LEAD_SPADES,
    LOW_CLUB
  }

  /**
   * The parts of one side's score for a deal.
   *
   * @param bid the tricks that the side bid, nils apart
   * @param made the tricks that count towards that bid
   * @param bagsAfter the bags that the side carries into the next deal
   */
  public record Result(
      int bid, int made, int contract, int nils, int bags, int penalty, int bagsAfter)
      implements SideScore {
    @Override
    public int total() {
      return contract + nils + bags + penalty;
    }
  }

  /** Returns whether a house rule is on. */
  public boolean has(HouseRule rule) {
    return !house.isEmpty() && house.contains(rule);
  }

  /** Returns whether a bid is to take no trick. */
  public static boolean isNil(int bid) {
    return bid == NIL || bid == BLIND_NIL;
  }

  /** Returns what a nil scores. */
  public static int nilScore(int bid, int tricks) {
    return (bid == BLIND_NIL ? 200 : 100) * (tricks == 0 ? 1 : -1);
  }

  /** Scores a finished deal for a side, given each seat's bid and the cards that it won. */
  public Result score(int side, int[] bids, long[] taken, int bagsBefore) {
    int bid = 0;
    int made = 0;
    int nils = 0;
    int bags = 0;
    for (int seat = side; seat < Deal.SEATS; seat += sides.count()) {
      int tricks = Long.bitCount(taken[seat]) / Deal.SEATS;
      if (isNil(bids[seat])) {
        nils += nilScore(bids[seat], tricks);
        bags += tricks;
      } else {
        bid += bids[seat];
        made += tricks;
      }
    }
    bags += Math.max(0, made - bid);
    int reward = bid >= 10 && has(HouseRule.TEN_FOR_200) ? 200 : 10 * bid;
    int held = has(HouseRule.NO_BAGS) ? 0 : bagsBefore + bags;
    int contract = made >= bid ? reward : -10 * bid;
    return new Result(bid, made, contract, nils, bags, -100 * (held / BAG_LIMIT), held % BAG_LIMIT);
  }

  /** Returns the side that has won with these totals, or -1. A tie for the highest plays on. */
  public int winner(int[] totals) {
    int highest = 0;
    boolean tied = false;
    int sunk = totals[0] <= FLOOR ? 1 : 0;
    for (int side = 1; side < totals.length; side++) {
      tied = totals[side] == totals[highest] || (tied && totals[side] < totals[highest]);
      highest = totals[side] > totals[highest] ? side : highest;
      sunk += totals[side] <= FLOOR ? 1 : 0;
    }
    return !tied && (totals[highest] >= target || sunk > 0) ? highest : -1;
  }

  /** Returns whether a side may bid blind nil: the rule is on, and it trails by 100 or more. */
  public boolean allowsBlindNil(int side, int[] totals) {
    boolean behind = false;
    for (int total : totals) {
      behind |= total - totals[side] >= 100;
    }
    return behind && has(HouseRule.BLIND_NIL);
  }
}
