package dev.parlor.app.plugin;

import dev.parlor.api.CharGrid;
import java.nio.file.Path;

/** Makes text from a jar safe to show as one line of a list, a log or a terminal. */
final class SafeLabel {
  private static final int LONGEST_NAME = 80;
  private static final int LONGEST_MESSAGE = 300;

  private SafeLabel() {}

  static String shortName(String name) {
    return cut(name, LONGEST_NAME);
  }

  static String message(String text) {
    return cut(text, LONGEST_MESSAGE);
  }

  static String fileName(Path file) {
    return CharGrid.printable(String.valueOf(file.getFileName()));
  }

  private static String cut(String text, int longest) {
    String line = text.strip().replace('\n', ' ').replace('\t', ' ');
    return CharGrid.printable(line.length() > longest ? line.substring(0, longest) + "…" : line);
  }
}
