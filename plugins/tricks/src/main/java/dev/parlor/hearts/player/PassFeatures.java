package dev.parlor.hearts.player;

import static dev.parlor.tricks.search.CardSets.above;
import static dev.parlor.tricks.search.CardSets.below;
import static dev.parlor.tricks.search.CardSets.ranks;
import static dev.parlor.tricks.search.Features.flag;
import static dev.parlor.tricks.search.Features.pack;
import static java.lang.Integer.numberOfTrailingZeros;
import static java.lang.Math.min;

import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Features;

/** What the policy notices about a card that could be passed in Hearts. */
final class PassFeatures {
  private static final int FAMILY = 16;

  private PassFeatures() {}

  static void describe(HeartsDeal deal, long choices, Features out) {
    int family = FAMILY + (deal.shooter == deal.turn ? HeartsFeatures.SHOOTING : 0);
    long hand = deal.hands[deal.turn];
    int picksLeft = (deal.passesLeft - 1) % HeartsDeal.PASS_SIZE;
    int topSpades = ranks(hand, CardSets.SPADES) >>> CardSets.QUEEN;
    int guards = min(5, below(ranks(hand, CardSets.SPADES), CardSets.QUEEN));
    for (long rest = choices; rest != 0; rest &= rest - 1) {
      int card = CardSets.lowest(rest);
      int suit = CardSets.suit(card);
      int rank = CardSets.rank(card);
      int own = ranks(hand, suit);
      int length = min(6, Integer.bitCount(own));
      int higher = min(2, above(own, rank));
      int lowest = numberOfTrailingZeros(own) / 2;
      int second = min(14, numberOfTrailingZeros(own & (own - 1))) / 2;
      int topSpade = suit == CardSets.SPADES ? Math.max(0, rank - CardSets.JACK) : 0;
      out.add(family, suit, rank, deal.passDistance, flag(deal.rules.jack() && suit == 1));
      out.add(family + 1, suit, rank, min(4, below(own, rank)), higher);
      out.add(family + 2, pack(suit, picksLeft), length, lowest, flag(higher > 0));
      out.add(family + 3, pack(suit, topSpade), topSpades, guards, flag(length <= picksLeft + 1));
      out.add(family + 4, suit, length, second, higher);
    }
  }
}
