package dev.parlor.tricks.search;

import static dev.parlor.hearts.player.HeartsRules.QUEEN_OF_SPADES;

import dev.parlor.hearts.player.HeartsRules;
import java.util.Comparator;

/**
 * A fixed, plain Hearts player for benchmarks. It passes high cards, leads low, ducks as high as it
 * can, and discards the queen and hearts. It reads only its own hand.
 */
final class Ducker {
  private Ducker() {}

  static int choice(Deal deal) {
    return CardSets.stream(deal.legal())
        .boxed()
        .max(Comparator.comparingInt(card -> liking(deal, card)))
        .orElseThrow();
  }

  private static int liking(Deal deal, int card) {
    int rank = CardSets.rank(card);
    int topSpade = card >= QUEEN_OF_SPADES ? 20 : 0;
    if (!deal.isPlaying()) {
      return rank + topSpade;
    }
    if (deal.trick == 0) {
      return -rank - topSpade - (deal.higherUnseen(card) == 0 ? 40 : 0);
    }
    if (!deal.beatsTrick(card)) {
      return 100 + rank + 15 * HeartsRules.penalty(CardSets.bit(card));
    }
    boolean last = deal.seatsAfter() == 0;
    return card == QUEEN_OF_SPADES ? -100 : deal.gone == 0 ? 200 + rank : last ? rank : -rank;
  }
}
