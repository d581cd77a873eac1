package dev.parlor.minesweeper.format;

import dev.parlor.api.Format;
import dev.parlor.api.History;
import dev.parlor.api.Imported;
import dev.parlor.api.Source;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.MineMap;
import dev.parlor.minesweeper.rules.Size;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringTokenizer;

/**
 * MBF boards: width, height, the number of mines in two bytes, then x and y of each mine. Web
 * editors exchange the same bytes as hex text. Either is read, and {@code asHex} says which is
 * saved.
 */
record MbfFormat(boolean asHex) implements Format<Field> {
  private static final int HEADER = 4;
  private static final int LONGEST_SIDE = 255;

  @Override
  public String name() {
    return Formats.TEXTS.get(asHex ? "hex.name" : "mbf.name");
  }

  @Override
  public List<String> extensions() {
    return asHex ? List.of("hex") : List.of("mbf", "abf");
  }

  @Override
  public Optional<Imported> read(Source source) {
    byte[] raw = source.bytes();
    // There is no signature, so a file is known by a length that fits its header, or by its name.
    Optional<byte[]> hex = hex(source.text());
    Optional<byte[]> content =
        hex.filter(MbfFormat::fits)
            .or(() -> Optional.of(raw).filter(MbfFormat::fits))
            .or(() -> hex)
            .or(() -> Optional.of(raw).filter(bytes -> Formats.isNamedFor(this, source)));
    return content.map(bytes -> Formats.imported(Deal.of(layout(bytes), Size.NOWHERE)));
  }

  private static Optional<byte[]> hex(String text) {
    StringBuilder digits = new StringBuilder();
    StringTokenizer words = new StringTokenizer(text.toLowerCase(Locale.ROOT), " \t\n,;\"\u001a");
    while (words.hasMoreTokens()) {
      String word = words.nextToken().replace("0x", "");
      // Only the last byte may be half there, in a text that was cut off.
      boolean whole = word.length() % 2 == 0 || !words.hasMoreTokens();
      if (!whole || !word.chars().allMatch(HexFormat::isHexDigit)) {
        return Optional.empty();
      }
      digits.append(word);
    }
    return digits.length() < 2 * HEADER
        ? Optional.empty()
        : Optional.of(HexFormat.of().parseHex(digits, 0, digits.length() & ~1));
  }

  private static int length(byte[] bytes) {
    return HEADER + 2 * Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort(2));
  }

  private static boolean fits(byte[] bytes) {
    if (bytes.length < HEADER || bytes.length < length(bytes) || bytes.length > length(bytes) + 2) {
      return false;
    }
    // An editor may have added a line end.
    int extra = bytes.length - length(bytes);
    return new String(bytes, length(bytes), extra, StandardCharsets.ISO_8859_1).matches("[\r\n]*");
  }

  private static MineMap layout(byte[] bytes) {
    if (bytes.length < HEADER) {
      throw Formats.refusal("mbf.header", bytes.length);
    }
    int count = (length(bytes) - HEADER) / 2;
    if (!fits(bytes)) {
      String key = bytes.length < length(bytes) ? "mbf.short" : "mbf.long";
      throw Formats.refusal(key, count, length(bytes), bytes.length);
    }
    Size size = Formats.size(bytes[0] & 0xFF, bytes[1] & 0xFF);
    BitSet mines = new BitSet();
    for (int i = 0; i < count; i++) {
      int x = bytes[HEADER + 2 * i] & 0xFF;
      int y = bytes[HEADER + 2 * i + 1] & 0xFF;
      int cell = size.cell(x, y);
      if (cell == Size.NOWHERE || mines.get(cell)) {
        String key = cell == Size.NOWHERE ? "mbf.outside" : "mbf.twice";
        throw Formats.refusal(key, i + 1, x + 1, y + 1, size);
      }
      mines.set(cell);
    }
    return new MineMap(size, mines);
  }

  @Override
  public boolean writes() {
    return true;
  }

  @Override
  public byte[] write(History<Field> history) {
    Field field = history.current();
    Size size = field.size();
    if (!field.isDealt()) {
      throw Formats.refusal("mbf.undealt");
    }
    if (Math.max(size.width(), size.height()) > LONGEST_SIDE) {
      throw Formats.refusal("mbf.large", size, LONGEST_SIDE);
    }
    ByteBuffer bytes = ByteBuffer.allocate(HEADER + 2 * field.mines());
    bytes.put((byte) size.width()).put((byte) size.height()).putShort((short) field.mines());
    for (int cell = 0; cell < size.cells(); cell++) {
      if (field.layout().isMine(cell)) {
        bytes.put((byte) size.x(cell)).put((byte) size.y(cell));
      }
    }
    return asHex
        ? (HexFormat.ofDelimiter(" ").formatHex(bytes.array()) + "\n")
            .getBytes(StandardCharsets.UTF_8)
        : bytes.array();
  }
}
