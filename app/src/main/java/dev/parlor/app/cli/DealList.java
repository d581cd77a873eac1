package dev.parlor.app.cli;

import dev.parlor.api.CardGame;
import dev.parlor.api.Excerpt;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Source;
import dev.parlor.api.cards.Decks;
import dev.parlor.app.match.DealReader;
import dev.parlor.app.match.MatchSetup;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The deals that {@code solve} is given, one to a line. It skips comments, empty rows and the
 * headings above the first deal. A file may instead be one deal over several lines, as a board is.
 */
final class DealList<S> {
  private static final int MOST_HEADINGS = 20;
  private static final int LONGEST_HEADING = 1000;
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,;\"]+");
  private static final Pattern PLAIN_WORD = Pattern.compile("[(]?[\\p{L}_'’-]*\\p{L}[.:!?)]*");

  /** Gives lines until there are no more. */
  interface LineSource {
    Optional<String> next() throws IOException;
  }

  private final CardGame<S> game;
  private final Options options;
  private final LineSource lines;
  private Optional<Source> file = Optional.empty();
  private int lineNumber;
  private boolean begun;
  private boolean ended;

  DealList(CardGame<S> game, Options options, LineSource lines) {
    this.game = game;
    this.options = options;
    this.lines = lines;
  }

  static <S> DealList<S> ofFile(CardGame<S> game, Options options, Source file) {
    Iterator<String> rest = file.lines();
    DealList<S> deals =
        new DealList<>(
            game, options, () -> rest.hasNext() ? Optional.of(rest.next()) : Optional.empty());
    deals.file = Optional.of(file);
    return deals;
  }

  /**
   * Returns the next deal, or nothing at the end.
   *
   * @throws InputException that gives the number of a line which is no deal
   */
  Optional<MatchSetup<S>> next() throws IOException {
    if (!begun && file.filter(Source::isBinary).isPresent()) {
      begun = true;
      ended = true;
      return file.map(this::read);
    }
    InputException firstRefusal = null;
    int headings = 0;
    for (Optional<String> line = nextLine(); line.isPresent(); line = nextLine()) {
      try {
        MatchSetup<S> deal = read(Source.of(line.get()));
        begun = true;
        return Optional.of(deal);
      } catch (InputException e) {
        // A comment is tried first, as some game's deal may start like one.
        if (Excerpt.isFiller(line.get())) {
          continue;
        }
        String cause =
            CommandContext.TEXTS.get("line.bad", lineNumber, String.valueOf(e.getMessage()));
        InputException refusal = new InputException(cause, e);
        if (begun) {
          throw refusal;
        }
        firstRefusal = firstRefusal == null ? refusal : firstRefusal;
        if (!isHeading(line.get())) {
          return wholeFile(refusal);
        }
        if (++headings > MOST_HEADINGS) {
          break;
        }
      }
    }
    return firstRefusal == null ? Optional.empty() : wholeFile(firstRefusal);
  }

  private Optional<String> nextLine() throws IOException {
    Optional<String> line;
    do {
      lineNumber++;
      line = ended ? Optional.empty() : lines.next();
    } while (line.filter(String::isBlank).isPresent());
    return line;
  }

  /** A heading has as many plain words as anything else, which a mistyped deal does not. */
  private static boolean isHeading(String line) {
    if (line.length() > LONGEST_HEADING) {
      return false;
    }
    List<String> words = BETWEEN_WORDS.splitAsStream(line).filter(word -> !word.isEmpty()).toList();
    long plain =
        words.stream()
            .filter(
                word -> PLAIN_WORD.matcher(word).matches() && Decks.tryParseCard(word).isEmpty())
            .count();
    return 2 * plain >= words.size();
  }

  /** A damaged board is refused by its own format, and anything else by its first bad line. */
  private Optional<MatchSetup<S>> wholeFile(InputException lineRefusal) {
    Source whole = file.orElseThrow(() -> lineRefusal);
    begun = true;
    ended = true;
    Optional<Imported> board = DealReader.readFormats(game, options, whole);
    try {
      return Optional.of(setup(board.orElseGet(() -> DealReader.readPlain(game, options, whole))));
    } catch (InputException e) {
      throw board.isPresent() ? e : lineRefusal;
    }
  }

  private MatchSetup<S> read(Source source) {
    return setup(DealReader.read(game, options, source));
  }

  private MatchSetup<S> setup(Imported deal) {
    return MatchSetup.given(game, options.values(), deal);
  }
}
