package dev.parlor.minesweeper.format;

import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.minesweeper.engine.Impossible;
import dev.parlor.minesweeper.engine.Position;
import dev.parlor.minesweeper.rules.Cover;
import dev.parlor.minesweeper.rules.Size;
import java.util.BitSet;
import java.util.Iterator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@code .mine} position: a line {@code WxHxM}, then a row of signs for each row of cells. A flag
 * may be wrong, so for the odds everything but a digit is a hidden cell.
 *
 * @param signs one for each cell, in reading order
 */
public record PositionText(Size size, int mines, String signs) {
  private static final Pattern HEADER =
      Pattern.compile("([0-9]{1,9})[xX×]([0-9]{1,9})[xX×]([0-9]{1,9})");
  private static final String SIGNS = "012345678HhFfMm?IO";
  private static final String FLAGS = "FfMO";
  private static final String MINES = "Mm?I";
  private static final String FILLERS = "\",;\uFEFF\u00A0\u001a";

  /** Returns whether a text has a header that is followed by a row, or is only a header. */
  static boolean isIn(String text) {
    boolean afterHeader = false;
    Iterator<String> lines = Formats.contentLines(Source.of(text));
    for (int read = 0; read < Formats.MOST_TITLE_LINES && lines.hasNext(); read++) {
      String line = tidy(lines.next());
      long signs = line.chars().filter(sign -> SIGNS.indexOf(sign) >= 0).count();
      if (afterHeader && 2 * signs > line.length() && !isHeader(line)) {
        return true;
      }
      afterHeader = isHeader(line);
    }
    return afterHeader && text.strip().lines().count() == 1;
  }

  private static boolean isHeader(String line) {
    return HEADER.matcher(tidy(line)).matches();
  }

  /** Returns whether a line has nothing on it that matters. */
  public static boolean isBlank(String line) {
    return tidy(line).isEmpty();
  }

  private static String tidy(String line) {
    StringBuilder kept = new StringBuilder(line.length());
    for (int i = 0; i < line.length(); i++) {
      char sign = line.charAt(i);
      if (!Character.isWhitespace(sign) && FILLERS.indexOf(sign) < 0) {
        kept.append(sign);
      }
    }
    return kept.toString();
  }

  /** Reads a file, in which a title may come before the position and remarks after it. */
  public static PositionText parse(Source source) {
    if (source.isBinary()) {
      throw Formats.refusal("mine.binary");
    }
    Iterator<String> lines = Formats.contentLines(source);
    if (!lines.hasNext()) {
      throw Formats.refusal("mine.empty");
    }
    String first = lines.next();
    String header = first;
    for (int read = 0; !isHeader(header); read++) {
      if (!lines.hasNext() || read == Formats.MOST_TITLE_LINES) {
        throw Formats.refusal("mine.header", InputException.quote(first));
      }
      header = lines.next();
    }
    PositionText position = read(header, lines);
    String next = lines.hasNext() ? tidy(lines.next()) : "";
    if (next.length() == position.size.width() && stray(next) < 0) {
      throw Formats.refusal("mine.long", position.size.height());
    }
    return position;
  }

  /** Reads one position from lines that are not blank. It asks for no line beyond its last row. */
  public static PositionText read(Iterator<String> lines) {
    return read(lines.next(), lines);
  }

  private static PositionText read(String first, Iterator<String> lines) {
    Matcher header = HEADER.matcher(tidy(first));
    if (!header.matches()) {
      throw Formats.refusal("mine.header", InputException.quote(first));
    }
    Size size = Formats.size(Integer.parseInt(header.group(1)), Integer.parseInt(header.group(2)));
    StringBuilder signs = new StringBuilder(size.cells());
    for (int y = 0; y < size.height(); y++) {
      if (!lines.hasNext()) {
        throw Formats.refusal("mine.short", y, size.height());
      }
      String row = tidy(lines.next());
      int x = stray(row);
      if (x >= 0) {
        throw Formats.refusal(
            "mine.sign", InputException.quote(row.substring(x, x + 1)), x + 1, y + 1);
      }
      if (row.length() != size.width()) {
        throw Formats.refusal("mine.ragged", y + 1, row.length(), size.width());
      }
      signs.append(row);
    }
    return new PositionText(size, Integer.parseInt(header.group(3)), signs.toString());
  }

  private static int stray(String row) {
    for (int x = 0; x < row.length(); x++) {
      if (SIGNS.indexOf(row.charAt(x)) < 0) {
        return x;
      }
    }
    return -1;
  }

  public Position position() {
    return Position.of(size.width(), size.height(), mines, this::number);
  }

  int number(int cell) {
    char sign = signs.charAt(cell);
    return sign <= '8' ? sign - '0' : Position.HIDDEN;
  }

  Cover cover(int cell) {
    if (number(cell) != Position.HIDDEN) {
      return Cover.OPEN;
    }
    return FLAGS.indexOf(signs.charAt(cell)) >= 0 ? Cover.FLAG : Cover.HIDDEN;
  }

  /** Returns the cells that the file itself says are mines. */
  BitSet statedMines() {
    BitSet stated = new BitSet();
    for (int cell = 0; cell < size.cells(); cell++) {
      stated.set(cell, MINES.indexOf(signs.charAt(cell)) >= 0);
    }
    return stated;
  }

  /** Returns the error that says why no layout fits this position. */
  public InputException refusal(Impossible impossible) {
    int cell = impossible.cell();
    String key = "impossible." + impossible.cause().name().toLowerCase(Locale.ROOT);
    return cell < 0
        ? Formats.refusal(key, mines)
        : Formats.refusal(key, mines, number(cell), size.name(cell));
  }
}
