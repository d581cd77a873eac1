package dev.parlor.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A sheet of coloured characters, which grows as it is written on. A terminal prints it, and the
 * window paints it. Control characters become U+FFFD, so text on it is never a terminal escape.
 *
 * @since 1.0
 */
public final class CharGrid {
  private static final char REPLACEMENT = '\uFFFD';

  private final List<Row> rows = new ArrayList<>();
  private int width;

  /** Makes an empty sheet. */
  public CharGrid() {}

  /** Returns a sheet with the lines of a text, in plain ink. */
  public static CharGrid of(String text) {
    CharGrid grid = new CharGrid();
    text.lines().forEach(line -> grid.put(0, grid.height(), line, Ink.PLAIN));
    return grid;
  }

  /** Returns the text with U+FFFD for each control character, line break and direction override. */
  public static String printable(String text) {
    int clean = 0;
    while (clean < text.length() && printable(text.charAt(clean)) == text.charAt(clean)) {
      clean++;
    }
    if (clean == text.length()) {
      return text;
    }
    char[] characters = text.toCharArray();
    for (int i = clean; i < characters.length; i++) {
      characters[i] = printable(characters[i]);
    }
    return new String(characters);
  }

  private static char printable(char c) {
    boolean steers = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return steers || Character.isISOControl(c) ? REPLACEMENT : c;
  }

  /**
   * Writes over what is there, one {@code char} to a cell. Columns and rows count from 0, and what
   * falls before them is left out.
   */
  public void put(int column, int row, String text, Ink ink) {
    if (row < 0) {
      return;
    }
    while (rows.size() <= row) {
      rows.add(new Row());
    }
    Row line = rows.get(row);
    line.reach(column + text.length());
    for (int i = Math.max(0, -column); i < text.length(); i++) {
      line.characters[column + i] = printable(text.charAt(i));
      line.inks[column + i] = ink;
    }
    width = Math.max(width, column + text.length());
  }

  /** Returns the number of columns. */
  public int width() {
    return width;
  }

  /** Returns the number of rows. */
  public int height() {
    return rows.size();
  }

  /** Returns a cell's character, which is a space wherever nothing was written. */
  public char charAt(int column, int row) {
    return holds(column, row) ? rows.get(row).characters[column] : ' ';
  }

  /** Returns a cell's ink, which is plain wherever nothing was written. */
  public Ink inkAt(int column, int row) {
    return holds(column, row) ? rows.get(row).inks[column] : Ink.PLAIN;
  }

  private boolean holds(int column, int row) {
    return row >= 0 && row < rows.size() && column >= 0 && column < rows.get(row).inks.length;
  }

  /** Returns the characters, with {@code \n} between rows and no spaces at their ends. */
  @Override
  public String toString() {
    List<String> lines = new ArrayList<>();
    for (Row row : rows) {
      lines.add(new String(row.characters).stripTrailing());
    }
    return String.join("\n", lines);
  }

  private static final class Row {
    char[] characters = {};
    Ink[] inks = {};

    void reach(int length) {
      int old = inks.length;
      if (length > old) {
        int room = Math.max(length, 2 * old);
        characters = Arrays.copyOf(characters, room);
        inks = Arrays.copyOf(inks, room);
        Arrays.fill(characters, old, room, ' ');
        Arrays.fill(inks, old, room, Ink.PLAIN);
      }
    }
  }
}
