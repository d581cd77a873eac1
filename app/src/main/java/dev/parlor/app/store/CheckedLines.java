package dev.parlor.app.store;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * Lines of an append-only file, each with a checksum that shows it to be complete. Each ends in a
 * space, {@code #} and the low 16 bits of its CRC-32 in hex. A line end alone would not do: editors
 * drop the last one, and a torn move such as {@code open 1 1} from {@code open 1 12} can be legal.
 */
public final class CheckedLines {
  private static final int CHECKSUM_LENGTH = " #0000".length();

  private CheckedLines() {}

  /** Returns the check value of a text. */
  public static String check(String text) {
    CRC32 crc = new CRC32();
    crc.update(text.getBytes(StandardCharsets.UTF_8));
    return HexFormat.of().toHexDigits((short) crc.getValue());
  }

  /** Returns the text with its check value and a line end. */
  public static String withChecksum(String text) {
    return text + " #" + check(text) + "\n";
  }

  /** Returns a line without its check value, or nothing if that does not fit. */
  public static Optional<String> withoutChecksum(String line) {
    int end = line.length() - CHECKSUM_LENGTH;
    if (end <= 0 || !line.startsWith(" #", end)) {
      return Optional.empty();
    }
    String text = line.substring(0, end);
    return line.regionMatches(true, end + 2, check(text), 0, CHECKSUM_LENGTH - 2)
        ? Optional.of(text)
        : Optional.empty();
  }

  /** Returns the text with each run of white space as one space, and none at the ends. */
  public static String oneLine(String text) {
    StringBuilder out = new StringBuilder(text.length());
    boolean gap = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF') {
        gap = true;
      } else {
        if (gap && !out.isEmpty()) {
          out.append(' ');
        }
        out.append(c);
        gap = false;
      }
    }
    return out.toString();
  }

  /** Returns a value as one word, with {@code %XX} for separators and control characters. */
  public static String escaped(String value) {
    StringBuilder word = new StringBuilder();
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      boolean blank = Character.isSpaceChar(c) || Character.isISOControl(c) || c == '\uFEFF';
      if (blank || "%+,=".indexOf(c) >= 0) {
        byte[] bytes = String.valueOf(c).getBytes(StandardCharsets.UTF_8);
        word.append(HexFormat.of().withPrefix("%").withUpperCase().formatHex(bytes));
      } else {
        word.append(c);
      }
    }
    return word.toString();
  }

  /** Reverses {@link #escaped}, or throws {@link IllegalArgumentException}. */
  public static String unescaped(String word) {
    return URLDecoder.decode(word, StandardCharsets.UTF_8);
  }
}
