package dev.parlor.patience.kit.solver.columns;

import static dev.parlor.patience.kit.solver.columns.ColumnRules.FACES;
import static dev.parlor.patience.kit.solver.columns.ColumnRules.RANKS;

import dev.parlor.patience.kit.solver.kernel.Kernel;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.util.Arrays;

/**
 * A position of columns, with the steps that change it.
 *
 * <p>Each card has a number, and one byte that says which card it lies on and whether it is face
 * down. Each pile has only its top card. So a group of any size moves by changing three bytes.
 *
 * <p>The key is the exclusive or of a scrambled number for each card and what it lies on. All
 * columns count as one floor, and all cells as another, so positions that differ only in the order
 * of those piles share a key. Columns are told apart while a deal could still tell them apart.
 */
abstract class ColumnPosition extends Kernel {
  /** No card: the top of an empty pile, or what a bottom card lies on. */
  static final int NONE = 127;

  /** The counters: cards not home, cards in the stock and waste, and so on. */
  static final int OUT = 0;

  static final int TALON = 1;
  static final int WASTE = 2;
  static final int REDEALS_LEFT = 3;

  /** How often an endless stock has been turned over. It is no part of the key. */
  static final int TURNS = 4;

  static final int COUNTERS = 5;

  /** A pile's cost when it has to be worked out again. */
  static final int STALE = -1;

  private static final int FACE_DOWN = 0x80;
  private static final int FIRST_FLOOR = 128;
  private static final int IN_TALON = 254;
  private static final int HIDDEN = 255;

  final ColumnRules rules;
  final byte[] faces = new byte[NONE + 1];

  /** For each face, the faces that may be built on it. */
  long[] takes = new long[FACES];

  /** For each slot, the face that finishes it. */
  final int[] lastFaces;

  private final int topAt;
  private final int nextAt;

  ColumnPosition(ColumnRules rules, Pruning pruning) {
    super(pruning, rules.bytes);
    this.rules = rules;
    topAt = rules.topAt;
    nextAt = rules.nextAt;
    lastFaces = new int[rules.slots];
  }

  final byte[] bytes() {
    return state;
  }

  final int top(int pile) {
    return state[topAt + pile];
  }

  final int under(int card) {
    return state[card] & NONE;
  }

  final boolean isFaceDown(int card) {
    return state[card] < 0;
  }

  final int counter(int which) {
    return state[rules.countersAt + which];
  }

  final void setCounter(int which, int value) {
    state[rules.countersAt + which] = (byte) value;
  }

  /** Returns the face that a slot takes next, which is past the last face once it is full. */
  final int next(int slot) {
    return state[nextAt + slot];
  }

  /** Returns a slot that takes a face, or -1. */
  final int slotFor(int face) {
    for (int slot = face & 3; slot < rules.slots; slot += 4) {
      if (state[nextAt + slot] == face) {
        return slot;
      }
    }
    return -1;
  }

  final boolean fits(int under, int card) {
    return (takes[faces[under]] >>> faces[card] & 1) != 0;
  }

  /** Returns whether it still matters which column is which. */
  final boolean columnsDiffer() {
    return rules.redealsInOrder ? counter(REDEALS_LEFT) > 0 : !rules.hasWaste && counter(TALON) > 0;
  }

  private long link(int card, int under, int pile) {
    if (under != NONE) {
      return scramble(card << 8 | under);
    }
    int floor = pile >= rules.firstCell ? 0 : pile >= rules.columns ? 1 : 2;
    return scramble(card << 8 | (FIRST_FLOOR + (floor == 2 && columnsDiffer() ? 3 + pile : floor)));
  }

  /**
   * Takes a card off a column, reserve or cell, with all that lies on it, and turns up the next.
   */
  final void lift(int card, int pile) {
    int under = under(card);
    bits ^= link(card, under, pile);
    state[topAt + pile] = (byte) under;
    if (under != NONE && isFaceDown(under)) {
      state[under] &= NONE;
      bits ^= scramble(under << 8 | HIDDEN);
    }
    markStale(pile);
  }

  /** Puts a group, given by its bottom and top cards, on a column, reserve or cell. */
  final void drop(int card, int top, int pile) {
    int under = top(pile);
    bits ^= link(card, under, pile);
    state[card] = (byte) under;
    state[topAt + pile] = (byte) top;
    markStale(pile);
  }

