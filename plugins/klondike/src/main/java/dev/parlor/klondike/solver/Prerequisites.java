package dev.parlor.klondike.solver;

/**
 * Finds the talon cards that each move of a line must wait for.
 *
 * <p>A move waits for the card's previous move or its turning up, for the previous move on the same
 * foundation, and for the move that freed the spot it takes. A card that goes up takes the spot on
 * itself. As no freed spot is promised twice, the tableau allows any order that respects this.
 */
final class Prerequisites {
  /** The pair of a column's spot: kings are built on it, whatever their colour. */
  private static final int COLUMN = 26;

  private final int[] afterCard = new int[52];
  private final int[] afterSuit = new int[4];

  /** For each pair, a queue of its free spots, each given as the places that it waits for. */
  private final int[][] spots = new int[COLUMN + 1][Position.COLUMNS];

  private final int[] spotsFreed = new int[COLUMN + 1];
  private final int[] spotsTaken = new int[COLUMN + 1];
  private final StartPosition layout;
  private final SearchState state;

  private Prerequisites(StartPosition layout) {
    this.layout = layout;
    state = new SearchState(layout);
    state.start();
    int occupied = Long.bitCount(layout.anchors | (layout.faceUp & CardBits.KINGS));
    spotsFreed[COLUMN] = Position.COLUMNS - occupied;
    long built = (layout.faceUp & ~layout.anchors) << 4;
    for (int pair = 0; pair < COLUMN; pair++) {
      long cards = 3L << (2 * pair);
      spotsFreed[pair] = Long.bitCount(layout.faceUp & cards) - Long.bitCount(built & cards);
    }
  }

  /** For each step, the places played before it can be. A talon move includes its own place. */
  static int[] of(StartPosition layout, byte[] line) {
    Prerequisites prerequisites = new Prerequisites(layout);
    int[] waits = new int[line.length];
    for (int step = 0; step < line.length; step++) {
      waits[step] = prerequisites.play(line[step]);
    }
    return waits;
  }

  private int play(int move) {
    int card = PackedMove.card(move);
    long bit = 1L << card;
    int ownPair = card / 2;
    int parentPair = Math.min(ownPair + 2, COLUMN);
    boolean up = PackedMove.goesUp(move);
    boolean onTableau = (state.faceUp & bit) != 0;
    int waits = afterCard[card] | ((state.stock & bit) != 0 ? layout.placeOf[card] : 0);
    if (!up || onTableau) {
      waits |= takeSpot(up ? ownPair : parentPair);
    }
    if (up || (state.founded & bit) != 0) {
      waits |= afterSuit[CardBits.suit(card)];
      afterSuit[CardBits.suit(card)] = waits;
    }
    if ((state.anchors & bit) != 0) {
      turnUp(layout.beneath[card], waits);
    } else if (onTableau) {
      freeSpot(parentPair, waits);
    } else if (!up) {
      freeSpot(ownPair, waits);
    }
    afterCard[card] = waits;
    state.play(move);
    return waits;
  }

  private void turnUp(long beneath, int waits) {
    if (beneath == 0) {
      freeSpot(COLUMN, waits);
    } else {
      int card = Long.numberOfTrailingZeros(beneath);
      afterCard[card] = waits;
      freeSpot(card / 2, waits);
    }
  }

  private int takeSpot(int pair) {
    return spots[pair][spotsTaken[pair]++ % Position.COLUMNS];
  }

  private void freeSpot(int pair, int waits) {
    spots[pair][spotsFreed[pair]++ % Position.COLUMNS] = waits;
  }
}
