package dev.parlor.klondike.solver;

/**
 * Lists the moves worth trying in a state, each with a score for the order to try them in.
 *
 * <p>Some moves do nothing by themselves but take up a spot, and stay possible for as long as that
 * spot is not needed. A winning line still wins if they are put off until just before the move that
 * uses them, so they are listed only while some blocked move waits for them. These are bringing a
 * card back from a foundation and, when the order of the talon does not matter, any talon move.
 *
 * <p>While such a card is put off, its loose twin may have stood in for it. So in a relaxed game it
 * may take that twin's place, and needs no spot of its own.
 *
 * <p>A safe card (see {@link CardBits#safe}) is never built when it could be up instead.
 *
 * <p>The scores affect only speed. They were fitted by hill climbing on 3,000 random deals.
 */
final class MoveFinder {
  /** No state has more moves: 7 anchors, 24 talon cards, 4 cards up and 4 back. */
  static final int MAX_MOVES = 39;

  private static final int NOISE = 150;

  private final StartPosition layout;
  private final int[] noise = new int[PackedMove.COUNT];
  private int order;

  MoveFinder(StartPosition layout) {
    this.layout = layout;
  }

  /** Picks a move order. Order 0 is the best guess; each other one likes some moves better. */
  void useOrder(int newOrder) {
    if (newOrder != order) {
      order = newOrder;
      long random = order * 0x9E37_79B9_7F4A_7C15L;
      for (int move = 0; move < PackedMove.COUNT; move++) {
        random = random * 0x5851_F42D_4C95_7F2DL + 1;
        noise[move] = order == 0 ? 0 : (int) (((random >>> 40) * NOISE) >> 24);
      }
    }
  }

  /**
   * Writes {@code score * Move.COUNT + move} for each move, and returns how many there are.
   *
   * @param state a state whose movable cards have been worked out
   * @param places the talon places to play from
   */
  int find(SearchState state, int places, LosingMoves losing, int[] moves) {
    long offered = layout.cardsAt(places);
    long stuckUp = state.next & (state.faceUp | state.loose) & ~state.uncovered;
    long wanted =
        withEnablers(
            state,
            CardBits.parents(state.anchors & ~state.fitting) | stuckUp | CardBits.twins(stuckUp));
    long builds = offered & state.fitting & ~(state.next & state.safe);
    long ups = state.next & ((state.faceUp & state.uncovered) | offered);
    if (layout.isUnordered()) {
      builds = (builds | (offered & CardBits.cardsOf(state.propped))) & wanted;
      ups &= ~state.stock | leadingTo(state.faceUp, state.stock | state.loose);
    }
    builds |= (state.anchors & state.fitting) | returns(state, wanted, offered);
    builds &= ~losing.builds;
    ups &= ~losing.ups;
    if ((builds | ups) == 0) {
      return 0;
    }

    long buried = ~(state.faceUp | state.founded | state.stock | state.loose) | state.anchors;
    int count = 0;
    for (; builds != 0; builds &= builds - 1) {
      int card = Long.numberOfTrailingZeros(builds);
      moves[count++] = scored(PackedMove.build(card), buildScore(state, card, wanted, buried));
    }
    if (ups != 0) {
      long leads = leadingTo(state.anchors, state.faceUp | state.stock | state.spare);
      for (; ups != 0; ups &= ups - 1) {
        int card = Long.numberOfTrailingZeros(ups);
        moves[count++] = scored(PackedMove.up(card), upScore(state, card, leads, buried));
      }
    }
    return count;
  }

  /** The foundation cards to bring back. */
  private long returns(SearchState state, long wanted, long offered) {
    long able =
        state.foundationTops() & ~state.safe & (state.fitting | CardBits.cardsOf(state.propped));
    if (able == 0) {
      return 0;
    }
    long needed =
        layout.isUnordered()
            ? wanted
            : withEnablers(state, wanted | CardBits.parents(offered & ~state.fitting));
    return able & CardBits.andHigher(needed & state.founded, state.founded);
  }

  /** Some cards wanted on the tableau, and the parents that must get there before they can. */
  private static long withEnablers(SearchState state, long cards) {
    long wanted = cards;
    long returnable = state.founded & ~state.safe;
    for (long more = cards; more != 0; wanted |= more) {
      long movers =
          (more & (state.stock | state.spare)) | CardBits.andHigher(more & returnable, returnable);
      more = CardBits.parents(movers & ~state.fitting) & ~wanted;
    }
    return wanted;
  }

  /** The cards whose suit runs on to a goal through nothing but the given cards. */
  private static long leadingTo(long goals, long through) {
    long leads = 0;
    for (long step = CardBits.predecessors(goals); step != 0; ) {
      leads |= step;
      step = CardBits.predecessors(step & through) & ~leads;
    }
    return leads;
  }

  private int buildScore(SearchState state, int card, long wanted, long buried) {
    if (has(state.anchors, card) != 0) {
      int depth = layout.depthOf[card];
      return depth == 0 ? 32 : 68 + 4 * depth;
    }
    if (has(state.stock, card) == 0) {
      return -40;
    }
    return 10
        + timing(state, card)
        + 40 * has(wanted, card)
        - 15 * has(buried, card ^ 1)
        + 5 * hasChild(buried, card)
        - 32 * hasChild(state.stock, card);
  }

  private int upScore(SearchState state, int card, long leads, long buried) {
    int safe = has(state.safe, card);
    int risk = (1 - safe) * (10 * hasChild(buried, card) + 5 * hasChild(state.stock, card));
    int score = -risk - card / 4;
    if (has(state.anchors, card) != 0) {
      return score + 100 + 4 * layout.depthOf[card];
    }
    score += 20 * has(leads, card);
    return has(state.stock, card) == 0 ? score + 8 : score + 30 + 38 * safe + timing(state, card);
  }

  /**
   * Playing late talon cards first leaves the grouping of the early ones as it is. When redeals are
   * limited, it matters more not to pass cards by.
   */
  private int timing(SearchState state, int card) {
    int place = layout.placeOf[card];
    if (!layout.limited) {
      return Integer.numberOfTrailingZeros(place);
    }
    if ((state.offer & place) != 0) {
      return 20 - 25 * Integer.bitCount(state.offer & (place - 1));
    }
    return -130 - 10 * Integer.bitCount(state.talon() & (place - 1));
  }

  private int scored(int move, int score) {
    return (score + noise[move]) * PackedMove.COUNT + move;
  }

  private static int hasChild(long cards, int card) {
    return has(CardBits.either(cards) << 4, card & ~1);
  }

  private static int has(long cards, int card) {
    return (int) (cards >>> card) & 1;
  }
}
