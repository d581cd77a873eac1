package dev.parlor.minesweeper.format;

import dev.parlor.api.Format;
import dev.parlor.api.Imported;
import dev.parlor.api.Source;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.Size;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The game's own deal text, read as a format so that a pasted board brings its size along. */
final class DealFormat implements Format<Field> {
  /** One row too many is enough to refuse the board. */
  private static final int MOST_LINES = 2 * Size.LONGEST_SIDE;

  @Override
  public String name() {
    return Formats.TEXTS.get("deal.name");
  }

  @Override
  public Optional<Imported> read(Source source) {
    List<String> lines = Formats.excerpt(source, DealFormat::isRow, MOST_LINES);
    String text = String.join("\n", lines);
    if (!Deal.isMostlySigns(text) || !Deal.plain(text).contains("/")) {
      return Optional.empty();
    }
    Deal deal = Deal.parse(isWrapped(lines) ? String.join("", lines) : text);
    Imported board = Formats.imported(deal, source.progress());
    return Optional.of(Field.of(deal).isStudy() ? board.asStudy() : board);
  }

  /** Returns whether the lines are one line of rows and slashes that mail has broken anywhere. */
  private static boolean isWrapped(List<String> lines) {
    String joined = String.join("", lines);
    return joined.contains("/") && isRectangle(joined) && !isRectangle(String.join("/", lines));
  }

  private static boolean isRectangle(String rows) {
    String plain = Deal.plain(rows) + "/";
    int pitch = plain.indexOf('/') + 1;
    return IntStream.range(0, plain.length())
        .allMatch(at -> (plain.charAt(at) == '/') == (at % pitch == pitch - 1));
  }

  /** A short row with a typing error is still a row, so that it is refused and not skipped. */
  private static boolean isRow(String line) {
    long cells = line.chars().filter(sign -> sign == '.' || sign == '*').count();
    return Deal.isMostlySigns(line) || 2 * cells > line.length();
  }
}
