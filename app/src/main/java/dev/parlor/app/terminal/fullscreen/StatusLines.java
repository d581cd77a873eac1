package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Fact;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Ink;
import java.util.ArrayList;
import java.util.List;

/** The lines under the board: the game's name and figures, and a message or else the main keys. */
final class StatusLines {
  /** From this height on, a long message has rows of its own and never covers the board. */
  private static final int ROOMY_ROWS = 30;

  private static final int MOST_MESSAGE_LINES = 8;
  private static final String GAP = "  ";

  private StatusLines() {}

  /** Returns the rows that are left for the board. */
  static int boardRows(int rows) {
    return rows - (rows >= ROOMY_ROWS ? 4 : 2);
  }

  /** Returns the line that names the most useful keys. */
  static String keys(GameInfo game) {
    return FullScreen.TEXTS.get(game.hasUndo() ? "keys.play" : "keys.noUndo");
  }

  /** Draws the lines. A long message takes the place of the figures, and then grows upwards. */
  static void draw(
      CharGrid grid,
      int columns,
      int rows,
      GameInfo game,
      List<Fact> facts,
      String message,
      Ink ink) {
    List<String> lines =
        Drawing.wrap(message, columns - 2).stream().limit(MOST_MESSAGE_LINES).toList();
    int bar = boardRows(rows);
    grid.put(0, bar, " " + figures(game.name(), facts, columns - 2) + " ", Ink.DIM.reversed());
    int top = Math.min(bar + 1, rows - lines.size());
    for (int i = 0; i < lines.size(); i++) {
      grid.put(0, top + i, Drawing.fit(" " + lines.get(i), columns), ink);
    }
    if (!lines.isEmpty() && top + lines.size() < rows && !ink.equals(Ink.DIM)) {
      grid.put(1, rows - 1, keys(game), Ink.DIM);
    }
  }

  /** Leaves out the figures that do not fit, from the last but one: the last is the clock. */
  private static String figures(String name, List<Fact> facts, int width) {
    List<String> cells = new ArrayList<>(facts.stream().map(Fact::toString).toList());
    int room = width - Math.min(name.length(), width / 4) - GAP.length();
    while (cells.size() > 1 && String.join(GAP, cells).length() > room) {
      cells.remove(cells.size() - 2);
    }
    return Drawing.spread(name, String.join(GAP, cells), width);
  }
}
