package dev.parlor.klondike.solver;

import java.util.Arrays;

/** Edits and replays lines, which are arrays of {@link PackedMove}s. */
final class Lines {
  /** The cost of a line that is illegal or does not win. */
  static final int NO_WIN = Integer.MAX_VALUE;

  private Lines() {}

  /** The moves and draws that a line takes to win the start position, or {@link #NO_WIN}. */
  static int cost(StartPosition layout, byte[] line) {
    SearchState state = new SearchState(layout);
    state.start();
    int waste = layout.waste;
    int total = line.length;
    for (byte move : line) {
      if (!state.allows(move)) {
        return NO_WIN;
      }
      if (((state.stock >>> PackedMove.card(move)) & 1) != 0) {
        int place = layout.placeOf[PackedMove.card(move)];
        total += ReachableStock.clicksTo(place, state.talon(), waste, layout.draw);
        waste = place - 1;
      }
      state.play(move);
    }
    return state.founded == CardBits.DECK ? total : NO_WIN;
  }

  static byte[] without(byte[] line, int step) {
    byte[] rest = Arrays.copyOf(line, line.length - 1);
    System.arraycopy(line, step + 1, rest, step, rest.length - step);
    return rest;
  }

  static byte[] with(byte[] line, int step, int move) {
    byte[] longer = Arrays.copyOf(line, line.length + 1);
    System.arraycopy(line, step, longer, step + 1, line.length - step);
    longer[step] = (byte) move;
    return longer;
  }
}
