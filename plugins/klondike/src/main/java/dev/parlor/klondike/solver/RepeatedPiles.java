package dev.parlor.klondike.solver;

/**
 * Keeps a line from showing the same piles twice.
 *
 * <p>When an anchor lies on its own parent, a line may take it off and put it straight back. That
 * is progress, as the parent is now face up, but it looks like a circle to anyone who compares only
 * the piles. So some other move is put in between.
 */
final class RepeatedPiles {
  /** How many steps a detour may last. */
  private static final int LONGEST_DETOUR = 3;

  private final Position position;
  private final StartPosition layout;
  private byte[] line;
  private LineWriter notation;

  private RepeatedPiles(Position position, StartPosition layout, byte[] line) {
    this.position = position;
    this.layout = layout;
    this.line = line;
    this.notation = LineWriter.of(position, layout, line);
  }

  /** Writes out a winning line that has no circles. A repeat stays if no move fits in between. */
  static LineWriter avoid(Position position, StartPosition layout, byte[] line) {
    RepeatedPiles repeats = new RepeatedPiles(position, layout, line);
    boolean improved = true;
    while (improved && repeats.notation.firstRepeat() != LineWriter.NO_REPEAT) {
      int repeat = repeats.notation.firstRepeat();
      improved = repeats.borrowMove(repeat) || repeats.addDetour(repeat);
    }
    return repeats.notation;
  }

  /** Takes the nearest move that can be made at another time. */
  private boolean borrowMove(int repeat) {
    for (int distance = 1; distance < line.length; distance++) {
      if (shift(repeat + distance, repeat, repeat + 1)
          || shift(repeat - 1 - distance, repeat - 1, repeat)) {
        return true;
      }
    }
    return false;
  }

  private boolean shift(int from, int to, int cleanUpTo) {
    return from >= 0
        && from < line.length
        && adopt(Lines.with(Lines.without(line, from), to, line[from]), cleanUpTo);
  }

  /** Moves any card to or from its foundation, and back a little later. */
  private boolean addDetour(int repeat) {
    int latest = Math.min(repeat + LONGEST_DETOUR, line.length);
    for (int back = repeat + 1; back <= latest; back++) {
      for (int card = 0; card < 52; card++) {
        if (detour(PackedMove.build(card), repeat, PackedMove.up(card), back)
            || detour(PackedMove.up(card), repeat, PackedMove.build(card), back)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean detour(int move, int step, int undo, int undoStep) {
    return adopt(Lines.with(Lines.with(line, undoStep, undo), step, move), undoStep + 1);
  }

  private boolean adopt(byte[] candidate, int cleanUpTo) {
    if (Lines.cost(layout, candidate) == Lines.NO_WIN) {
      return false;
    }
    LineWriter written = LineWriter.of(position, layout, candidate);
    if (written.firstRepeat() <= cleanUpTo) {
      return false;
    }
    line = candidate;
    notation = written;
    return true;
  }
}
