package dev.parlor.klondike.solver;

/** Proves some losses with no search, by finding face-down cards that can never be turned up. */
final class Deadlock {
  private Deadlock() {}

  /**
   * Supposes that every card not face down is always at hand, and takes away each anchor that then
   * has somewhere to go. Real play can do no more, so an anchor that is left can never move.
   */
  static boolean isProven(StartPosition layout) {
    long atHand = layout.faceUp | layout.founded | layout.cardsAt(layout.talon);
    long anchors = layout.anchors;
    while (anchors != 0) {
      long canGoUp = CardBits.andHigher(atHand & CardBits.ACES, atHand);
      long canBuild = (CardBits.cardsOf(CardBits.either(atHand)) >>> 4) | CardBits.KINGS;
      long leaving = anchors & (canGoUp | canBuild);
      if (leaving == 0) {
        return atHand != CardBits.DECK;
      }
      for (; leaving != 0; leaving &= leaving - 1) {
        int card = Long.numberOfTrailingZeros(leaving);
        atHand |= layout.beneath[card];
        anchors ^= (1L << card) | layout.nextAnchor[card];
      }
    }
    return false;
  }
}
