package dev.parlor.patience.kit.solver.columns;

import static dev.parlor.patience.kit.solver.columns.ColumnRules.FACES;
import static dev.parlor.patience.kit.solver.columns.ColumnRules.RANKS;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.solver.kernel.Kernel;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.util.Arrays;

/**
 * A position of one open pack, in which a card is its face. Each card adds a number to {@link
 * #bits}: its share of the {@link FreeCellCost} in the low bits, and of the key in the rest. So a
 * move changes both in a few steps.
 *
 * <p>A scan may be blind to the suits in a run, as far as the building rule is. It then looks at
 * one of many positions that are nearly alike, which can miss a win but never makes a false one.
 */
abstract class FreeCellPosition extends Kernel {
  /** What a bottom card lies on, and the top of an empty pile. It takes no card. */
  static final int FLOOR = 63;

  /** The target of a move to a foundation. */
  static final int HOME = 0xFF;

  private static final int COST_BITS = 20;
  static final long COST_MASK = (1L << COST_BITS) - 1;
  private static final int BLIND_FROM = 8;

  /** Where each part of a position starts. It begins with what each card lies on. */
  private static final int PILE_AT = FACES;

  private static final int HEIGHT_AT = 2 * FACES;
  private static final int NEXT_AT = 3 * FACES;
  private static final int FOUNDATION_AT = NEXT_AT + 4;
  private static final int ROOM_AT = FOUNDATION_AT + 4;
  private static final int TOP_AT = ROOM_AT + 1;

  /** What a card's key is made of, in place of the card that it lies on. */
  private static final int UNMOVED = 64;

  private static final int IN_CELL = 65;
  private static final int AT_HOME = 66;

  final ColumnRules rules;
  final int columns;
  final int piles;
  final long[] takes;
  final long[] holders = new long[FACES];

  private final ColumnNames names;
  private final FreeCellCost shares = new FreeCellCost();
  private final int anchorAt;
  private final int bottomAt;

  /** For each card, the anchor of the run that it was in at the load. */
  private final byte[] firstAnchors = new byte[FLOOR + 1];

  /** For each face, one that stands for all that take the same cards. */
  private final byte[] kinds = new byte[FACES];

  private boolean blind;

  FreeCellPosition(ColumnRules rules) {
    super(Pruning.SCAN, TOP_AT + 2 * rules.firstSlot + rules.columns);
    this.rules = rules;
    columns = rules.columns;
    piles = rules.firstSlot;
    anchorAt = TOP_AT + piles;
    bottomAt = anchorAt + columns;
    names = new ColumnNames(rules);
    takes = Arrays.copyOf(rules.takes(0), FLOOR + 1);
    for (int card = 0; card < FACES; card++) {
      for (int holder = 0; holder < FACES; holder++) {
        holders[card] |= (takes[holder] >>> card & 1) << holder;
      }
      int suit = 0;
      while (takes[4 + suit] != takes[4 + (card & 3)]) {
        suit++;
      }
      kinds[card] = (byte) ((card & ~3) | (rules.words.build() == Build.NONE ? card & 3 : suit));
    }
    firstAnchors[FLOOR] = FLOOR;
  }

  final int top(int pile) {
    return state[TOP_AT + pile];
  }

  final int under(int card) {
    return state[card];
  }

  final int pile(int card) {
    return state[PILE_AT + card];
  }

  final int next(int suit) {
    return state[NEXT_AT + suit];
  }

  /** Returns the lowest card of the run on top of a column that is not empty. */
  final int head(int column) {
    int anchor = state[anchorAt + column];
    int bottom = state[bottomAt + column];
    return anchor == FLOOR ? bottom : anchor;
  }

  final int height(int card) {
    return state[HEIGHT_AT + card];
  }

  /** Returns how many cards lie on one that is not home. */
  final int depth(int card) {
    return state[HEIGHT_AT + top(pile(card))] - state[HEIGHT_AT + card];
  }

  final long wanted() {
    return 1L << next(0) | 1L << next(1) | 1L << next(2) | 1L << next(3);
  }

  private int lowestNext() {
    return Math.min(Math.min(next(0), next(1)), Math.min(next(2), next(3)));
  }

  /** Returns whether a card can go home, and seems to be of no more use elsewhere. */
  final boolean isSafe(int card) {
    if (next(card & 3) != card) {
      return false;
    }
    boolean holdsNothing = true;
    for (long held = takes[card]; held != 0; held &= held - 1) {
      int child = Long.numberOfTrailingZeros(held);
      holdsNothing &= child < next(child & 3);
    }
    return holdsNothing || card >> 2 < (lowestNext() >> 2) + weight(FreeCellCost.SAFE_LEAD) / 4;
  }

  @Override
  public final void weigh(int[] weights) {
    System.arraycopy(weights, ColumnCost.COUNT, shares.weights, 0, FreeCellCost.COUNT);
    blind = shares.weights[FreeCellCost.SUIT_BLIND] >= BLIND_FROM;
  }

