package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.grid.MouseInput;
import java.util.ArrayList;
import java.util.List;

/** Text and boxes on a character grid. */
final class Drawing {
  private Drawing() {}

  /** A rectangle of cells. */
  record CellArea(int left, int top, int width, int height) {
    boolean holds(MouseInput mouse) {
      return mouse.column() >= left
          && mouse.column() < left + width
          && mouse.row() >= top
          && mouse.row() < top + height;
    }
  }

  /** Returns a text cut or padded to a width. */
  static String fit(String text, int width) {
    return text.length() <= width
        ? text + " ".repeat(width - text.length())
        : width < 1 ? "" : text.substring(0, width - 1) + "…";
  }

  /** Returns two texts at the ends of a width. The left one is cut if they do not fit. */
  static String spread(String left, String right, int width) {
    return right.isEmpty() || right.length() + 1 >= width
        ? fit(left, width)
        : fit(left, width - right.length() - 1) + " " + right;
  }

  /** Breaks a text into lines between words. It keeps the text's own line ends. */
  static List<String> wrap(String text, int width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.replace('\t', ' ').lines().toList()) {
      int start = 0;
      while (paragraph.length() - start > width) {
        int space = paragraph.lastIndexOf(' ', start + width);
        int end = space > start ? space : start + width;
        lines.add(paragraph.substring(start, end));
        start = space > start ? end + 1 : end;
      }
      lines.add(paragraph.substring(start));
    }
    return lines;
  }

  static void centre(CharGrid grid, int columns, int row, String text, Ink ink) {
    grid.put(Math.max(0, (columns - text.length()) / 2), row, text, ink);
  }

  /** Copies a part of one grid, from a cell of it, into an area of another. */
  static void copy(CharGrid from, int column, int row, CharGrid to, CellArea area) {
    for (int y = 0; y < Math.min(area.height(), from.height() - row); y++) {
      for (int x = 0; x < Math.min(area.width(), from.width() - column); x++) {
        String c = String.valueOf(from.charAt(column + x, row + y));
        to.put(area.left() + x, area.top() + y, c, from.inkAt(column + x, row + y));
      }
    }
  }

  /**
   * Draws an empty box in the middle of the screen, with a title on its top edge and the keys on
   * its bottom edge. It is as large as asked, or as the screen allows.
   */
  static CellArea dialog(
      CharGrid grid, CellArea screen, int width, int height, String title, String keys) {
    int inner =
        Math.min(screen.width() - 4, Math.max(width, Math.max(title.length(), keys.length()) + 2));
    int tall = Math.min(height, screen.height() - 3);
    int left = (screen.width() - inner - 4) / 2;
    int top = (screen.height() - tall - 2) / 2;
    grid.put(left, top, "╔" + "═".repeat(inner + 2) + "╗", Ink.PLAIN);
    for (int row = 1; row <= tall; row++) {
      grid.put(left, top + row, "║" + " ".repeat(inner + 2) + "║", Ink.PLAIN);
    }
    grid.put(left, top + tall + 1, "╚" + "═".repeat(inner + 2) + "╝", Ink.PLAIN);
    grid.put(left + 2, top, " " + fit(title, inner - 2).stripTrailing() + " ", Ink.BRIGHT);
    if (!keys.isEmpty()) {
      grid.put(left + 2, top + tall + 1, " " + keys + " ", Ink.DIM);
    }
    return new CellArea(left + 2, top + 1, inner, tall);
  }

  /** Puts arrows on a dialog's right edge where there is more to scroll to. */
  static void scrollMarks(CharGrid grid, CellArea box, boolean above, boolean below) {
    if (above) {
      grid.put(box.left() + box.width() + 1, box.top(), "▲", Ink.ACCENT);
    }
    if (below) {
      grid.put(box.left() + box.width() + 1, box.top() + box.height() - 1, "▼", Ink.ACCENT);
    }
  }
}
