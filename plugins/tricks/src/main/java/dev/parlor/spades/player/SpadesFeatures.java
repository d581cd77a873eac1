package dev.parlor.spades.player;

import static dev.parlor.tricks.search.CardSets.SPADES;
import static dev.parlor.tricks.search.CardSets.above;
import static dev.parlor.tricks.search.CardSets.below;
import static dev.parlor.tricks.search.CardSets.has;
import static dev.parlor.tricks.search.CardSets.ranks;
import static dev.parlor.tricks.search.Features.flag;
import static dev.parlor.tricks.search.Features.pack;
import static dev.parlor.tricks.search.Features.within;
import static java.lang.Integer.bitCount;
import static java.lang.Integer.numberOfLeadingZeros;
import static java.lang.Integer.numberOfTrailingZeros;
import static java.lang.Math.min;

import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.Features;

/** What the policy notices about a card that could be played in Spades. */
final class SpadesFeatures {
  private final SpadesDeal deal;
  private final long hand;
  private final long unseen;
  private final int partner;
  private final int after;

  SpadesFeatures(SpadesDeal deal) {
    this.deal = deal;
    hand = deal.hands[deal.turn];
    unseen = deal.unseen();
    partner = deal.partner(deal.turn);
    after = deal.seatsAfter();
  }

  void describe(long choices, Features out) {
    int place = Long.bitCount(deal.trick);
    int ownNil = deal.isOnNil(deal.turn) ? 4 : nilState(partner);
    int rivalNil = Math.max(nilState((deal.turn + 1) & 3), nilState((deal.turn + 3) & 3));
    int nilSeats = nilSeats();
    int need = deal.needed(deal.turn);
    int theirNeed = deal.needed((deal.turn + 1) & 3);
    int left = deal.tricksLeft();
    int sure = sureTricks();
    int slack = left - Math.max(0, need) - Math.max(0, theirNeed);
    boolean settable = theirNeed > 0 && theirNeed <= left;
    int goal = need > sure && need <= left ? 0 : !settable ? 3 : slack < 2 ? 1 : 2;
    int holder = holder();
    int spades = min(4, bitCount(ranks(hand, SPADES)));
    int spadesOut = min(4, (bitCount(ranks(unseen, SPADES)) + 1) / 2);
    int margin = within(need - sure, -1, 4);
    int toSet = settable ? within(left - theirNeed + 1 - sure, 0, 5) : 6;
    int free = flag(deal.rules.has(SpadesRules.HouseRule.NO_BAGS));
    for (long rest = choices; rest != 0; rest &= rest - 1) {
      int card = CardSets.lowest(rest);
      int suit = CardSets.suit(card);
      int rank = CardSets.rank(card);
      int own = ranks(hand, suit);
      int theirs = ranks(unseen, suit);
      int higher = above(theirs, rank);
      int lower = below(theirs, rank);
      int height = higher == 0 ? 3 : lower == 0 ? 0 : 1 + flag(lower > higher);
      int length = min(4, bitCount(own));
      int ownHigher = min(2, above(own, rank));
      int ownLower = flag(below(own, rank) > 0);
      int led = place == 0 ? suit : deal.ledSuit;
      int ruffers = led == SPADES ? 0 : deal.voidSeats(led) & ~deal.voidSeats(SPADES) & after;
      int ruffs = flag(has(ruffers, partner)) + 2 * flag((ruffers & ~(1 << partner)) != 0);
      int role = 4 * place + 2 * flag(suit != led) + flag(place > 0 && deal.beatsTrick(card));
      long what = pack(role, flag(suit == SPADES), ownNil);
      int top = min(3, above(theirs, 31 - numberOfLeadingZeros(own)));
      int lowest = min(4, below(theirs, numberOfTrailingZeros(own)));
      int nilVoid = flag((deal.voidSeats(led) & nilSeats) != 0);
      out.add(0, what, rivalNil, min(4, higher), min(5, lower));
      out.add(1, pack(what, holder), goal, min(2, higher), ownLower);
      out.add(2, pack(what, within(need, 0, 3)), within(theirNeed, 0, 2), within(slack, -1, 4), 0);
      out.add(3, pack(what, length, ownLower), ownHigher, min(2, spades), flag(goal > 1));
      out.add(4, pack(what, ruffs), bitCount(theirs) / 2, height, flag(goal > 1));
      out.add(5, pack(what, margin), toSet, flag(higher == 0), flag(holder > 1));
      out.add(6, pack(what, top), length, ownHigher, goal);
      out.add(7, pack(what, rivalNil, nilVoid), lowest, min(3, length), ownLower);
      out.add(8, pack(what, spades), spadesOut, height, flag(goal > 1));
      out.add(9, pack(what, free, goal), height, within(slack, 0, 4), flag(holder > 1));
    }
  }

  /**
   * Returns 0 unless a seat is on a nil: then 1 if it is beaten, 2 if yet to play, 3 if winning.
   */
  private int nilState(int seat) {
    if (!deal.isOnNil(seat)) {
      return 0;
    }
    return has(after, seat) ? 2 : deal.winningSeat == seat ? 3 : 1;
  }

  private int nilSeats() {
    int seats = 0;
    for (int seat = 0; seat < Deal.SEATS; seat++) {
      seats |= flag(deal.isOnNil(seat)) << seat;
    }
    return seats;
  }

  /** Returns 0 if a rival is winning the trick and 2 if the partner is; 1 more for a top card. */
  private int holder() {
    if (deal.trick == 0) {
      return 0;
    }
    int suit = CardSets.suit(deal.winningCard);
    boolean top = above(ranks(unseen, suit), CardSets.rank(deal.winningCard)) == 0;
    return 2 * flag(deal.winningSeat == partner) + flag(top || suit != deal.ledSuit);
  }

  /** Counts the spades that must win a trick, even if each higher spade beats one of them. */
  private int sureTricks() {
    int theirs = ranks(unseen, SPADES);
    int best = 0;
    for (int own = ranks(hand, SPADES); own != 0; own &= own - 1) {
      best = Math.max(best, bitCount(own) - above(theirs, numberOfTrailingZeros(own)));
    }
    return best;
  }
}
