package dev.parlor.klondike.solver;

import java.util.Arrays;
import java.util.List;

/**
 * Shortens a winning line by leaving out needless moves and reordering the rest to save draws.
 * Every change is replayed, and kept only if the line still wins and is shorter.
 */
final class Shortener {
  private static final int ILLEGAL = Integer.MAX_VALUE;
  private static final int NONE = -1;

  private final Position position;
  private final Layout layout;
  private final State state;
  private byte[] line = new byte[0];
  private int cost;

  /** Makes a shortener for a position, which the layout must have loaded. */
  Shortener(Position position, Layout layout) {
    this.position = position;
    this.layout = layout;
    this.state = new State(layout);
  }

  /** Returns the real moves of a short line that wins and never repeats a position. */
  List<String> shorten(byte[] winningLine) {
    line = winningLine;
    cost = costOf(line);
    if (cost == ILLEGAL) {
      throw new IllegalStateException("the search found a line that is not legal");
    }
    dropNeedlessMoves();
    for (int before = ILLEGAL; cost < before; ) {
      before = cost;
      if (adopt(DrawPlanner.reorder(layout, line))) {
        dropNeedlessMoves();
      }
    }
    cutCircles();
    Notation notation = Notation.of(position, layout, line);
    while (notation.firstRepeat() != Notation.NO_REPEAT && breakRepeat(notation.firstRepeat())) {
      notation = Notation.of(position, layout, line);
    }
    return notation.moves();
  }

  /**
   * Puts some other move just before a step that brings back an earlier look of the table. If none
   * can go there, the step stays: a card was turned up in between, so the position is a new one.
   */
  private boolean breakRepeat(int repeat) {
    for (int distance = 1; distance < line.length; distance++) {
      if (postponesRepeat(repeat + distance, repeat, repeat)
          || postponesRepeat(repeat - 1 - distance, repeat - 1, repeat)) {
        return true;
      }
    }
    return false;
  }

  private boolean postponesRepeat(int from, int to, int repeat) {
    if (from < 0 || from >= line.length) {
      return false;
    }
    byte[] moved = Arrays.copyOf(without(line, from), line.length);
    System.arraycopy(moved, to, moved, to + 1, line.length - to - 1);
    moved[to] = line[from];
    if (costOf(moved) == ILLEGAL
        || Notation.of(position, layout, moved).firstRepeat() <= repeat + 1) {
      return false;
    }
    line = moved;
    return true;
  }

  /** Tries the line without each step that is not a card's last, or without it and its undoing. */
  private void dropNeedlessMoves() {
    for (int step = line.length - 1; step >= 0; step--) {
      int later = nextMoveOfCard(step);
      if (later == NONE) {
        continue;
      }
      byte[] shorter = without(line, step);
      if (Move.goesUp(line[step]) || !adopt(shorter)) {
        adopt(without(shorter, later - 1));
      }
    }
  }

  private int nextMoveOfCard(int step) {
    for (int later = step + 1; later < line.length; later++) {
      if (Move.card(line[later]) == Move.card(line[step])) {
        return later;
      }
    }
    return NONE;
  }

  /** Draws come only just before a talon card is played, so equal keys mean equal offers too. */
  private void cutCircles() {
    long[] keys = new long[line.length + 1];
    state.start();
    keys[0] = state.key();
    int kept = 0;
    for (byte move : line) {
      state.play(move);
      line[kept++] = move;
      keys[kept] = state.key();
      kept = firstIndexOf(keys, keys[kept]);
    }
    line = Arrays.copyOf(line, kept);
  }

  private static int firstIndexOf(long[] keys, long key) {
    int index = 0;
    while (keys[index] != key) {
      index++;
    }
    return index;
  }

  private boolean adopt(byte[] candidate) {
    int candidateCost = costOf(candidate);
    if (candidateCost >= cost) {
      return false;
    }
    line = candidate;
    cost = candidateCost;
    return true;
  }

  private int costOf(byte[] moves) {
    state.start();
    int waste = layout.waste;
    int total = moves.length;
    for (byte move : moves) {
      if (!state.allows(move)) {
        return ILLEGAL;
      }
      if (((state.stock >>> Move.card(move)) & 1) != 0) {
        int place = layout.placeOf[Move.card(move)];
        total += Talon.clicksTo(place, state.talon(), waste, layout.draw);
        waste = place - 1;
      }
      state.play(move);
    }
    return state.founded == CardBits.DECK ? total : ILLEGAL;
  }

  private static byte[] without(byte[] moves, int step) {
    byte[] rest = Arrays.copyOf(moves, moves.length - 1);
    System.arraycopy(moves, step + 1, rest, step, rest.length - step);
    return rest;
  }
}
