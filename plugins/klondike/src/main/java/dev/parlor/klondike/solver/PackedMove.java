package dev.parlor.klondike.solver;

/**
 * A move of the search, in seven bits: a card, and whether it goes up to its foundation or is built
 * on the tableau. Where it comes from follows from the state.
 */
final class PackedMove {
  /** Every move is below this number. */
  static final int COUNT = 128;

  private static final int UP = 64;

  private PackedMove() {}

  static int build(int card) {
    return card;
  }

  static int up(int card) {
    return card | UP;
  }

  static int card(int move) {
    return move & (UP - 1);
  }

  static boolean goesUp(int move) {
    return (move & UP) != 0;
  }
}
