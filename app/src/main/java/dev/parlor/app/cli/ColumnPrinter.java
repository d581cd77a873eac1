package dev.parlor.app.cli;

import dev.parlor.api.CharGrid;
import dev.parlor.app.terminal.StandardStreams;
import java.util.ArrayList;
import java.util.List;

/** Prints a table with its columns lined up. */
final class ColumnPrinter {
  private ColumnPrinter() {}

  /** Prints rows under headings, which have commas between them. */
  static void print(StandardStreams streams, String headings, List<List<String>> rows) {
    if (rows.isEmpty()) {
      streams.println(CommandContext.TEXTS.get("results.none"));
      return;
    }
    List<List<String>> all = new ArrayList<>(List.of(List.of(headings.split(","))));
    all.addAll(rows);
    int[] widths = new int[all.get(0).size()];
    for (List<String> row : all) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    for (List<String> row : all) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        line.append(row.get(i)).append(" ".repeat(widths[i] - row.get(i).length() + 2));
      }
      streams.println(CharGrid.printable(line.toString().stripTrailing()));
    }
  }
}
