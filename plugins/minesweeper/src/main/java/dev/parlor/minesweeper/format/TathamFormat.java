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
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Game IDs of Simon Tatham's Mines: a size, perhaps a start cell, and a bitmap in hex. */
final class TathamFormat implements Format<Field> {
  private static final Pattern ID =
      Pattern.compile(
          "([0-9]{1,9})x([0-9]{1,9})(?:n[0-9]+)?a?([:#])(?:([0-9]{1,9}),([0-9]{1,9}),)?([mur]?)(.*)");

  @Override
  public String name() {
    return Formats.TEXTS.get("tatham.name");
  }

  @Override
  public Optional<Imported> read(Source source) {
    // Mail wraps a long ID over several lines.
    Matcher id = ID.matcher(source.text().replaceAll("[\\s\"']+", "").toLowerCase(Locale.ROOT));
    if (!id.matches()) {
      return Optional.empty();
    }
    if (id.group(3).equals("#") || id.group(6).equals("r")) {
      throw Formats.refusal("tatham.seed");
    }
    Size size = Formats.size(Integer.parseInt(id.group(1)), Integer.parseInt(id.group(2)));
    byte[] bitmap = bitmap(id.group(7), size);
    if (id.group(6).equals("m")) {
      unscramble(bitmap, size.cells());
    }
    BitSet mines = new BitSet();
    for (int cell = 0; cell < size.cells(); cell++) {
      mines.set(cell, (bitmap[cell / 8] & (0x80 >> (cell % 8))) != 0);
    }
    int start = Size.NOWHERE;
    if (id.group(4) != null) {
      start = size.cell(Integer.parseInt(id.group(4)), Integer.parseInt(id.group(5)));
      if (start == Size.NOWHERE || mines.get(start)) {
        throw Formats.refusal("tatham.start", id.group(4), id.group(5));
      }
    }
    return Optional.of(Formats.imported(Deal.of(new MineMap(size, mines), start)));
  }

  private static byte[] bitmap(String digits, Size size) {
    String strays = digits.replaceAll("[0-9a-f]+", "");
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
