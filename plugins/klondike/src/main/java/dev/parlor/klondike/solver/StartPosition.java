package dev.parlor.klondike.solver;

/**
 * The position that a search starts from, in {@link CardBits}, with the facts that never change
 * during the search: what lies under each card, and where each talon card is.
 *
 * <p>An <em>anchor</em> is the lowest face-up card of a column, unless it is a king with nothing
 * under it. Which face-up card lies on which is not recorded: a run can hop from one twin to the
 * other and back, so all such arrangements are one position.
 */
final class StartPosition {
  /** What turns up when an anchor leaves, as a set of at most one card. */
  final long[] beneath = new long[52];

  /** The same card if it becomes an anchor. */
  final long[] nextAnchor = new long[52];

  /** What an anchor's leaving adds to the number that counts each column's departed anchors. */
  final int[] columnWeight = new int[52];

  /** How many cards lie under a card that is an anchor or face down. */
  final int[] depthOf = new int[52];

  /** The talon place of a card, as a set of one place. */
  final int[] placeOf = new int[52];

  final int[] cardAt = new int[Position.MAX_TALON];

  /** The talon cards at a place and beyond. */
  final long[] cardsFrom = new long[Position.MAX_TALON + 1];

  long faceUp;
  long anchors;
  long founded;
  int talon;
  int waste;
  int draw;

  /** Whether the redeals can run out. One redeal for each talon card is as good as no limit. */
  boolean limited;

  /** The redeals left if they are limited, and otherwise 0. */
  int redeals;

  void load(Position position) {
    faceUp = 0;
    anchors = 0;
    int weight = 1;
    for (int column = 0; column < Position.COLUMNS; column++) {
      loadColumn(position, column, weight);
      weight *= position.faceDown(column) + 2;
    }
    founded = 0;
    for (int foundation = 0; foundation < Position.FOUNDATIONS; foundation++) {
      int top = position.foundationTop(foundation);
      if (top != Position.NO_CARD) {
        founded |= CardBits.suitUpTo(CardBits.fromId(top));
      }
    }
    cardsFrom[position.talonSize()] = 0;
    for (int place = position.talonSize() - 1; place >= 0; place--) {
      cardAt[place] = CardBits.fromId(position.talonCard(place));
      placeOf[cardAt[place]] = 1 << place;
      cardsFrom[place] = cardsFrom[place + 1] | (1L << cardAt[place]);
    }
    talon = (1 << position.talonSize()) - 1;
    waste = (1 << position.wasteSize()) - 1;
    draw = position.draw();
    limited = position.redealsLeft() < position.talonSize();
    redeals = limited ? position.redealsLeft() : 0;
  }

  /** Whether every talon card can be played at any time, so that their order does not matter. */
  boolean isUnordered() {
    return draw == 1 && !limited;
  }

  /** The cards at some places of the talon. */
  long cardsAt(int places) {
    long cards = 0;
    for (int rest = places; rest != 0; rest &= rest - 1) {
      cards |= 1L << cardAt[Integer.numberOfTrailingZeros(rest)];
    }
    return cards;
  }

  /** The places that can be played next without using up one of a limited number of redeals. */
  int offer(int places, int inWaste) {
    int thisPass = ReachableStock.thisPass(places, inWaste, draw);
    return limited ? thisPass : thisPass | ReachableStock.wholePass(places, draw);
  }

  private void loadColumn(Position position, int column, int weight) {
    long below = 0;
    long anchor = 0;
    for (int row = 0; row < position.columnSize(column); row++) {
      int card = CardBits.fromId(position.card(column, row));
      if (row <= position.faceDown(column)) {
        beneath[card] = below;
        nextAnchor[card] = anchor;
        depthOf[card] = row;
        columnWeight[card] = weight;
        below = 1L << card;
        anchor = (row == 0 && CardBits.isKing(card)) ? 0 : below;
      }
      if (row >= position.faceDown(column)) {
        faceUp |= 1L << card;
      }
    }
    anchors |= anchor;
  }
}
