package dev.parlor.minesweeper.rules;

import dev.parlor.api.InputException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A board as it is handed to the player, and its one-line text.
 *
 * <p>The text is rows of {@code *} (a mine) and {@code .} (a safe cell) joined by {@code /}. One
 * {@code o} may mark the safe cell to start from. A position that is already under way also has
 * {@code _} for an open cell, {@code !} for a flag on a mine and {@code x} for a flag on a safe
 * cell.
 *
 * @param start the cell to start from, or {@link Size#NOWHERE}
 */
public record Deal(MineMap layout, int start, IntFunction<Cover> covers) {
  private static final String SIGNS = "*.o_!x";

  /** Returns the text of an untouched board. */
  public static String text(Size size, BitSet mined, int start) {
    byte[] text = new byte[size.cells() + size.height() - 1];
    Arrays.fill(text, (byte) '.');
    for (int at = size.width(); at < text.length; at += size.width() + 1) {
      text[at] = '/';
    }
    for (int cell = mined.nextSetBit(0); cell >= 0; cell = mined.nextSetBit(cell + 1)) {
      text[cell + size.y(cell)] = '*';
    }
    if (start != Size.NOWHERE) {
      text[start + size.y(start)] = 'o';
    }
    return new String(text, StandardCharsets.ISO_8859_1);
  }

  /** Returns the text that {@link #parse} reads back. */
  public String text() {
    Size size = layout.size();
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < size.cells(); cell++) {
      text.append(cell > 0 && size.x(cell) == 0 ? "/" : "").append(sign(cell));
    }
    return text.toString();
  }

  private char sign(int cell) {
    return switch (covers.apply(cell)) {
      case OPEN -> '_';
      case FLAG -> layout.isMine(cell) ? '!' : 'x';
      case HIDDEN, QUESTION -> layout.isMine(cell) ? '*' : cell == start ? 'o' : '.';
    };
  }

  /** Returns an untouched board. */
  public static Deal of(MineMap layout, int start) {
    return new Deal(layout, start, cell -> Cover.HIDDEN);
  }

  /** Returns whether a text has a deal's signs, and fewer than one stray for every three. */
  public static boolean isMostlySigns(String typed) {
    String plain = plain(typed);
    return 4 * strays(plain) < plain.length();
  }

  private static long strays(String plain) {
    return plain.chars().filter(sign -> sign != '/' && SIGNS.indexOf(sign) < 0).count();
  }

  /** Tidies a typed board: any letter case, spaces between cells, and lines in place of slashes. */
  public static String plain(String typed) {
    String signs = typed.strip().replace("…", "...");
    // With no other separator, it is the spaces that separate the rows.
    boolean spaced = signs.indexOf('/') < 0 && signs.indexOf('\n') < 0;
    StringBuilder plain = new StringBuilder(signs.length());
    boolean rowEnded = false;
    for (int i = 0; i < signs.length(); i++) {
      // String.toLowerCase takes quadratic time on a text with many a Turkish dotted I.
      char sign = Character.toLowerCase(signs.charAt(i));
      boolean blank = Character.isWhitespace(sign) || "\"',;".indexOf(sign) >= 0;
      if (sign == '/' || sign == '\n' || (spaced && blank)) {
        rowEnded = !plain.isEmpty();
      } else if (!blank) {
        plain.append(rowEnded ? "/" : "").append(sign);
        rowEnded = false;
      }
    }
    return plain.toString();
  }

  /**
   * Reads a deal.
   *
   * @throws InputException that names what is wrong, and where
   */
  public static Deal parse(String typed) {
    String plain = plain(typed);
    if (2 * strays(plain) > plain.length()) {
      throw notABoard();
    }
    List<String> rows = List.of(plain.split("/", Size.LONGEST_SIDE + 1));
    Size size = new Size(rows.get(0).length(), rows.size());
    if (size.width() == 0) {
      throw refusal("deal.empty");
    }
    if (Math.max(size.width(), size.height()) > Size.LONGEST_SIDE) {
      throw refusal("deal.large", Size.LONGEST_SIDE);
    }
    BitSet mined = new BitSet();
    for (int y = 0; y < size.height(); y++) {
      String row = rows.get(y);
      for (int x = 0; x < row.length(); x++) {
        if (SIGNS.indexOf(row.charAt(x)) < 0) {
          throw refusal("deal.sign", InputException.quote(row.substring(x, x + 1)), x + 1, y + 1);
        }
      }
      if (row.length() != size.width()) {
        throw refusal("deal.ragged", y + 1, row.length(), size.width());
      }
      for (int x = 0; x < row.length(); x++) {
        mined.set(size.cell(x, y), row.charAt(x) == '*' || row.charAt(x) == '!');
      }
    }
    String signs = String.join("", rows);
    if (signs.indexOf('o') != signs.lastIndexOf('o')) {
      throw refusal("deal.starts");
    }
    MineMap layout = new MineMap(size, mined);
    if (layout.mines() == size.cells()) {
      throw refusal("deal.full");
    }
    return new Deal(layout, signs.indexOf('o'), cell -> cover(signs.charAt(cell)));
  }

  private static Cover cover(char sign) {
    return switch (sign) {
      case '_' -> Cover.OPEN;
      case '!', 'x' -> Cover.FLAG;
      default -> Cover.HIDDEN;
    };
  }

  /** Returns the refusal of a source that is no board in any format. */
  public static InputException notABoard() {
    return refusal("deal.other");
  }

  private static InputException refusal(String key, Object... details) {
    return new InputException(MoveText.TEXTS.get(key, details));
  }
}
