package dev.parlor.klondike.solver;

/**
 * Moves that are known to lose in a state, because they lost earlier on the path to it.
 *
 * <p>If x lost, and y is then played instead, x after y gives the same position as y after x, and
 * so loses too. That holds unless the two compete for a spot or a foundation, move the same card,
 * or both come from the talon. Relaxed moves take up spots in other ways, so only real moves count.
 */
final class LosingMoves {
  /** The cards that lose if built on the tableau. */
  long builds;

  /** The cards that lose if played up. */
  long ups;

  void clear() {
    builds = 0;
    ups = 0;
  }

  void copy(LosingMoves other) {
    builds = other.builds;
    ups = other.ups;
  }

  void add(int move) {
    long bit = 1L << PackedMove.card(move);
    if (PackedMove.goesUp(move)) {
      ups |= bit;
    } else {
      builds |= bit;
    }
  }

  /** Forgets the moves that do not commute with one that is about to be played in a state. */
  void forgetRivalsOf(int move, SearchState state) {
    int card = PackedMove.card(move);
    long bit = 1L << card;
    long pair = 3L << (card & ~1);
    long rivals = (state.stock & bit) == 0 ? bit : state.stock;
    if (PackedMove.goesUp(move)) {
      builds &= ~(rivals | (pair >>> 4));
      ups &= ~(rivals | pair);
    } else {
      builds &= ~(rivals | (CardBits.isKing(card) ? CardBits.KINGS : pair));
      ups = (state.founded & bit) == 0 ? ups & ~(rivals | (pair << 4)) : 0;
    }
  }
}
