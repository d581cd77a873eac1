package dev.parlor.minesweeper.format;

import dev.parlor.api.Format;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.MineMap;
import dev.parlor.minesweeper.rules.Size;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Game IDs of Simon Tatham's Mines: a size, perhaps a start cell, and a bitmap in hex. */
final class TathamFormat implements Format<Field> {
  private static final Pattern ID =
      Pattern.compile(
          "(?i)(?<![0-9a-z])(?<width>[0-9]{1,9})x(?<height>[0-9]{1,9})(?:n[0-9]++)?a?"
              + "(?:(?<seed>#[0-9]|:r[0-9])"
              + "|:\\s*+(?:(?<x>[0-9]{1,9}),\\s*+(?<y>[0-9]{1,9}),\\s*+)?"
              + "(?<kind>[mu]?)(?<digits>[0-9a-z]*+))");

  /** The next piece of an ID that mail has wrapped, perhaps in a reply. */
  private static final Pattern MORE = Pattern.compile("[\\s>\"']++(\\p{XDigit}++)(?!\\p{Alpha})");

  /** With no start cell, fewer digits than this in the middle of other text are no ID. */
  private static final int FEWEST_DIGITS = 8;

  @Override
  public String name() {
    return Formats.TEXTS.get("tatham.name");
  }

  @Override
  public Optional<Imported> read(Source source) {
    boolean mayHoldId =
        !source.isBinary()
            && source.size() <= Formats.MOST_TEXT_BYTES
            && ID.matcher(unescaped(source.head())).find();
    return mayHoldId
        ? find(unescaped(source.text())).map(deal -> Formats.imported(deal, source.progress()))
        : Optional.empty();
  }

  /** Undoes the escapes that a link has. */
  private static String unescaped(String text) {
    return text.replaceAll("%3[aA]", ":").replaceAll("%2[cC]", ",").replace("%23", "#");
  }

  /**
   * Returns the board of the first ID in a text, which may be a link or a letter.
   *
   * @throws InputException if that ID is damaged, or holds only a seed
   */
  static Optional<Deal> find(String text) {
    int length = text.strip().length();
    Matcher id = ID.matcher(text);
    for (int tried = 0; tried < Formats.MOST_TITLE_LINES && id.find(); tried++) {
      if (id.group("seed") != null) {
        throw Formats.refusal("tatham.seed");
      }
      long cells = Long.parseLong(id.group("width")) * Long.parseLong(id.group("height"));
      long needed = (cells + 3) / 4;
      String digits = digits(id, text, needed);
      boolean isHex = !digits.isEmpty() && digits.chars().allMatch(HexFormat::isHexDigit);
      boolean alone = id.group().length() == length;
      if (id.group("x") != null
          || (isHex && (alone || digits.length() >= Math.min(needed, FEWEST_DIGITS)))) {
        return Optional.of(deal(id, digits));
      }
    }
    return Optional.empty();
  }

  private static String digits(Matcher id, String text, long needed) {
    StringBuilder digits = new StringBuilder(id.group("digits"));
    Matcher more = MORE.matcher(text).region(id.end(), text.length());
    while (digits.length() < needed && more.lookingAt()) {
      digits.append(more.group(1));
      more.region(more.end(), text.length());
    }
    return digits.toString();
  }

  private static Deal deal(Matcher id, String digits) {
    Size size =
        Formats.size(Integer.parseInt(id.group("width")), Integer.parseInt(id.group("height")));
    byte[] bitmap = bitmap(digits, size);
    if (id.group("kind").equalsIgnoreCase("m")) {
      unscramble(bitmap, size.cells());
    }
    BitSet mines = new BitSet();
    for (int cell = 0; cell < size.cells(); cell++) {
      mines.set(cell, (bitmap[cell / 8] & (0x80 >> (cell % 8))) != 0);
    }
    int start = Size.NOWHERE;
    if (id.group("x") != null) {
      start = size.cell(Integer.parseInt(id.group("x")), Integer.parseInt(id.group("y")));
      if (start == Size.NOWHERE || mines.get(start)) {
        throw Formats.refusal("tatham.start", id.group("x"), id.group("y"));
      }
    }
    return Deal.of(new MineMap(size, mines), start);
  }

  private static byte[] bitmap(String digits, Size size) {
    String strays = digits.replaceAll("\\p{XDigit}+", "");
    if (!strays.isEmpty()) {
      throw Formats.refusal("tatham.digit", InputException.quote(strays.substring(0, 1)));
    }
    int needed = (size.cells() + 3) / 4;
    if (digits.length() != needed) {
      String key = digits.length() < needed ? "tatham.short" : "tatham.long";
      throw Formats.refusal(key, size, needed, digits.length());
    }
    return HexFormat.of().parseHex(needed % 2 == 0 ? digits : digits + "0");
  }

  /** Undoes two Feistel rounds, in which each half was masked with hashes of the other. */
  private static void unscramble(byte[] bitmap, int cells) {
    int half = bitmap.length / 2;
    mask(bitmap, half, bitmap.length, 0, half);
    bitmap[bitmap.length - 1] &= (byte) (0xFF << (8 * bitmap.length - cells));
    mask(bitmap, 0, half, half, bitmap.length);
  }

  private static void mask(byte[] bitmap, int from, int to, int keyFrom, int keyTo) {
    try {
      MessageDigest keyed = MessageDigest.getInstance("SHA-1");
      keyed.update(bitmap, keyFrom, keyTo - keyFrom);
      for (int block = 0, at = from; at < to; block++) {
        byte[] counter = String.valueOf(block).getBytes(StandardCharsets.US_ASCII);
        byte[] stream = ((MessageDigest) keyed.clone()).digest(counter);
        for (int i = 0; i < stream.length && at < to; i++) {
          bitmap[at++] ^= stream[i];
        }
      }
    } catch (NoSuchAlgorithmException | CloneNotSupportedException e) {
      throw new IllegalStateException("Every JDK has a SHA-1 that can be copied", e);
    }
  }
}
