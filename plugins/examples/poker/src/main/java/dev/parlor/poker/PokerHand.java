package dev.parlor.poker;

import dev.parlor.api.cards.Cards;

/** What five cards are worth, best first, by the "9/6 Jacks or Better" pay table. */
enum PokerHand {
  ROYAL_FLUSH(800),
  STRAIGHT_FLUSH(50),
  FOUR_OF_A_KIND(25),
  FULL_HOUSE(9),
  FLUSH(6),
  STRAIGHT(4),
  THREE_OF_A_KIND(3),
  TWO_PAIR(2),
  JACKS_OR_BETTER(1),
  NOTHING(0);

  // Sets of ranks, with bit 2 for the two and bit 14 for the ace.
  private static final int FIVE_IN_A_ROW = 0b11111;
  private static final int TEN_TO_ACE = FIVE_IN_A_ROW << 10;
  private static final int ACE_TO_FIVE = 1 << 14 | 0b1111 << 2;

  final int pays;

  PokerHand(int pays) {
    this.pays = pays;
  }

  static PokerHand of(int[] cards) {
    int ranks = 0;
    int paired = 0;
    int tripled = 0;
    boolean flush = true;
    for (int card : cards) {
      int bit = 1 << Cards.highRank(card);
      tripled |= paired & bit;
      paired |= ranks & bit;
      ranks |= bit;
      flush &= Cards.suit(card) == Cards.suit(cards[0]);
    }
    boolean straight = ranks == ACE_TO_FIVE || ranks == FIVE_IN_A_ROW * Integer.lowestOneBit(ranks);
    return switch (Integer.bitCount(ranks)) {
      case 2 -> Integer.bitCount(paired) == 1 ? FOUR_OF_A_KIND : FULL_HOUSE;
      case 3 -> tripled != 0 ? THREE_OF_A_KIND : TWO_PAIR;
      case 4 -> paired >= 1 << Cards.JACK ? JACKS_OR_BETTER : NOTHING;
      default -> {
        if (straight && flush) {
          yield ranks == TEN_TO_ACE ? ROYAL_FLUSH : STRAIGHT_FLUSH;
        }
        yield flush ? FLUSH : straight ? STRAIGHT : NOTHING;
      }
    };
  }
}
