package dev.parlor.app.play;

import dev.parlor.api.CardGame;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Source;
import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.match.DealReader;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.match.Replay;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.stats.Result;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Works out what a file or a pasted text is: a match, a game's format or a plain deal. It may be
 * slow. One game's faulty format never keeps another game's file from opening. Each reading takes a
 * new recognizer.
 */
public final class FileRecognizer {
  private static final Texts TEXTS = PlayServices.TEXTS;

  /** Four decks. A longer list of numbers is something else. */
  private static final int MOST_CARDS = 208;

  /** How long a game that is not at hand, and does not claim the ending, may look at a file. */
  private static final Duration FORMAT_TIME_LIMIT = Duration.ofSeconds(8);

  private final PlayServices services;
  private final Optional<CardGame<?>> atHand;
  private final GuardedCalls calls;
  private final Set<CardGame<?>> likely = new HashSet<>();

  /** Why the first of the other games that took the source for its own could not read it. */
  private Optional<String> otherRefusal = Optional.empty();

  /** Makes a recognizer that takes a plain deal to be for the game at hand, if there is one. */
  public FileRecognizer(PlayServices services, Optional<CardGame<?>> atHand) {
    this(services, atHand, FORMAT_TIME_LIMIT);
  }

  FileRecognizer(PlayServices services, Optional<CardGame<?>> atHand, Duration limit) {
    calls = new GuardedCalls(services, limit);
    this.services = services;
    this.atHand = atHand;
  }

  /**
   * Returns what opening a source should do.
   *
   * @throws InputException that says why it cannot be opened
   */
  public StartRequest<?> read(Source source) {
    if (Journal.isJournal(source)) {
      return match(replay(Journal.read(source), name(source)));
    }
    for (CardGame<?> game : likeliestFirst(source)) {
      Optional<Imported> imported = readFormats(game, source);
      if (imported.isPresent()) {
        return imported(game, services.lastOptions(game.info()), imported.get(), source);
      }
    }
    OptionalInt deckSize = deckSize(source);
    if (deckSize.isPresent()) {
      // Numbers can look like another game's file, whose complaint would only mislead.
      otherRefusal = Optional.empty();
    } else if (otherRefusal.isPresent() && (atHand.isEmpty() || source.isBinary())) {
      throw refusal("");
    }
    if (atHand.isEmpty()) {
      throw refusal(
          TEXTS.get(
              deckSize.isPresent() ? "deckAlone" : "unknown", name(source), deckSize.orElse(0)));
    }
    CardGame<?> game = atHand.get();
    Options options = services.lastOptions(game.info());
    try {
      return imported(game, options, DealReader.readPlain(game, options, source), source);
    } catch (InputException e) {
      String why = String.valueOf(e.getMessage());
      throw refusal(TEXTS.get("notADeal", name(source), game.info().name(), why));
    }
  }

  /** Returns the number of cards, if the source is a list of at least a suit's worth. */
  private static OptionalInt deckSize(Source source) {
    try {
      int cards = Decks.find(source.head()).length;
      return cards >= Cards.KING && cards <= MOST_CARDS
          ? OptionalInt.of(cards)
          : OptionalInt.empty();
    } catch (InputException noDeck) {
      return OptionalInt.empty();
    }
  }

  /**
   * Returns the recorded play in a match file, or in another program's replay.
   *
   * @throws InputException that says why there is none
   */
  public Replay<?> readReplay(Source source) {
    if (!Journal.isJournal(source)) {
      for (CardGame<?> game : likeliestFirst(source)) {
        Optional<? extends Replay<?>> recorded =
            readFormats(game, source)
                .flatMap(deal -> Replay.recordedIn(MatchSetup.given(game, Map.of(), deal)));
        if (recorded.isPresent()) {
          return recorded.get();
        }
      }
    }
    try {
      return replay(Journal.read(source), name(source));
    } catch (InputException e) {
      boolean claimed = otherRefusal.isPresent() && deckSize(source).isEmpty();
      otherRefusal = otherRefusal.filter(why -> claimed);
      throw refusal(claimed ? "" : String.valueOf(e.getMessage()));
    }
  }

