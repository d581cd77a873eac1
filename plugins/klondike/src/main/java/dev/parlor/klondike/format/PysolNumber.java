package dev.parlor.klondike.format;

import static dev.parlor.klondike.format.Formats.TEXTS;

import dev.parlor.api.Excerpt;
import dev.parlor.api.Imported;
import dev.parlor.api.NumberedFormat;
import dev.parlor.api.Source;
import dev.parlor.api.cards.DealNumbers;
import dev.parlor.api.table.Table;
import java.util.Optional;
import java.util.regex.Pattern;

/** PySolFC's deal numbers, written {@code pysol:N} or {@code pysol:msN}. */
final class PysolNumber implements NumberedFormat<Table> {
  private static final Pattern MENTION = Pattern.compile("pysol", Pattern.CASE_INSENSITIVE);

  @Override
  public String name() {
    return TEXTS.get("number.name");
  }

  @Override
  public String prefix() {
    return "pysol:";
  }

  @Override
  public Optional<Imported> read(Source source) {
    // A board may have a title that names its number.
    if (!MENTION.matcher(source.head()).find() || PysolBoard.isBoard(source)) {
      return Optional.empty();
    }
    String text = Excerpt.of(source, PysolNumber::couldBeADeal).text();
    return DealNumbers.isPysol(text)
        ? Optional.of(dealOut(DealNumbers.pysol(text, 1)).toDeal())
        : Optional.empty();
  }

  /** A second number or a row of cards is no last word, and leaves doubt about what is meant. */
  private static boolean couldBeADeal(String line) {
    return DealNumbers.isPysol(line)
        || line.chars().allMatch(c -> Character.isDigit(c) || c == ' ')
        || PysolBoard.isPile(line);
  }

  /** PySolFC deals from right to left, and the face-up cards last. */
  private static PileListing dealOut(int[] cards) {
    PileListing board = PileListing.empty();
    int next = 0;
    for (int row = 1; row <= PileListing.COLUMNS; row++) {
      int leftmost = row % PileListing.COLUMNS;
      for (int column = PileListing.COLUMNS - 1; column >= leftmost; column--) {
        board.columns().get(column).add(cards[next++]);
      }
    }
    while (next < cards.length) {
      board.stock().add(cards[next++]);
    }
    return board;
  }
}
