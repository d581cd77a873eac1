package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.api.Source;
import dev.parlor.app.journal.DealOrigin;
import dev.parlor.app.journal.Header;
import dev.parlor.app.store.CheckedLines;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/**
 * A valid way to begin a match of one game: options, a seed and perhaps a deal. Immutable. Each
 * method that could make it invalid throws an {@link InputException} that names the cause.
 *
 * @param <S> the game's state
 */
public final class MatchSetup<S> {
  private final CardGame<S> game;
  private final Options options;
  private final long seed;
  private final DealOrigin origin;
  private final Optional<Imported> deal;
  private final Optional<DealNumber> number;

  private MatchSetup(
      CardGame<S> game, Options options, long seed, DealOrigin origin, Optional<Imported> deal) {
    this(game, options, seed, origin, deal, Optional.empty());
  }

  private MatchSetup(
      CardGame<S> game,
      Options options,
      long seed,
      DealOrigin origin,
      Optional<Imported> deal,
      Optional<DealNumber> number) {
    this.game = game;
    this.number = number;
    this.options = options.withKnownDeal(origin != DealOrigin.RANDOM);
    this.seed = seed;
    this.origin = origin;
    this.deal = deal;
    S start = game.start(this.options);
    givenDeal().ifPresent(text -> game.dealt(start, text));
  }

  /** Returns a fresh shuffle under the given values of the options, and defaults for the rest. */
  public static <S> MatchSetup<S> random(CardGame<S> game, Map<String, String> values) {
    Options options = game.info().defaults().with(values);
    return new MatchSetup<>(game, options, freshSeed(), DealOrigin.RANDOM, Optional.empty());
  }

  /** Returns the deal of a date. It has the game's default options, to be the same for everyone. */
  public static <S> MatchSetup<S> daily(CardGame<S> game, LocalDate date) {
    long seed = DailySeeds.of(game.info().id(), date);
    return new MatchSetup<>(game, game.info().defaults(), seed, DealOrigin.DAILY, Optional.empty());
  }

  /**
   * Returns a given deal.
   *
   * @param values the options, unless the deal's own format says otherwise
   */
  public static <S> MatchSetup<S> given(
      CardGame<S> game, Map<String, String> values, Imported deal) {
    Options options = game.info().defaults().with(values).with(deal.options());
    DealOrigin origin = deal.isStudy() ? DealOrigin.GUEST : DealOrigin.DEAL;
    return new MatchSetup<>(game, options, freshSeed(), origin, Optional.of(deal));
  }

  static <S> MatchSetup<S> restart(CardGame<S> game, Header header, Optional<String> firstDeal) {
    DealOrigin origin = header.origin() == DealOrigin.GUEST ? DealOrigin.GUEST : DealOrigin.RESTART;
    if (firstDeal.isEmpty() && header.origin() == DealOrigin.RANDOM) {
      return random(game, header.values());
    }
    return new MatchSetup<>(
        game, header.options(game.info()), header.seed(), origin, firstDeal.map(Imported::of));
  }

  /** Reads a deal for a match with the game's default options. */
  public static Imported readDeal(CardGame<?> game, Source source) {
    return DealReader.read(game, game.info().defaults(), source);
  }

  /** Reads a typed seed. */
  public static long readSeed(String typed) {
    try {
      return Long.parseLong(typed.strip());
    } catch (NumberFormatException e) {
      throw new InputException(Match.TEXTS.get("seed.bad", InputException.quote(typed)), e);
    }
  }

  /** Finds a preset by its id. */
  public static Preset preset(GameInfo info, String id) {
    for (Preset preset : info.presets()) {
      if (preset.id().equals(id.strip().toLowerCase(Locale.ROOT))) {
        return preset;
      }
    }
    String known = info.presets().stream().map(Preset::id).collect(Collectors.joining(", "));
    String text = known.isEmpty() ? "preset.none" : "preset.unknown";
    throw new InputException(Match.TEXTS.get(text, InputException.quote(id), known));
  }

  static long freshSeed() {
    return new SplittableRandom().nextLong() & Long.MAX_VALUE;
  }

  /** Returns a copy with a seed that the player gave. */
  public MatchSetup<S> withSeed(long given) {
    return new MatchSetup<>(
        game, options, given, origin == DealOrigin.RANDOM ? DealOrigin.SEED : origin, deal, number);
  }

  /** Returns a copy with some options changed, as by the fallback of a failed deal. */
  public MatchSetup<S> with(Map<String, String> changes) {
    return new MatchSetup<>(game, options.with(changes), seed, origin, deal, number);
  }

  /** Returns a copy that knows its deal's number, if the source of the deal was one. */
  public MatchSetup<S> withNumberFrom(Source source) {
    return withNumber(
        DealNumber.candidates(game, source).stream().filter(this::hasDeal).findFirst());
  }

  private boolean hasDeal(DealNumber candidate) {
    try {
      return DealReader.readFormats(game, options, candidate.source())
          .map(Imported::deal)
          .equals(deal.map(Imported::deal));
    } catch (InputException outOfRange) {
      return false;
    }
  }

  MatchSetup<S> withNumber(Optional<DealNumber> known) {
    return known.isEmpty() ? this : new MatchSetup<>(game, options, seed, origin, deal, known);
  }

  Optional<DealNumber> number() {
    return number;
  }

  /** Returns the game. */
  public CardGame<S> game() {
    return game;
  }

  /** Returns the options. */
  public Options options() {
    return options;
  }

  /** Returns the seed. */
  public long seed() {
    return seed;
  }

  /** Returns whether the match would be a study, which counts for nothing and replaces nothing. */
  public boolean isStudy() {
    return origin == DealOrigin.GUEST;
  }

  Header header() {
    return Header.fresh(game.info().id(), options, seed, origin, new SplittableRandom());
  }

  /** Returns the start state with the given deal, if any, and nothing else done. */
  Turn<S> given() {
    Turn<S> start = Turn.from(game, options, seed, game.start(options), 0, 0);
    return givenDeal().map(start::withDeal).orElse(start);
  }

  private Optional<String> givenDeal() {
    return deal.map(given -> CheckedLines.oneLine(given.deal())).filter(text -> !text.isEmpty());
  }

  /** Returns the deals that come before anybody's first move. It may be slow. */
  public Turn<S> opening(Progress progress) {
    Turn<S> start = given();
    return (origin == DealOrigin.DAILY ? start.withChance(progress) : start).withDueDeals(progress);
  }

  /**
   * Returns the first deal's text. It may be slow.
   *
   * @param firstMove for a game that deals after its first move. With none, such a game deals as it
   *     does for the daily.
   */
  public String firstDeal(Optional<String> firstMove, Progress progress) {
    Turn<S> turn = given();
    if (givenDeal().isPresent()) {
      return turn.steps().get(0).text();
    }
    if (firstMove.isPresent() && turn.isComplete()) {
      turn = turn.withMove(firstMove.get());
    }
    String text = turn.nextDeal(progress);
    if (text.isEmpty()) {
      throw new InputException(Match.TEXTS.get("deal.none", game.info().name()));
    }
    return text;
  }

  /** Returns the play that came with the deal, which is to be watched as a {@link Replay}. */
  List<Imported.Event> recorded() {
    return deal.map(Imported::events).orElse(List.of());
  }
}
