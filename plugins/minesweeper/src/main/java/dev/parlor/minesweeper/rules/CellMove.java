package dev.parlor.minesweeper.rules;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A move on a column and row, both from 0. The place may be off the board. */
public record CellMove(Action action, int x, int y) {
  private static final Pattern FORM =
      Pattern.compile("([a-z]*) ?\\(?(-?[0-9]{1,9})(?: | ?[,;] ?)(-?[0-9]{1,9})\\)?");

  public static CellMove of(Action action, Size size, int cell) {
    return new CellMove(action, size.x(cell), size.y(cell));
  }

  /** Reads {@code flag 3 4}, {@code f 3,4} and the like. With no word, the move opens. */
  public static Optional<CellMove> parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (parts.matches()) {
      for (Action action : Action.values()) {
        if (action.word().startsWith(parts.group(1))) {
          int x = Integer.parseInt(parts.group(2)) - 1;
          int y = Integer.parseInt(parts.group(3)) - 1;
          return Optional.of(new CellMove(action, x, y));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the cell, or {@link Size#NOWHERE} if the board has none there. */
  public int cell(Size size) {
    return size.cell(x, y);
  }

  @Override
  public String toString() {
    return action.word() + " " + (x + 1) + " " + (y + 1);
  }
}
