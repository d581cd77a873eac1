package dev.parlor.spades.player;

import static dev.parlor.tricks.search.CardSets.SPADES;
import static dev.parlor.tricks.search.CardSets.ranks;
import static dev.parlor.tricks.search.Features.flag;
import static dev.parlor.tricks.search.Features.pack;
import static dev.parlor.tricks.search.Features.within;
import static java.lang.Integer.bitCount;
import static java.lang.Integer.numberOfTrailingZeros;
import static java.lang.Math.min;

import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.Features;

/** What the policy notices about a bid in Spades. It learns to correct a rough count of tricks. */
final class BidFeatures {
  private static final int FAMILY = 16;
  private static final int NIL_FAMILY = 32;

  private BidFeatures() {}

  /** Returns nil and the bids near the rough count. */
  static long plausible(long hand) {
    int count = (quarterTricks(hand) + 2) / 4;
    return (0b11111L << count >> 2) | 0b11L >> (count > 3 ? 1 : 0);
  }

  /** Counts high cards, long spades and short suits, in quarters of a trick. */
  private static int quarterTricks(long hand) {
    int spades = bitCount(ranks(hand, SPADES));
    int count = 4 * Math.max(0, spades - 3) + 4 * bitCount(ranks(hand, SPADES) >>> 13);
    for (int suit = 0; suit < 4; suit++) {
      int own = ranks(hand, suit);
      int length = bitCount(own);
      boolean trumps = suit == SPADES;
      count += 4 * (own >> CardSets.ACE & 1);
      count += (own >> 11 & 1) * (length < 2 ? 1 : trumps ? 4 : length < 6 ? 3 : 1);
      count += (own >> CardSets.QUEEN & 1) * (length < 3 ? 0 : trumps ? 3 : length < 5 ? 1 : 0);
      count += trumps || spades < 2 ? 0 : Math.max(0, 3 - 2 * length) + flag(length < 3);
    }
    return min(4 * Deal.TRICKS, count);
  }

  static void describe(SpadesDeal deal, long choices, Features out) {
    long hand = deal.hands[deal.turn];
    int quarters = quarterTricks(hand);
    int spades = min(6, bitCount(ranks(hand, SPADES)));
    int partners = deal.partner(deal.turn) == deal.turn ? -1 : deal.bids[deal.turn ^ 2];
    int partner = partners < 0 ? 0 : SpadesRules.isNil(partners) ? 1 : 1 + min(6, partners);
    int bidSoFar = 0;
    int nils = 0;
    for (int seat = 0; seat < Deal.SEATS; seat++) {
      bidSoFar += Math.max(0, deal.ownNeed(seat));
      nils += flag(SpadesRules.isNil(deal.bids[seat]));
    }
    for (long rest = choices; rest != 0; rest &= rest - 1) {
      int bid = CardSets.lowest(rest);
      if (bid == SpadesRules.NIL) {
        out.add(NIL_FAMILY, 0, partner, min(1, nils), 0);
        out.add(NIL_FAMILY + 1, 0, deal.bidsMade, min(13, bidSoFar), 0);
        out.add(NIL_FAMILY + 2, 0, min(20, quarters), 0, 0);
        describeNil(hand, out);
        continue;
      }
      int over = within(bid - (quarters + 2) / 4, -3, 3);
      out.add(FAMILY, 0, within(4 * bid - quarters, -12, 12), min(6, bid), 0);
      out.add(FAMILY + 1, 0, deal.bidsMade, min(15, bidSoFar + bid), min(1, nils));
      out.add(FAMILY + 2, 0, over, partner, flag(deal.rules.has(SpadesRules.HouseRule.NO_BAGS)));
      for (int suit = 0; suit < 4; suit++) {
        int own = ranks(hand, suit);
        int length = min(6, bitCount(own));
        out.add(FAMILY + 3, flag(suit == SPADES), over, length, min(15, own >>> CardSets.JACK));
        out.add(FAMILY + 4, flag(suit == SPADES), over, length, spades);
      }
    }
  }

  private static void describeNil(long hand, Features out) {
    for (int suit = 0; suit < 4; suit++) {
      int own = ranks(hand, suit);
      int second = own & (own - 1);
      int third = second & (second - 1);
      int top = 32 - Integer.numberOfLeadingZeros(own);
      long kind = pack(flag(suit == SPADES), min(5, bitCount(own)));
      out.add(NIL_FAMILY + 3, kind, lowest(own) / 2, lowest(second) / 2, 0);
      out.add(NIL_FAMILY + 4, kind, suit == SPADES || third == 0 ? top : lowest(third), 0, 0);
    }
  }

  private static int lowest(int ranks) {
    return min(16, numberOfTrailingZeros(ranks));
  }
}
