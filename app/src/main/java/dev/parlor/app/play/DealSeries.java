package dev.parlor.app.play;

import dev.parlor.api.CardGame;
import dev.parlor.api.Texts;
import dev.parlor.app.journal.DealOrigin;
import dev.parlor.app.match.DailySeeds;
import dev.parlor.app.match.DealNumber;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchSetup;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/**
 * Where a match's deal stands in a series: a game's own numbers, seeds, or the daily deals.
 *
 * @param <S> the game's state
 */
public final class DealSeries<S> {
  private static final Texts TEXTS = PlayServices.TEXTS;

  private final Match<S> match;
  private final Optional<LocalDate> date;
  private final String label;

  DealSeries(Match<S> match) {
    this.match = match;
    date = DailySeeds.dateOf(match.header());
    label = match.dealNumber().flatMap(this::numbered).orElseGet(this::unnumbered);
  }

  private Optional<String> numbered(DealNumber number) {
    return DealNumber.kinds(match.game()).stream()
        .filter(kind -> kind.prefix().equals(number.prefix()))
        .map(kind -> kind.name() + " " + number.value())
        .findFirst();
  }

  private String unnumbered() {
    String origin = match.header().origin().name().toLowerCase(Locale.ROOT);
    return date.filter(day -> match.isCounted())
        .map(day -> TEXTS.get("origin.date", inWords(day)))
        .orElseGet(() -> TEXTS.get("origin." + origin, match.header().seed()));
  }

  /** Returns a date as a player reads it. */
  public static String inWords(LocalDate day) {
    return DateTimeFormatter.ofPattern(TEXTS.get("date.pattern"), Locale.ENGLISH).format(day);
  }

  /**
   * Returns the deal's number, seed or date, or else where it came from; for a shuffle, nothing.
   */
  public String label() {
    return label;
  }

  public boolean isDaily() {
    return date.isPresent();
  }

  public boolean hasNext() {
    return match.dealNumber().isPresent() || match.header().origin() == DealOrigin.SEED;
  }

  /**
   * Returns the request for the next number, under the same options. It runs the game's format.
   *
   * @throws InputException if this was the last number
   */
  public StartRequest<?> next() {
    CardGame<S> game = match.game();
    Optional<DealNumber> number = match.dealNumber();
    return number.isPresent()
        ? FileRecognizer.deal(game, match.options(), number.get().next().source())
        : StartRequest.of(
            MatchSetup.random(game, match.options().values()).withSeed(match.header().seed() + 1));
  }
}
