package dev.parlor.minesweeper.format;

import dev.parlor.api.Format;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.MineMap;
import dev.parlor.minesweeper.rules.Size;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * RAWVF replays: a header, the board, and mouse events. The times and results that a file states
 * can be wrong, so only its mouse events are used.
 */
public final class RawvfFormat implements Format<Field> {
  private static final Pattern VERSION = key("rawvf_version");
  private static final Pattern BOARD = key("board");
  private static final Pattern SIDE = key("(?:width|height)");
  private static final Pattern BUTTON =
      Pattern.compile("(-?[0-9]{1,9}(?:[.,][0-9]{1,9})?)\\s++([lrms]c|[lrm]r|mt)\\b(.*)");
  private static final Pattern PIXELS =
      Pattern.compile("\\(\\s*+(-?[0-9]{1,9})[\\s,]++(-?[0-9]{1,9})\\s*+\\)");
  private static final Pattern PLACE = Pattern.compile("\\s++(-?[0-9]{1,9})\\s++(-?[0-9]{1,9})\\b");
  private static final int LONGEST_LINE = 200;
  private static final int USUAL_SQUARE = 16;

  /** An expert game takes a few hundred clicks. */
  private static final int MOST_CLICKS = 500_000;

  private static Pattern key(String name) {
    return Pattern.compile("(?im)^[ \t>]*+" + name + "[ \t]*+:");
  }

  @Override
  public String name() {
    return Formats.TEXTS.get("rawvf.name");
  }

  @Override
  public List<String> extensions() {
    return List.of("rawvf");
  }

  @Override
  public Optional<Imported> read(Source source) {
    return replay(source).map(replay -> replay.imported(source.progress()));
  }

  /**
   * Plays a replay to its end.
   *
   * @return nothing if the source is no replay
   * @throws InputException if it is damaged or cut off
   */
  public Optional<Replay> replay(Source source) {
    String head = source.head();
    boolean signed =
        VERSION.matcher(head).find() || (BOARD.matcher(head).find() && SIDE.matcher(head).find());
    if (!signed && !source.hasEnding(extensions())) {
      return Optional.empty();
    }
    if (!signed && source.isBinary()) {
      throw Formats.refusal("rawvf.binary");
    }
    Iterator<String> lines = Formats.contentLines(source);
    Map<String, String> header = header(lines);
    Size size = Formats.size(number(header, "Width"), number(header, "Height"));
    MineMap layout = board(lines, size);
    if (header.containsKey("mines") && layout.mines() != number(header, "Mines")) {
      throw Formats.refusal("rawvf.mines", number(header, "Mines"), layout.mines());
    }
    int square =
        header.containsKey("squaresize") ? Math.max(1, number(header, "SquareSize")) : USUAL_SQUARE;
    boolean marks = "on".equals(header.getOrDefault("marks", header.get("questionmarks")));
    Replay replay = new Replay(layout, marks, "on".equals(header.get("superclick")));
    while (lines.hasNext() && !replay.hasEnded()) {
      Matcher event = BUTTON.matcher(lowerCase(lines.next()));
      if (replay.clicks() > MOST_CLICKS) {
        throw Formats.refusal("rawvf.long", MOST_CLICKS);
      }
      if (event.matches()) {
        long millis =
            new BigDecimal(event.group(1).replace(',', '.')).movePointRight(3).longValue();
        String type = event.group(2);
        replay.take(millis, type, type.equals("mt") ? Size.NOWHERE : cell(event, size, square));
      }
    }
    if (!replay.hasEnded()) {
      throw Formats.refusal("rawvf.unfinished", replay.clicks());
    }
    return Optional.of(replay);
  }

  private static Map<String, String> header(Iterator<String> lines) {
    Map<String, String> header = new HashMap<>();
    for (int read = 0; read < Formats.MOST_TITLE_LINES && lines.hasNext(); read++) {
      String[] parts = lowerCase(lines.next()).split(":", 2);
      String key = parts[0].strip();
      // Before either side is given, "Board:" is only a title.
      if (key.equals("board") && (header.containsKey("width") || header.containsKey("height"))) {
        return header;
      }
      if (parts.length == 2) {
        header.put(key, parts[1].strip());
      }
    }
    throw Formats.refusal("rawvf.missing", header.containsKey("board") ? "Width" : "Board");
  }

  /** Cuts a line to more than any key or event needs, as lower-casing can take quadratic time. */
  private static String lowerCase(String line) {
    return line.substring(0, Math.min(line.length(), LONGEST_LINE)).toLowerCase(Locale.ROOT);
  }

  private static int number(Map<String, String> header, String key) {
    String value = header.get(key.toLowerCase(Locale.ROOT));
    if (value == null) {
      throw Formats.refusal("rawvf.missing", key);
    }
    if (!value.matches("[0-9]{1,9}")) {
      throw Formats.refusal("rawvf.number", key, InputException.quote(value));
    }
    return Integer.parseInt(value);
  }

  private static MineMap board(Iterator<String> lines, Size size) {
    BitSet mines = new BitSet();
    for (int y = 0; y < size.height(); y++) {
      if (!lines.hasNext()) {
        throw Formats.refusal("rawvf.short", y, size.height());
      }
      String row = lines.next();
      if (row.length() != size.width() || !row.matches("[0-8*.]*+")) {
        throw Formats.refusal("rawvf.row", y + 1, size.width(), InputException.quote(row));
      }
      for (int x = 0; x < size.width(); x++) {
        mines.set(size.cell(x, y), row.charAt(x) == '*');
      }
    }
    return new MineMap(size, mines);
  }

  private static int cell(Matcher event, Size size, int square) {
    Matcher pixels = PIXELS.matcher(event.group(3));
    if (pixels.find()) {
      return size.cell(
          Math.floorDiv(Integer.parseInt(pixels.group(1)), square),
          Math.floorDiv(Integer.parseInt(pixels.group(2)), square));
    }
    Matcher place = PLACE.matcher(event.group(3));
    if (!place.lookingAt()) {
      throw Formats.refusal("rawvf.event", InputException.quote(event.group()));
    }
    return size.cell(Integer.parseInt(place.group(1)) - 1, Integer.parseInt(place.group(2)) - 1);
  }
}
