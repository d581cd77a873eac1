package dev.parlor.klondike.solver;

/**
 * A position during a search, in {@link CardBits}. It is mutable so that a search can reuse it.
 *
 * <p>A state can be <em>relaxed</em> by making talon cards <em>loose</em>. A loose card can be had
 * at any time, and costs nothing when it is not needed: it is on the tableau only while another
 * card has no other parent, and on a foundation only while a card that is not loose lies on it.
 * Every real move is then either a relaxed move or no change at all, so a position that is lost
 * when relaxed is lost. Loose cards add no states, which makes that proof far shorter.
 */
final class SearchState {
  /** What a redeal takes off {@link #irreversible}, and so off the key. */
  static final long REDEAL = 1L << 24;

  private static final long REDEALS = 31 * REDEAL;
  private static final int COLUMNS_SHIFT = 29;
  private static final int HEIGHTS_SHIFT = 46;

  /** The face-up tableau cards that are not loose. */
  long faceUp;

  long anchors;
  long founded;

  /** The talon cards that are not loose. */
  long stock;

  long loose;

  /**
   * All that can never be undone: the talon places left (24 bits), the redeals left (5) and the
   * anchors gone from each column (17). The top bit is set so that no key is 0.
   */
  long irreversible;

  /** The talon places that can be played next without spending a limited redeal. */
  int offer;

  // The rest is worked out by findMovable().

  /** The cards that could be uncovered, if they are face up. */
  long uncovered;

  /** The cards that the tableau has a spot for. */
  long fitting;

  /** The loose cards that the tableau can do without. */
  long spare;

  /** The pairs with a loose card that the tableau needs. */
  long propped;

  /** The foundations with all the spare cards that they would take. */
  long reach;

  /** The cards that {@link #reach} takes next. */
  long next;

  long safe;

  private final StartPosition layout;
  private int orderedPlaces;

  SearchState(StartPosition layout) {
    this.layout = layout;
  }

  /** Becomes the position that the search starts from. */
  void start() {
    faceUp = layout.faceUp;
    anchors = layout.anchors;
    founded = layout.founded;
    stock = layout.cardsAt(layout.talon);
    loose = 0;
    irreversible = Long.MIN_VALUE | (layout.redeals * REDEAL) | layout.talon;
    offer = layout.offer(layout.talon, layout.waste);
    orderedPlaces = ReachableStock.ALL_PLACES;
  }

  void copy(SearchState other) {
    faceUp = other.faceUp;
    anchors = other.anchors;
    founded = other.founded;
    stock = other.stock;
    loose = other.loose;
    irreversible = other.irreversible;
    offer = other.offer;
    orderedPlaces = other.orderedPlaces;
  }

  /**
   * Makes loose every card that began beyond the first talon places, wherever it is now. Playing a
   * later card never regroups the earlier ones, and can only uncover the last of them, which the
   * end of a pass offers anyway.
   */
  void loosenBeyond(int places) {
    if (layout.talon >>> places == 0) {
      return;
    }
    orderedPlaces = (1 << places) - 1;
    loose = layout.cardsFrom[places];
    stock &= ~loose;
    faceUp &= ~loose;
    for (long tops = foundationTops() & loose; tops != 0; tops = foundationTops() & loose) {
      founded &= ~tops;
    }
    irreversible &= ~((ReachableStock.ALL_PLACES & ~orderedPlaces) | (stock == 0 ? REDEALS : 0));
    offer = (offer & orderedPlaces) | layout.offer(talon(), talon());
  }

  /** The places of the talon cards that are not loose. */
  int talon() {
    return (int) irreversible & orderedPlaces;
  }

  int redeals() {
    return (int) ((irreversible & REDEALS) / REDEAL);
  }

  /** The places that can be played by spending a limited redeal. */
  int afterRedeal() {
    return (irreversible & REDEALS) == 0 ? 0 : ReachableStock.wholePass(talon(), layout.draw);
  }

  /**
   * Tells apart any two states of one start position and one relaxation, except by which talon
   * cards are reachable.
   */
  long key() {
    return irreversible | (CardBits.heights(founded) << HEIGHTS_SHIFT);
  }

  /** Whether a move is legal. Only for a state with no loose cards. */
  boolean allows(int move) {
    int card = PackedMove.card(move);
    long bit = 1L << card;
    long free = CardBits.cardsOf(CardBits.freePairs(faceUp, anchors));
    boolean fromTalon = (stock & bit) != 0 && ((offer | afterRedeal()) & layout.placeOf[card]) != 0;
    if (PackedMove.goesUp(move)) {
      return (CardBits.nextUp(founded) & bit) != 0 && (fromTalon || (faceUp & free & bit) != 0);
    }
    return ((free >>> 4) & bit) != 0 && (fromTalon || ((anchors | foundationTops()) & bit) != 0);
  }

  long foundationTops() {
    return founded & ~CardBits.predecessors(founded);
  }

  /** Plays a legal move. */
  void play(int move) {
    int card = PackedMove.card(move);
    long bit = 1L << card;
    if (PackedMove.goesUp(move)) {
      faceUp &= ~bit;
      founded |= CardBits.suitUpTo(card);
    } else {
      faceUp |= bit;
      for (long leaving = founded & bit; leaving != 0; ) {
        founded &= ~leaving;
        leaving = CardBits.predecessors(leaving) & loose;
      }
    }
    if ((stock & bit) != 0) {
      int place = layout.placeOf[card];
      stock &= ~bit;
      irreversible -= (offer & place) == 0 ? place + REDEAL : place;
      offer = layout.offer(talon(), place - 1);
    } else if ((anchors & bit) != 0) {
      faceUp |= layout.beneath[card];
      anchors ^= bit | layout.nextAnchor[card];
      irreversible += (long) layout.columnWeight[card] << COLUMNS_SHIFT;
    }
  }

  /** Works out what can move where. */
  void findMovable() {
    spare = loose & ~founded;
    propped = 0;
    reach = founded;
    long open = spare == 0 ? CardBits.freePairs(faceUp, anchors) : findLooseSpots();
    uncovered = CardBits.cardsOf(open);
    fitting = uncovered >>> 4;
    next = CardBits.nextUp(reach);
    safe = CardBits.safe(reach);
  }

  /**
   * The cards that can go up with no loss of chances. A talon card is one only when the order of
   * the talon does not matter, as taking it out regroups the rest or spends part of a pass.
   */
  long safeToPlay() {
    return next & safe & ((faceUp & uncovered) | (layout.isUnordered() ? stock : 0));
  }

  boolean isWon() {
    return reach == CardBits.DECK;
  }

  /** Returns the pairs that have a free spot, or could be given one by building spare cards. */
  private long findLooseSpots() {
    long table = faceUp;
    for (long props = propsFor(table); props != 0; props = propsFor(table)) {
      table |= props;
      spare &= ~props;
    }
    propped = CardBits.either(table & loose);
    long sparePairs = CardBits.either(spare);
    long open = CardBits.freePairs(table, anchors);
    for (long more = open; more != 0; open |= more) {
      more = (more >>> 4) & sparePairs;
    }
    // When the tableau needs one of two loose twins, either of them can be the spare one.
    spare = CardBits.cardsOf(sparePairs) & loose & ~founded;
    for (long more = CardBits.nextUp(reach) & spare; more != 0; ) {
      reach |= more;
      more = CardBits.successors(more) & spare;
    }
    return open;
  }

  private long propsFor(long table) {
    long lacking = CardBits.outnumber((table & ~anchors) << 4, table);
    return CardBits.onePerPair(spare & CardBits.cardsOf(lacking));
  }
}
