package dev.parlor.minesweeper.format;

import dev.parlor.api.Excerpt;
import dev.parlor.api.Source;
import java.util.HexFormat;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The bytes of an MBF board, read from hex text.
 *
 * @param bytes all that come before any stray word
 * @param stray the first word among the hex that is not hex, or an empty text
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and MbfFormat only reads it.
record MbfHex(byte[] bytes, String stray) {
  private static final String SEPARATORS = " \t,;\"'[]{}\u001a";

  /** Dashes join single bytes only, so that a date in a title is not taken for hex. */
  private static final Pattern WORD =
      Pattern.compile("(?:0[xX])?+\\p{XDigit}++|-?+(?:\\p{XDigit}{2}-)*+(?:\\p{XDigit}{2})?+");

  /** The fewest cards and the least high id, read as hex, by which a deck is recognised. */
  private static final int FEWEST_CARDS = 32;

  private static final int HIGH_CARD = 0x40;

  /** Finds the hex in a text. It reads a few bytes more than the largest board has, at most. */
  static MbfHex find(Source source) {
    StringBuilder digits = new StringBuilder();
    String halfByte = "";
    for (String line : Formats.excerpt(source, MbfHex::isMostlyHex, MbfFormat.MOST_BYTES + 1)) {
      StringTokenizer words = new StringTokenizer(line, SEPARATORS);
      while (words.hasMoreTokens() && digits.length() <= 2 * (MbfFormat.MOST_BYTES + 1)) {
        String word = words.nextToken();
        // Only the last byte may be half there, in a text that was cut off.
        if (!halfByte.isEmpty() || !WORD.matcher(word).matches()) {
          return of(digits, halfByte.isEmpty() ? word : halfByte);
        }
        digits.append(word.replaceFirst("^0[xX]", "").replace("-", ""));
        halfByte = digits.length() % 2 == 0 || !words.hasMoreTokens() ? "" : word;
      }
    }
    return of(digits, "");
  }

  private static MbfHex of(CharSequence digits, String stray) {
    return new MbfHex(HexFormat.of().parseHex(digits, 0, digits.length() & ~1), stray);
  }

  private static boolean isMostlyHex(String line) {
    int hex = 0;
    int other = 0;
    for (StringTokenizer words = new StringTokenizer(line, SEPARATORS); words.hasMoreTokens(); ) {
      String word = words.nextToken();
      if (!word.equals("-") && WORD.matcher(word).matches()) {
        hex++;
      } else {
        other++;
      }
    }
    return hex > 3 * other && !Excerpt.isFiller(line);
  }

  /** Returns whether these are card ids of two decimal digits, which are also valid hex. */
  boolean isDeck() {
    return bytes.length >= FEWEST_CARDS
        && HexFormat.of().formatHex(bytes).chars().allMatch(Character::isDigit)
        && IntStream.range(0, bytes.length).anyMatch(at -> (bytes[at] & 0xFF) >= HIGH_CARD);
  }
}
