package dev.parlor.api.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The characters of a sign, from its top left corner. */
final class BoxSign {
  private BoxSign() {}

  /** The rows that a sign takes, with its edges. */
  static int height(Sign sign) {
    return sign.rows().size() + (sign.headings().isEmpty() ? 2 : 3);
  }

  static void draw(CharGrid grid, int x, int y, int width, Sign sign) {
    int inside = width - 2;
    grid.put(x, y, "┌" + "─".repeat(inside) + "┐", Ink.DIM);
    grid.put(x + 1, y, cut(" " + sign.title() + " ", inside), Ink.BRIGHT);
    List<List<String>> rows = new ArrayList<>(sign.rows());
    int first = sign.headings().isEmpty() ? 0 : 1;
    if (first == 1) {
      rows.add(0, sign.headings());
    }
    for (int i = 0; i < rows.size(); i++) {
      boolean lit = i >= first && i - first == sign.lit();
      Ink ink = lit ? Ink.ACCENT.reversed() : i < first ? Ink.BRIGHT : Ink.PLAIN;
      grid.put(x, y + 1 + i, "│" + " ".repeat(inside) + "│", Ink.DIM);
      grid.put(x + 1, y + 1 + i, (lit ? ">" : " ") + line(rows, i, inside - 2) + " ", ink);
    }
    grid.put(x, y + 1 + rows.size(), "└" + "─".repeat(inside) + "┘", Ink.DIM);
  }

  /** The later columns line up at the right, and the first is cut to the room that is left. */
  private static String line(List<List<String>> rows, int row, int room) {
    List<String> cells = rows.get(row);
    int[] widths = new int[cells.size()];
    Arrays.setAll(
        widths, i -> rows.stream().mapToInt(other -> other.get(i).length()).max().orElse(0));
    int gap = IntStream.of(widths).sum() + 2 * (widths.length - 1) <= room ? 2 : 1;
    StringBuilder right = new StringBuilder();
    for (int i = 1; i < cells.size(); i++) {
      right.append(" ".repeat(gap + widths[i] - cells.get(i).length())).append(cells.get(i));
    }
    String values = cut(right.toString().stripLeading(), room);
    String label = cut(cells.get(0), room - values.length() - (values.isEmpty() ? 0 : 1));
    return label + " ".repeat(room - label.length() - values.length()) + values;
  }

  private static String cut(String text, int length) {
    return text.substring(0, Math.max(0, Math.min(length, text.length())));
  }
}