  /** Returns the replay of a match in the history. */
  public Replay<?> readReplay(Result result) {
    return replay(services.matches().journal(result), result.matchId());
  }

  /** Returns a replay as someone else's, unless it is of one of the player's own matches. */
  public <S> Replay<S> withOwner(Replay<S> replay) {
    return services.matches().isOwn(replay) ? replay : replay.asGuest();
  }

  /** Reads a deal for a given game. */
  public static StartRequest<?> deal(CardGame<?> game, Options options, Source source) {
    return imported(game, options, DealReader.read(game, options, source), source);
  }

  private static StartRequest<?> imported(
      CardGame<?> game, Options options, Imported imported, Source source) {
    return StartRequest.startOrWatch(
        MatchSetup.given(game, options.values(), imported).withNumberFrom(source));
  }

  private Replay<?> replay(Journal journal, String name) {
    String id = journal.header().gameId();
    InstalledGame game =
        services
            .catalog()
            .find(id)
            .orElseThrow(() -> new InputException(TEXTS.get("gameMissing", name, id)));
    if (!services.folder().owners().owns(game.identity(), journal.header().storedGameId())) {
      throw new InputException(TEXTS.get("sameId", name, id, game.jar().getFileName()));
    }
    return Replay.of(game.game(), journal);
  }

  private <S> StartRequest<S> match(Replay<S> replay) {
    return replay.status().isEnded() || !replay.isDealVisible()
        ? new StartRequest.Watch<>(withOwner(replay))
        : new StartRequest.OpenFile<>(replay);
  }

  private static String name(Source source) {
    return source.name().isEmpty() ? TEXTS.get("pasted") : source.name();
  }

  /** A format that failed may have been the one for this file, so the refusal names its jar. */
  private InputException refusal(String cause) {
    String other = otherRefusal.map(why -> " " + why).orElse("");
    return new InputException((cause + other + " " + String.join(" ", calls.faults())).strip());
  }

  /** Games that claim the file's ending come first, and among equals the game at hand. */
  private List<CardGame<?>> likeliestFirst(Source source) {
    Set<CardGame<?>> games = new LinkedHashSet<>();
    atHand.ifPresent(games::add);
    services.catalog().games().forEach(installed -> games.add(installed.game()));
    List<CardGame<?>> claiming = new ArrayList<>();
    List<CardGame<?>> others = new ArrayList<>();
    for (CardGame<?> game : games) {
      boolean claims = source.hasEnding(endings(game));
      (claims ? claiming : others).add(game);
    }
    likely.addAll(claiming);
    atHand.ifPresent(likely::add);
    claiming.addAll(others);
    return claiming;
  }

  /** Returns the endings of the files that a game reads. */
  public List<String> endings(CardGame<?> game) {
    return calls.call(
        game,
        false,
        () -> game.formats().stream().flatMap(format -> format.extensions().stream()).toList(),
        List.of());
  }

  /** Only the game at hand may refuse at once, as a later game may be able to read the source. */
  private Optional<Imported> readFormats(CardGame<?> game, Source source) {
    try {
      return calls.call(
          game,
          likely.contains(game),
          () -> DealReader.readFormats(game, services.lastOptions(game.info()), source),
          Optional.empty());
    } catch (InputException refusal) {
      if (atHand.filter(own -> own.info().id().equals(game.info().id())).isPresent()) {
        throw refusal;
      }
      String why =
          TEXTS.get(
              "otherGame", name(source), game.info().name(), String.valueOf(refusal.getMessage()));
      otherRefusal = otherRefusal.or(() -> Optional.of(why));
      return Optional.empty();
    }
  }
}
