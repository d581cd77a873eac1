package dev.parlor.klondike.solver;

import java.util.Arrays;

/**
 * Shortens a winning line by leaving out needless moves and reordering the rest to save draws.
 * Every change is replayed, and kept only if the line still wins and is shorter.
 */
final class Shortener {
  private static final int NONE = -1;

  private final StartPosition layout;
  private final SearchState state;
  private byte[] line = new byte[0];
  private int cost;

  Shortener(StartPosition layout) {
    this.layout = layout;
    this.state = new SearchState(layout);
  }

  /** Returns a line that wins in no more moves, draws included, and has no circles. */
  byte[] shorten(byte[] winningLine) {
    line = winningLine;
    cost = Lines.cost(layout, line);
    if (cost == Lines.NO_WIN) {
      throw new IllegalStateException("the search found a line that is not legal");
    }
    dropNeedlessMoves();
    for (int before = Lines.NO_WIN; cost < before; ) {
      before = cost;
      if (adopt(DrawPlanner.reorder(layout, line))) {
        dropNeedlessMoves();
      }
    }
    cutCircles();
    return line;
  }

  /** Tries the line without each step that is not a card's last, or without it and its undoing. */
  private void dropNeedlessMoves() {
    for (int step = line.length - 1; step >= 0; step--) {
      int later = nextMoveOfCard(step);
      if (later == NONE) {
        continue;
      }
      byte[] shorter = Lines.without(line, step);
      if (PackedMove.goesUp(line[step]) || !adopt(shorter)) {
        adopt(Lines.without(shorter, later - 1));
      }
    }
  }

  private int nextMoveOfCard(int step) {
    for (int later = step + 1; later < line.length; later++) {
      if (PackedMove.card(line[later]) == PackedMove.card(line[step])) {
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
    int candidateCost = Lines.cost(layout, candidate);
    if (candidateCost >= cost) {
      return false;
    }
    line = candidate;
    cost = candidateCost;
    return true;
  }
}
