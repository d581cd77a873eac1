package dev.parlor.freecell;

import dev.parlor.api.Excerpt;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.NumberedFormat;
import dev.parlor.api.Source;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.DealNumbers;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Table;
import dev.parlor.patience.games.PackInfo;
import java.util.Collections;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the deal numbers of Microsoft's FreeCell, typed as {@code ms:617}. */
final class MicrosoftNumbers implements NumberedFormat<Table> {
  private static final Pattern SKIPPED = Pattern.compile("[\\s:#,_]");
  private static final Pattern DIGITS = Pattern.compile("[0-9]{1,10}");

  /** The usual form, of which a solver is given thousands. */
  private static final Pattern PLAIN_NUMBER = Pattern.compile("ms:([1-9][0-9]{0,8})");

  private static final Pattern NUMBER_LINE = Pattern.compile("(?i)ms[\\s:#,_0-9]*+");

  @Override
  public String name() {
    return PackInfo.TEXTS.get("ms.name");
  }

  @Override
  public String prefix() {
    return "ms:";
  }

  /** Takes only what is plainly a number, since any file that is dropped may be offered here. */
  @Override
  public Optional<Imported> read(Source source) {
    String head = source.head();
    Matcher plain = PLAIN_NUMBER.matcher(head);
    if (plain.matches()) {
      return Optional.of(
          Imported.of(Decks.format(DealNumbers.microsoft(Integer.parseInt(plain.group(1))))));
    }
    boolean numbered = head.lines().map(Excerpt::unquoted).anyMatch(NUMBER_LINE.asMatchPredicate());
    return numbered ? deal(head).map(Imported::of) : Optional.empty();
  }

  /** Returns the deal's text, or nothing if the text is not meant as a deal number. */
  static Optional<String> deal(String typed) {
    String text = Excerpt.unquoted(typed);
    if (text.indexOf('\n') >= 0) {
      // The number may have a greeting around it, but above a deck it is only a title.
      Excerpt found = Excerpt.of(Source.of(text), NUMBER_LINE.asMatchPredicate());
      text = found.isEmpty() || holdsMore(text) ? "" : found.text();
    }
    if (!text.regionMatches(true, 0, "ms", 0, 2)) {
      return Optional.empty();
    }
    String digits = SKIPPED.matcher(text.substring(2)).replaceAll("");
    long number = DIGITS.matcher(digits).matches() ? Long.parseLong(digits) : 0;
    if (number < 1 || number > Integer.MAX_VALUE) {
      throw new InputException(PackInfo.TEXTS.get("ms.bad", InputException.quote(text)));
    }
    return Optional.of(Decks.format(DealNumbers.microsoft((int) number)));
  }

  private static boolean holdsMore(String text) {
    long cards =
        Collections.list(new StringTokenizer(text, " \t\n,;\"")).stream()
            .filter(word -> Decks.tryParseCard(word.toString()).isPresent())
            .count();
    return cards > Cards.KING || text.replaceAll("\\D", "").length() > Cards.JOKER;
  }
}