  /** Turns down a card that has just been dropped. */
  final void turnDown(int card) {
    state[card] |= (byte) FACE_DOWN;
    bits ^= scramble(card << 8 | HIDDEN);
  }

  final void turnUp(int card) {
    if (isFaceDown(card)) {
      state[card] &= NONE;
      bits ^= scramble(card << 8 | HIDDEN);
    }
  }

  /** Returns which foundation of the table, counted from 0, a slot with cards stands for. */
  final int foundation(int slot) {
    return state[rules.foundationAt + slot];
  }

  final void setFoundation(int slot, int foundation) {
    state[rules.foundationAt + slot] = (byte) foundation;
  }

  /** Puts a lifted card on a slot. An empty one becomes the leftmost empty foundation. */
  final void putHome(int card, int slot) {
    int face = faces[card];
    if (top(rules.firstSlot + slot) == NONE) {
      int used = 0;
      for (int other = 0; other < rules.slots; other++) {
        used |= top(rules.firstSlot + other) == NONE ? 0 : 1 << foundation(other);
      }
      setFoundation(slot, Integer.numberOfTrailingZeros(~used));
    }
    state[card] = state[topAt + rules.firstSlot + slot];
    state[topAt + rules.firstSlot + slot] = (byte) card;
    state[nextAt + slot] =
        (byte) (face == lastFaces[slot] ? FACES + (face & 3) : (face + 4) % FACES);
    state[rules.countersAt + OUT]--;
    markAllStale();
  }

  /** Lifts the top card of a foundation. */
  final void takeBack(int card, int slot) {
    state[topAt + rules.firstSlot + slot] = state[card];
    state[nextAt + slot] = faces[card];
    state[rules.countersAt + OUT]++;
    markAllStale();
  }

  /** Returns the king of a finished suit on top of a column, or {@link #NONE}. */
  final int finishedSuit(int column) {
    int card = top(column);
    if (card == NONE || faces[card] >= 4) {
      return NONE;
    }
    for (int rank = 1; rank < RANKS; rank++) {
      int under = under(card);
      if (under == NONE || isFaceDown(under) || faces[under] != faces[card] + 4) {
        return NONE;
      }
      card = under;
    }
    return card;
  }

  final void removeSuit(int king, int column) {
    for (int card = top(column); card != king; card = under(card)) {
      bits ^= link(card, under(card), column);
    }
    lift(king, column);
    setCounter(OUT, counter(OUT) - RANKS);
  }

  /** Returns a card of the waste and then the stock, counted from the bottom of the waste. */
  final int talon(int index) {
    return state[rules.talonAt + index];
  }

  final void addToTalon(int card) {
    state[rules.talonAt + counter(TALON)] = (byte) card;
    setCounter(TALON, counter(TALON) + 1);
    bits ^= scramble(card << 8 | IN_TALON);
  }

  /** Lifts a card of the talon, as if it had been turned onto the waste. */
  final void takeFromTalon(int index) {
    int at = rules.talonAt + index;
    bits ^= scramble(state[at] << 8 | IN_TALON);
    setCounter(TALON, counter(TALON) - 1);
    setCounter(WASTE, index);
    System.arraycopy(state, at + 1, state, at, counter(TALON) - index);
  }

  /** Takes every column out of the key, or puts it back, around a change in how they count. */
  final void toggleFloors() {
    for (int column = 0; column < rules.columns; column++) {
      int card = top(column);
      while (card != NONE && under(card) != NONE) {
        card = under(card);
      }
      bits ^= card == NONE ? 0 : link(card, NONE, column);
    }
  }

  final void clear() {
    bits = 0;
    Arrays.fill(state, (byte) 0);
    Arrays.fill(state, topAt, nextAt, (byte) NONE);
    for (int slot = 0; slot < rules.slots; slot++) {
      state[nextAt + slot] = (byte) (slot & 3);
      lastFaces[slot] = FACES - 4 + (slot & 3);
    }
    markAllStale();
  }

  private void markStale(int pile) {
    if (pile < rules.firstCell) {
      state[rules.costAt + pile] = STALE;
    }
  }

  private void markAllStale() {
    for (int pile = 0; pile < rules.firstCell; pile++) {
      state[rules.costAt + pile] = STALE;
    }
  }
}
