package dev.parlor.minesweeper.grid;

import static dev.parlor.minesweeper.grid.MineGridView.TEXTS;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.Status;
import dev.parlor.minesweeper.coach.Evidence;
import dev.parlor.minesweeper.control.FieldButtons;
import dev.parlor.minesweeper.control.FieldController;
import dev.parlor.minesweeper.rules.CellLook;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.FieldText;
import dev.parlor.minesweeper.rules.Size;
import java.util.Locale;
import java.util.OptionalInt;

/**
 * Draws the counters, the part of the board that fits, and the prompt or the result. Cells are as
 * wide as there is room for. Where the column labels have no room, they read downwards.
 *
 * <p>The cursor and a hint's cells replace the borders beside them, so they show without colour.
 */
final class BoardGrid {
  private static final int WIDEST_PITCH = 4;
  private static final int LEAST_HEADER = 34;
  private static final int SCROLL_MARGIN = 2;
  private static final int WHEEL_ROWS = 3;

  /** The counters and the prompt, the help under it, and one blank row. */
  private static final int OTHER_ROWS = 4;

  private final FieldController controller;
  private final FieldButtons buttons;
  private int firstX;
  private int firstY;
  private int toReveal = Size.NOWHERE;

  /** The layout of the last drawing: its cells across and down, and its first border's place. */
  private int across;

  private int down;
  private int left;
  private int top;
  private int pitch = 2;
  private int headerRow;
  private int faceColumn;

  BoardGrid(FieldController controller, FieldButtons buttons) {
    this.controller = controller;
    this.buttons = buttons;
  }

  /** Scrolls to a cell at the next drawing. */
  void reveal(int cell) {
    toReveal = cell;
  }

  /** Scrolls by notches of the wheel: down the board, or along one that is only too wide. */
  void scroll(int notches) {
    if (down < controller.field().size().height()) {
      firstY += WHEEL_ROWS * notches;
    } else {
      firstX += WHEEL_ROWS * notches;
    }
  }

  int pageRows() {
    return Math.max(1, down - 1);
  }

  /** Returns the cell at a place of the last drawing, or {@link Size#NOWHERE}. */
  int cellAt(int column, int row) {
    int x = Math.floorDiv(column - left - 1, pitch);
    int y = row - top;
    boolean inside = x >= 0 && x < across && y >= 0 && y < down;
    return inside ? controller.field().size().cell(firstX + x, firstY + y) : Size.NOWHERE;
  }

  boolean isFace(int column, int row) {
    return row == headerRow && Math.abs(column - faceColumn) <= 2;
  }

  CharGrid draw(int columns, int rows, FieldText characters, String typed, boolean live) {
    Size size = controller.field().size();
    int labelRows = arrange(columns, rows, size);
    CharGrid grid = new CharGrid();
    header(grid, columns);
    labels(grid, size, labelRows);
    String borders = (characters.border() + " ".repeat(pitch - 1)).repeat(across);
    for (int y = 0; y < down; y++) {
      grid.put(left, top + y, borders + characters.border(), Ink.DIM);
      for (int x = 0; x < across; x++) {
        cell(grid, size.cell(firstX + x, firstY + y), characters);
      }
    }
    controller.marks().evidence().forEach((cell, role) -> mark(grid, cell, role));
    if (controller.isCursorShown()) {
      enclose(grid, controller.cursor(), "[]", Ink.ACCENT);
    }
    scrollArrows(grid, size);
    if (live) {
      footer(grid, columns, typed);
    }
    return grid;
  }

  /** Lays the board out in the middle, and returns the number of rows of column labels. */
  private int arrange(int columns, int rows, Size size) {
    int margin = FieldText.digits(size.height()) + 1;
    int room = columns - margin - 3;
    pitch = Math.max(2, Math.min(WIDEST_PITCH, room / size.width()));
    int digits = FieldText.digits(size.width());
    int labelRows = digits < pitch ? 1 : digits;
    across = Math.min(size.width(), room / pitch);
    down = Math.min(size.height(), rows - OTHER_ROWS - labelRows);
    int spare = rows - OTHER_ROWS - labelRows - down;
    headerRow = Math.max(0, spare - 1) / 2;
    top = headerRow + 1 + Math.min(1, spare) + labelRows;
    left = (columns - across * pitch - 1 + margin) / 2;
    if (toReveal != Size.NOWHERE) {
      firstX = scrolledTo(size.x(toReveal), firstX, across);
      firstY = scrolledTo(size.y(toReveal), firstY, down);
      toReveal = Size.NOWHERE;
    }
    firstX = Math.max(0, Math.min(firstX, size.width() - across));
    firstY = Math.max(0, Math.min(firstY, size.height() - down));
    return labelRows;
  }

