package dev.parlor.patience.kit.play;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.patience.kit.rules.Preparation;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Rearranges shuffled cards as a {@link Preparation} says. Doing so twice changes nothing more. */
final class DeckPreparation {
  private DeckPreparation() {}

  /**
   * Returns the order in which the cards are dealt.
   *
   * @param shares for each pile, the places in that order which it is dealt, bottom first
   */
  static int[] prepared(Preparation preparation, int[] cards, Map<String, int[]> shares) {
    return switch (preparation) {
      case NONE -> cards;
      case ACES_FIRST -> broughtForward(cards, places(cards, Cards::isAce));
      case ACE_OF_SPADES_FIRST ->
          broughtForward(cards, places(cards, card -> card == Cards.of(Cards.ACE, Suit.SPADES)));
      case FIRST_RANK_FIRST ->
          broughtForward(cards, places(cards, card -> Cards.rank(card) == Cards.rank(cards[0])));
      case ACE_TO_FOUR_FIRST -> startsAceToFour(cards) ? cards : withAceToFourFirst(cards);
      case CLOCK_FIRST ->
          broughtForward(
              cards,
              IntStream.rangeClosed(1, 12)
                  .map(FoundationMoves::clockBase)
                  .flatMap(base -> places(cards, card -> card == base).limit(1)));
      case KINGS_SUNK -> withKingsSunk(cards, shares);
    };
  }

  private static IntStream places(int[] cards, IntPredicate wanted) {
    return IntStream.range(0, cards.length).filter(i -> wanted.test(cards[i]));
  }

  private static int[] broughtForward(int[] cards, IntStream places) {
    return IntStream.concat(places, IntStream.range(0, cards.length))
        .distinct()
        .map(i -> cards[i])
        .toArray();
  }

  private static boolean startsAceToFour(int[] cards) {
    return IntStream.range(0, 4).allMatch(i -> Cards.rank(cards[i]) == i + 1);
  }

  private static int[] withAceToFourFirst(int[] cards) {
    return broughtForward(
        cards,
        IntStream.rangeClosed(1, 4)
            .map(rank -> places(cards, card -> Cards.rank(card) == rank).max().orElseThrow()));
  }

  private static int[] withKingsSunk(int[] shuffled, Map<String, int[]> shares) {
    int[] cards = shuffled.clone();
    shares.forEach(
        (pile, share) -> {
          int kings = 0;
          for (int i = 0; i < share.length && pile.startsWith("t"); i++) {
            int card = cards[share[i]];
            if (Cards.isKing(card)) {
              cards[share[i]] = cards[share[kings]];
              cards[share[kings++]] = card;
            }
          }
        });
    return cards;
  }
}
