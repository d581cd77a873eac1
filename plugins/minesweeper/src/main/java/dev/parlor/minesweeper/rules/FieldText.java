package dev.parlor.minesweeper.rules;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.Options;
import java.util.List;

/** The board in characters, with the player's choice of three of them. */
public record FieldText(char bomb, char hidden, char border) {
  /** The characters that scripts can rely on. */
  public static final FieldText STANDARD = new FieldText('*', '?', '|');

  private static final List<Ink> NUMBER_INKS =
      List.of(
          Ink.PLAIN,
          Ink.BLUE,
          Ink.GREEN,
          Ink.RED,
          Ink.MAGENTA,
          Ink.YELLOW,
          Ink.CYAN,
          Ink.BRIGHT,
          Ink.PLAIN);

  /** Takes the player's characters. One that would not fill exactly one cell stays standard. */
  public static FieldText of(Options preferences) {
    return new FieldText(
        single(preferences.text(OptionKeys.BOMB), STANDARD.bomb),
        single(preferences.text(OptionKeys.HIDDEN), STANDARD.hidden),
        single(preferences.text(OptionKeys.BORDER), STANDARD.border));
  }

  private static char single(String text, char standard) {
    return text.length() == 1 ? text.charAt(0) : standard;
  }

  /** Returns how many characters the labels of so many columns or rows need. */
  public static int digits(int count) {
    return String.valueOf(count).length();
  }

  public char character(Field field, int cell) {
    return switch (CellLook.of(field, cell)) {
      case HIDDEN, START, QUESTION -> hidden;
      case FLAG -> 'F';
      case NUMBER, MISSED_NUMBER, WRONG_FLAG -> " 12345678".charAt(field.number(cell));
      case FOUND_MINE, MINE, EXPLOSION -> bomb;
    };
  }

  public static Ink ink(Field field, int cell) {
    return switch (CellLook.of(field, cell)) {
      case HIDDEN -> Ink.DIM;
      case START -> Ink.GREEN.reversed();
      case QUESTION -> Ink.CYAN.reversed();
      case FLAG, FOUND_MINE -> Ink.YELLOW;
      case NUMBER ->
          field.hasTooManyFlags(cell) ? Ink.RED.reversed() : NUMBER_INKS.get(field.number(cell));
      case MISSED_NUMBER -> Ink.DIM;
      case WRONG_FLAG -> Ink.YELLOW.reversed();
      case MINE -> Ink.RED;
      case EXPLOSION -> Ink.RED.reversed();
    };
  }

  /** Returns the column labels, then each row with its label. */
  public String text(Field field) {
    Size size = field.size();
    int margin = digits(size.height());
    int room = digits(size.width());
    StringBuilder text = new StringBuilder(" ".repeat(margin + 1));
    for (int x = 1; x <= size.width(); x++) {
      text.append(padded(x, room + 1));
    }
    String padding = " ".repeat(room - 1);
    for (int y = 0; y < size.height(); y++) {
      text.append('\n').append(padded(y + 1, margin)).append(' ').append(border);
      for (int x = 0; x < size.width(); x++) {
        text.append(padding).append(character(field, size.cell(x, y))).append(border);
      }
    }
    return text.toString();
  }

  /** Returns {@link #text} in colour. */
  public CharGrid board(Field field) {
    CharGrid grid = new CharGrid();
    text(field).lines().forEach(line -> grid.put(0, grid.height(), line, Ink.DIM));
    Size size = field.size();
    int margin = digits(size.height());
    int pitch = digits(size.width()) + 1;
    for (int cell = 0; cell < size.cells(); cell++) {
      String character = String.valueOf(character(field, cell));
      grid.put(margin + (size.x(cell) + 1) * pitch, size.y(cell) + 1, character, ink(field, cell));
    }
    return grid;
  }

  /** Returns a number with spaces before it, to fill a width. */
  public static String padded(int number, int width) {
    return " ".repeat(Math.max(0, width - digits(number))) + number;
  }
}