  /** Scrolls as little as shows a place with a margin, but centres one that is far out of view. */
  private static int scrolledTo(int place, int first, int shown) {
    if (place < first - SCROLL_MARGIN || place >= first + shown + SCROLL_MARGIN) {
      return place - shown / 2;
    }
    return Math.max(place + SCROLL_MARGIN + 1 - shown, Math.min(first, place - SCROLL_MARGIN));
  }

  private void header(CharGrid grid, int columns) {
    int width = Math.max(LEAST_HEADER, across * pitch + 1);
    int start = Math.min(left, (columns - width) / 2 + 1);
    String mines = TEXTS.get("mines") + " ";
    String time = TEXTS.get("time") + " ";
    int clock = start + width - controller.timeCounter().length();
    grid.put(start, headerRow, mines, Ink.DIM);
    grid.put(start + mines.length(), headerRow, controller.minesCounter(), Ink.BRIGHT);
    grid.put(clock - time.length(), headerRow, time, Ink.DIM);
    grid.put(clock, headerRow, controller.timeCounter(), Ink.BRIGHT);
    String face =
        switch (controller.field().status()) {
          case WON -> "[B-)]";
          case LOST -> "[X-(]";
          default -> buttons.isPushing() ? "[:-O]" : "[:-)]";
        };
    faceColumn = start + width / 2;
    grid.put(faceColumn - 2, headerRow, face, Ink.YELLOW);
  }

  private void labels(CharGrid grid, Size size, int labelRows) {
    int cursor = controller.cursor();
    for (int x = firstX; x < firstX + across; x++) {
      Ink ink = controller.isCursorShown() && x == size.x(cursor) ? Ink.ACCENT : Ink.DIM;
      String label = FieldText.padded(x + 1, labelRows);
      if (labelRows == 1) {
        grid.put(column(x) + 1 - label.length(), top - 1, label, ink);
      } else {
        for (int i = 0; i < labelRows; i++) {
          grid.put(column(x), top - labelRows + i, label.substring(i, i + 1), ink);
        }
      }
    }
    for (int y = firstY; y < firstY + down; y++) {
      Ink ink = controller.isCursorShown() && y == size.y(cursor) ? Ink.ACCENT : Ink.DIM;
      String label = String.valueOf(y + 1);
      grid.put(left - 1 - label.length(), top + y - firstY, label, ink);
    }
  }

  /** Returns the column of the character of the cells in one of the board's columns. */
  private int column(int x) {
    return left + (x - firstX) * pitch + Math.min(2, pitch - 1);
  }

  private void cell(CharGrid grid, int cell, FieldText characters) {
    Field field = controller.field();
    String text = String.valueOf(characters.character(field, cell));
    Ink ink = FieldText.ink(field, cell);
    OptionalInt percent = controller.marks().shownPercent(field, cell);
    if (buttons.isPushed(cell)) {
      text = "░";
    } else if (percent.isPresent()) {
      text = odds(percent.getAsInt());
      ink = percent.getAsInt() == 0 ? Ink.GREEN : percent.getAsInt() == 100 ? Ink.RED : Ink.YELLOW;
      ink = ink.reversed();
    } else if (CellLook.of(field, cell) == CellLook.WRONG_FLAG) {
      text = "X";
    }
    if (controller.isCursorShown() && cell == controller.cursor()) {
      // The cursor takes the place of a hint's signs, so the cell itself says what the hint found.
      Evidence role = controller.marks().evidence().get(cell);
      text = role == Evidence.MINE ? "!" : role == Evidence.SAFE ? "+" : text;
      ink = Ink.ACCENT.reversed();
    }
    Size size = field.size();
    grid.put(column(size.x(cell)) + 1 - text.length(), top + size.y(cell) - firstY, text, ink);
  }

