package dev.parlor.minesweeper.format;

import dev.parlor.api.Format;
import dev.parlor.api.History;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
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
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * MBF boards: width, height, the number of mines in two bytes, then x and y of each mine. Web
 * editors exchange the same bytes as hex text. Either is read, and {@code asHex} says which is
 * saved.
 */
record MbfFormat(boolean asHex) implements Format<Field> {
  private static final int HEADER = 4;
  private static final int LONGEST_SIDE = 255;

  /** The length of the largest board, with a line end after it. */
  static final int MOST_BYTES = HEADER + 2 * LONGEST_SIDE * LONGEST_SIDE + 2;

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
    boolean named = source.hasEnding(extensions());
    if (asHex && !named) {
      // The instance that saves bytes comes first, and has tried the content already.
      return Optional.empty();
    }
    return content(source, named)
        .map(bytes -> Formats.imported(Deal.of(layout(bytes), Size.NOWHERE), source.progress()));
  }

  /**
   * MBF has no signature. Unless the file's name says MBF, it is recognised by a header that makes
   * sense, and either a length that fits it or, for hex, mines that lie on the board.
   */
  private static Optional<byte[]> content(Source source, boolean named) {
    byte[] raw = source.size() <= MOST_BYTES ? source.bytes() : new byte[0];
    MbfHex hex = MbfHex.find(source);
    byte[] decoded = hex.bytes();
    boolean isHex = (named || !hex.isDeck()) && hasHeader(decoded);
    if (isHex && fits(decoded) && hex.stray().isEmpty()) {
      return Optional.of(decoded);
    }
    if (fits(raw) && hasHeader(raw) && (named || liesOnBoard(raw))) {
      return Optional.of(raw);
    }
    if (isHex && (named || (isSparse(decoded) && liesOnBoard(decoded)))) {
      if (!hex.stray().isEmpty()) {
        throw Formats.refusal("hex.word", InputException.quote(hex.stray()), decoded.length);
      }
      return Optional.of(decoded);
    }
    if (named && (source.size() < HEADER || hasHeader(raw))) {
      return Optional.of(raw);
    }
    if (named) {
      throw Formats.refusal("mbf.other");
    }
    return Optional.empty();
  }

  private static int cells(byte[] bytes) {
    return (bytes[0] & 0xFF) * (bytes[1] & 0xFF);
  }

  private static boolean hasHeader(byte[] bytes) {
    return bytes.length >= HEADER && mines(bytes) < cells(bytes);
  }

  /** Card names such as AC 2D are hex too, but give more mines than boards in real use have. */
  private static boolean isSparse(byte[] bytes) {
    return mines(bytes) <= LONGEST_SIDE || 3 * mines(bytes) <= cells(bytes);
  }

  private static boolean liesOnBoard(byte[] bytes) {
    return IntStream.range(HEADER, Math.min(bytes.length, length(bytes)))
        .allMatch(at -> (bytes[at] & 0xFF) < (bytes[at % 2] & 0xFF));
  }

  private static int mines(byte[] bytes) {
    return Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort(2));
  }

  private static int length(byte[] bytes) {
    return HEADER + 2 * mines(bytes);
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
    int count = mines(bytes);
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
