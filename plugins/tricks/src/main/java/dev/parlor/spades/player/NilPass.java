package dev.parlor.spades.player;

import dev.parlor.tricks.search.CardSets;
import java.util.Comparator;

/** Picks the two cards that a nil bidder and the partner swap. */
public final class NilPass {
  public static final int SIZE = 2;

  private NilPass() {}

  /** Returns a nil bidder's most dangerous cards, or the partner's lowest outside spades. */
  public static long of(SpadesDeal deal, int seat) {
    long hand = deal.hands[seat];
    boolean nil = SpadesRules.isNil(deal.bid(seat));
    Comparator<Integer> first =
        Comparator.comparingInt(card -> nil ? -danger(hand, card) : worth(card));
    return CardSets.stream(hand).boxed().sorted(first).limit(SIZE).mapToLong(CardSets::bit).sum();
  }

  /**
   * A high card is safer for each lower card of its suit, except in spades, which must be played.
   */
  private static int danger(long hand, int card) {
    int guards = CardSets.below(CardSets.ranks(hand, CardSets.suit(card)), CardSets.rank(card));
    return CardSets.rank(card) + (CardSets.suit(card) == CardSets.SPADES ? 2 : -3 * guards);
  }

  private static int worth(int card) {
    return CardSets.rank(card) + (CardSets.suit(card) == CardSets.SPADES ? 16 : 0);
  }
}
