package dev.parlor.hearts.player;

import static dev.parlor.hearts.player.HeartsRules.JACK_OF_DIAMONDS;
import static dev.parlor.hearts.player.HeartsRules.PENALTIES;
import static dev.parlor.hearts.player.HeartsRules.QUEEN_OF_SPADES;
import static dev.parlor.tricks.search.CardSets.above;
import static dev.parlor.tricks.search.CardSets.below;
import static dev.parlor.tricks.search.CardSets.has;
import static dev.parlor.tricks.search.CardSets.ranks;
import static dev.parlor.tricks.search.Features.flag;
import static dev.parlor.tricks.search.Features.pack;
import static java.lang.Integer.bitCount;
import static java.lang.Integer.numberOfTrailingZeros;
import static java.lang.Math.min;

import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.Features;

/** What the policy notices about a card that could be played in Hearts. */
final class HeartsFeatures {
  private static final int QUEEN_GONE = 0;
  private static final int QUEEN_HELD = 1;
  private static final int QUEEN_OUT = 2;
  private static final int QUEEN_IN_TRICK = 3;

  /** A seat that plays for the moon uses other families, and so has weights of its own. */
  static final int SHOOTING = 32;

  private final HeartsDeal deal;
  private final long hand;
  private final long unseen;
  private final int queen;

  HeartsFeatures(HeartsDeal deal) {
    this.deal = deal;
    hand = deal.hands[deal.turn];
    unseen = deal.unseen();
    queen =
        QUEEN_HELD * flag(has(hand, QUEEN_OF_SPADES))
            + QUEEN_OUT * flag(has(unseen, QUEEN_OF_SPADES))
            + QUEEN_IN_TRICK * flag(has(deal.trick, QUEEN_OF_SPADES));
  }

  void describe(long choices, Features out) {
    int family = deal.shooter == deal.turn && deal.canShoot(deal.turn) ? SHOOTING : 0;
    int place = Long.bitCount(deal.trick);
    int stage = (Deal.TRICKS - deal.tricksLeft() + 2) / 3;
    int points = pointsInTrick();
    int moon = moonThreat();
    int moonSize = moon < 2 ? 0 : min(3, Long.bitCount(deal.gone & PENALTIES) / 3);
    int spades = spadeDanger();
    int spadesOut = min(4, bitCount(ranks(unseen, CardSets.SPADES)) / 2);
    int exits = exits();
    int losers = moon == 0 || moon == 2 ? losers() : 7;
    int after = deal.seatsAfter();
    for (long rest = choices; rest != 0; rest &= rest - 1) {
      int card = CardSets.lowest(rest);
      int suit = CardSets.suit(card);
      int rank = CardSets.rank(card);
      int own = ranks(hand, suit);
      int theirs = ranks(unseen, suit);
      int higher = above(theirs, rank);
      int lower = below(theirs, rank);
      int height = higher == 0 ? 4 : lower == 0 ? 0 : 1 + 3 * lower / (lower + higher);
      int length = min(5, bitCount(own));
      int ownLower = min(2, below(own, rank));
      int voids = bitCount(deal.voidSeats(place == 0 ? suit : deal.ledSuit) & after);
      int role = place > 0 && suit != deal.ledSuit ? 1 : 2 * place;
      role += flag(place > 0 && deal.beatsTrick(card));
      long what = pack(role, kind(card));
      int lowest = min(4, below(theirs, numberOfTrailingZeros(own)));
      int second = length < 2 ? 6 : min(5, below(theirs, numberOfTrailingZeros(own & (own - 1))));
      out.add(family, what, min(6, higher), min(6, lower), flag(queen == QUEEN_OUT));
      out.add(family + 1, pack(what, queen), length, ownLower, flag(above(own, rank) > 0));
      out.add(family + 2, pack(what, queen), points, voids, height);
      out.add(family + 3, pack(what, queen), stage, bitCount(theirs), flag(height > 2));
      out.add(family + 4, pack(what, moon), moonSize, min(2, higher), flag(points > 0));
      out.add(family + 5, pack(role, queen, exits), stage, height, flag(points > 0));
      out.add(family + 6, pack(what, length), lowest, second, flag(ownLower > 0));
      out.add(family + 7, what, spades, min(3, length), spadesOut);
      out.add(family + 8, pack(what, min(3, moon)), losers, height, flag(stage > 2));
    }
  }

  /**
   * Tells apart plain cards, hearts, and the cards around the queen and jack while those matter.
   */
  private int kind(int card) {
    int suit = CardSets.suit(card);
    if (suit == CardSets.SPADES && queen != QUEEN_GONE) {
      return 3 + Integer.signum(card - QUEEN_OF_SPADES);
    }
    if (suit == CardSets.DIAMONDS && deal.rules.jack() && !has(deal.gone, JACK_OF_DIAMONDS)) {
      int where = has(deal.trick, JACK_OF_DIAMONDS) ? 6 : has(hand, JACK_OF_DIAMONDS) ? 3 : 0;
      return 6 + Integer.signum(card - JACK_OF_DIAMONDS) + where;
    }
    return flag(suit == CardSets.HEARTS);
  }

  private int pointsInTrick() {
    if (deal.rules.jack() && has(deal.trick, JACK_OF_DIAMONDS) && queen != QUEEN_IN_TRICK) {
      return 4;
    }
    return queen == QUEEN_IN_TRICK ? 3 : min(2, HeartsRules.penalty(deal.trick));
  }

  /**
   * Returns 0 before any point is taken, 1 if points are split, and 2 if the mover has them all. If
   * a rival has them all: 3 if that rival is winning the trick, 4 if yet to play, and 5 if beaten.
   */
  private int moonThreat() {
    long points = deal.gone & PENALTIES;
    for (int seat = 0; points != 0 && seat < Deal.SEATS; seat++) {
      if ((points & ~deal.taken[seat]) == 0) {
        if (seat == deal.turn) {
          return 2;
        }
        return has(deal.seatsAfter(), seat) ? 4 : deal.winningSeat == seat ? 3 : 5;
      }
    }
    return flag(points != 0);
  }

  /** Says which of the top spades the hand holds, and how many low spades guard them. */
  private int spadeDanger() {
    int own = ranks(hand, CardSets.SPADES);
    if (queen == QUEEN_GONE || own >>> CardSets.QUEEN == 0) {
      return 0;
    }
    return 1 + min(4, below(own, CardSets.QUEEN)) + (queen == QUEEN_HELD ? 5 : 0);
  }

  /** Counts the suits in which the mover could most likely give up the lead. */
  private int exits() {
    int count = 0;
    for (int suit = 0; suit < 4; suit++) {
      int own = ranks(hand, suit);
      int theirs = ranks(unseen, suit);
      int lowest = numberOfTrailingZeros(own);
      count += flag(own != 0 && above(theirs, lowest) > 2 * below(theirs, lowest));
    }
    return min(3, count);
  }

  /** Estimates the tricks that the mover would lose when playing each suit from the top. */
  private int losers() {
    int count = 0;
    for (int suit = 0; suit < 4; suit++) {
      int own = ranks(hand, suit);
      int theirs = ranks(unseen, suit);
      int lost = own == 0 ? 0 : min(bitCount(own), above(theirs, numberOfTrailingZeros(own)));
      int winners = bitCount(own >>> (32 - Integer.numberOfLeadingZeros(theirs)));
      lost = min(lost, min(bitCount(own), (bitCount(theirs) + 1) / 2) - winners);
      count += Math.max(0, lost) * (suit == CardSets.HEARTS ? 2 : 1);
    }
    return min(6, count);
  }
}