  @Override
  public final void load(Table table) {
    bits = 0;
    state[ROOM_AT] = (byte) (piles - (rules.firstCell - columns));
    Arrays.fill(state, TOP_AT, state.length, (byte) FLOOR);
    for (int suit = 0; suit < 4; suit++) {
      state[NEXT_AT + suit] = (byte) suit;
    }
    for (int foundation = 0; foundation < 4; foundation++) {
      Pile cards = table.pile(names.name(piles + foundation));
      if (!cards.isEmpty()) {
        state[NEXT_AT + cards.top() / RANKS] += (byte) (4 * cards.size());
        state[FOUNDATION_AT + cards.top() / RANKS] = (byte) foundation;
      }
    }
    for (int pile = 0; pile < piles; pile++) {
      Pile cards = table.pile(names.name(pile));
      long beneath = 0;
      for (int i = 0; i < cards.size(); i++) {
        int card = ColumnRules.face(cards.card(i), 0);
        int under = top(pile);
        if (pile < columns) {
          if (under != FLOOR && (takes[under] >>> card & 1) == 0) {
            shares.noteAnchor(card, beneath, holders[card]);
            state[anchorAt + pile] = (byte) card;
          }
          firstAnchors[card] = state[anchorAt + pile];
        }
        drop(card, card, pile);
        beneath |= 1L << card;
      }
    }
  }

  private long term(int card, int place, int share) {
    return (scramble(card << 8 | place) << COST_BITS) + share;
  }

  private long term(int card, int pile) {
    return termOn(card, under(card), pile);
  }

  /** Returns what a card adds to the bits when it lies on another, or on the floor, in a pile. */
  final long termOn(int card, int under, int pile) {
    if (pile >= columns) {
      return pile < rules.firstCell
          ? term(card, UNMOVED, shares.inReserve())
          : term(card, IN_CELL, shares.inCell(card));
    }
    int anchor = state[anchorAt + pile];
    if (card == anchor) {
      return term(card, UNMOVED, shares.ofAnchor(card));
    }
    int share = under == FLOOR ? shares.onFloor(card) : shares.ofBuilt(card, anchor);
    return blind ? term(kinds[card], anchor, share) : term(card, under, share);
  }

  private void lift(int card, int pile) {
    int under = under(card);
    for (int above = top(pile); above != under; above = under(above)) {
      bits -= term(above, pile);
    }
    state[TOP_AT + pile] = (byte) under;
    if (pile < columns && state[anchorAt + pile] == card) {
      state[anchorAt + pile] = firstAnchors[under];
    }
    if (under == FLOOR && (pile < columns || pile >= rules.firstCell)) {
      state[ROOM_AT]++;
    }
  }

  private void drop(int card, int top, int pile) {
    int under = top(pile);
    int rise = (under == FLOOR ? 0 : state[HEIGHT_AT + under] + 1) - state[HEIGHT_AT + card];
    if (under == FLOOR && (pile < columns || pile >= rules.firstCell)) {
      state[ROOM_AT]--;
      state[bottomAt + pile] = (byte) card;
    }
    state[card] = (byte) under;
    state[TOP_AT + pile] = (byte) top;
    for (int above = top; above != under; above = under(above)) {
      state[PILE_AT + above] = (byte) pile;
      state[HEIGHT_AT + above] += (byte) rise;
      bits += term(above, pile);
    }
  }

  /** Moves a card with all that lies on it to a pile, or {@link #HOME}, as one move of the line. */
  final void transfer(int card, int to) {
    int from = pile(card);
    int top = top(from);
    if (to == HOME && card < 4) {
      startFoundation(card);
    }
    if (isWriting()) {
      writeTransfer(card, to);
    }
    lift(card, from);
    if (to == HOME) {
      state[NEXT_AT + (card & 3)] += (byte) 4;
      bits += term(card, AT_HOME, 0);
    } else {
      drop(card, top, to);
    }
  }

  private void writeTransfer(int card, int to) {
    int count = depth(card) + 1;
    int target = to == HOME ? piles + state[FOUNDATION_AT + (card & 3)] : to;
    write(names.text(pile(card), count > 1 || couldMoveMore(card, to) ? count : 0, target));
  }

  private void startFoundation(int suit) {
    int used = 0;
    for (int other = 0; other < 4; other++) {
      used |= next(other) == other ? 0 : 1 << state[FOUNDATION_AT + other];
    }
    state[FOUNDATION_AT + suit] = (byte) Integer.numberOfTrailingZeros(~used);
  }

  /** Returns whether a longer run could go there too, so that the notation needs the count. */
  abstract boolean couldMoveMore(int card, int to);

  @Override
  public final boolean isWon() {
    return lowestNext() >= FACES;
  }

  /** Returns the cost that the bits leave out, but for that of having little room. */
  final int foundationCost() {
    int cost = 0;
    int highest = 0;
    for (int suit = 0; suit < 4; suit++) {
      int card = next(suit);
      highest = Math.max(highest, card);
      cost += card < FACES ? depth(card) * weight(FreeCellCost.ABOVE_NEXT) : 0;
      cost += card + 4 < FACES ? depth(card + 4) * weight(FreeCellCost.ABOVE_NEXT_BUT_ONE) : 0;
    }
    return cost + weight(FreeCellCost.UNEVEN_FOUNDATIONS) * ((highest >> 2) - (lowestNext() >> 2));
  }

  /** Returns the cost of having so many more free cells and spaces than there are. */
  final int roomCost(int more) {
    return (4 * weight(FreeCellCost.LITTLE_ROOM)) >> Math.min(state[ROOM_AT] + more, 16);
  }

  final int weight(int which) {
    return shares.weights[which];
  }

  @Override
  public final int stage() {
    return (next(0) + next(1) + next(2) + next(3)) >> 2;
  }
}
