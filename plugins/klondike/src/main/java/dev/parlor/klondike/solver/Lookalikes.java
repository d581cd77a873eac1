package dev.parlor.klondike.solver;

/**
 * Keeps a line from showing the same piles twice.
 *
 * <p>When an anchor lies on its own parent, a line may take it off and put it straight back. That
 * is progress, as the parent is now face up, but it looks like a circle to anyone who compares only
 * the piles. So some other move is put in between.
 */
final class Lookalikes {
  /** How many steps a detour may last. */
  private static final int LONGEST_DETOUR = 3;

  private final Position position;
  private final Layout layout;
  private byte[] line;
  private Notation notation;

  private Lookalikes(Position position, Layout layout, byte[] line) {
    this.position = position;
    this.layout = layout;
    this.line = line;
    this.notation = Notation.of(position, layout, line);
  }

  /** Writes out a winning line that has no circles. A repeat stays if no move fits in between. */
  static Notation avoid(Position position, Layout layout, byte[] line) {
    Lookalikes lookalikes = new Lookalikes(position, layout, line);
    boolean improved = true;
    while (improved && lookalikes.notation.firstRepeat() != Notation.NO_REPEAT) {
      int repeat = lookalikes.notation.firstRepeat();
      improved = lookalikes.borrowMove(repeat) || lookalikes.addDetour(repeat);
    }
    return lookalikes.notation;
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
        if (detour(Move.build(card), repeat, Move.up(card), back)
            || detour(Move.up(card), repeat, Move.build(card), back)) {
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
    Notation written = Notation.of(position, layout, candidate);
    if (written.firstRepeat() <= cleanUpTo) {
      return false;
    }
    line = candidate;
    notation = written;
    return true;
  }
}