  /** In a narrow cell a digit would look like an open number, so a sign stands for a range. */
  private String odds(int percent) {
    if (percent == 0 || percent == 100) {
      return percent == 0 ? "+" : "!";
    }
    if (pitch == 2) {
      return percent < 20 ? "." : percent < 40 ? ":" : "#";
    }
    return String.format(Locale.ROOT, "%02d", percent);
  }

  private void mark(CharGrid grid, int cell, Evidence role) {
    switch (role) {
      case CLUE -> enclose(grid, cell, "()", Ink.YELLOW);
      case SHARED -> enclose(grid, cell, "::", Ink.YELLOW);
      case SAFE -> enclose(grid, cell, "++", Ink.GREEN.reversed());
      case MINE -> enclose(grid, cell, "!!", Ink.RED.reversed());
      case GUESS, NAMED -> enclose(grid, cell, "><", Ink.MAGENTA.reversed());
    }
  }

  /** Puts a pair of signs around a cell, and gives the cell their ink. */
  private void enclose(CharGrid grid, int cell, String pair, Ink ink) {
    Size size = controller.field().size();
    int column = column(size.x(cell));
    int row = top + size.y(cell) - firstY;
    if (cellAt(column, row) != cell) {
      return;
    }
    boolean isCursor = controller.isCursorShown() && cell == controller.cursor();
    if (!isCursor) {
      grid.put(column, row, String.valueOf(grid.charAt(column, row)), ink);
    }
    // Neighbours share a border in a narrow board, where coloured signs would run together.
    Ink signs = ink.isReversed() && pitch < WIDEST_PITCH ? ink.reversed() : ink;
    int before = hasWideOdds(cell) ? 2 : 1;
    grid.put(column - before, row, pair.substring(0, 1), signs);
    grid.put(column + 1, row, pair.substring(1), signs);
  }

  private boolean hasWideOdds(int cell) {
    return odds(controller.marks().shownPercent(controller.field(), cell).orElse(0)).length() > 1;
  }

  private void scrollArrows(CharGrid grid, Size size) {
    int right = left + across * pitch + 1;
    int margin = FieldText.digits(size.height()) + 1;
    grid.put(left - 1, top - 1, firstX > 0 ? "<" : " ", Ink.BRIGHT);
    grid.put(right, top - 1, firstX + across < size.width() ? ">" : " ", Ink.BRIGHT);
    grid.put(left - margin, top - 1, firstY > 0 ? "^" : " ", Ink.BRIGHT);
    grid.put(left - margin, top + down, firstY + down < size.height() ? "v" : " ", Ink.BRIGHT);
  }

  private void footer(CharGrid grid, int columns, String typed) {
    int row = top + down + 1;
    Status status = controller.field().status();
    String help;
    if (status.isEnded()) {
      String result = "  " + TEXTS.get(status == Status.WON ? "won" : "lost") + "  ";
      Ink ink = status == Status.WON ? Ink.GREEN : Ink.RED;
      grid.put((columns - result.length()) / 2, row, result, ink.reversed());
      help = TEXTS.get("help.ended");
    } else {
      String cursor = controller.field().size().name(controller.cursor());
      OptionalInt percent = controller.marks().percent(controller.cursor());
      String note =
          percent.isEmpty() ? cursor : TEXTS.get("prompt.odds", cursor, percent.getAsInt());
      int start = Math.min(left, (columns - LEAST_HEADER) / 2 + 1);
      String prompt = TEXTS.get(buttons.isFlagMode() ? "prompt.flagMode" : "prompt", note) + " ";
      grid.put(start, row, prompt, Ink.PLAIN);
      grid.put(start + prompt.length(), row, typed + "_", Ink.BRIGHT);
      help =
          TEXTS.get(
              !typed.isEmpty()
                  ? "help.typing"
                  : percent.isEmpty() ? "help" : pitch == 2 ? "help.odds.narrow" : "help.odds");
    }
    grid.put((columns - help.length()) / 2, row + 1, help, Ink.DIM);
  }
}
