package dev.parlor.app.window.services;

import dev.parlor.api.CardGame;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Source;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.match.Replay;
import dev.parlor.app.plugin.InstalledGame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Works out what a file or a pasted text is, and so what the dealer should do. It may be slow. */
public final class FileRecognizer {
  private final AppServices services;
  private final Optional<CardGame<?>> atHand;

  /** Makes a reader that takes a plain deal to be for the game at hand, if there is one. */
  public FileRecognizer(AppServices services, Optional<CardGame<?>> atHand) {
    this.services = services;
    this.atHand = atHand;
  }

  /**
   * Reads a match file, another program's format or a plain deal.
   *
   * @throws InputException that says why it cannot be opened
   */
  public Consumer<MatchLauncher> read(Source source) {
    if (Journal.isJournal(source)) {
      return match(Journal.read(source));
    }
    for (CardGame<?> game : likeliestFirst(source)) {
      Optional<Imported> imported = readFormats(game, source);
      if (imported.isPresent()) {
        return imported(game, services.lastOptions(game.info()), imported.get());
      }
    }
    String name = source.name().isEmpty() ? AppServices.TEXTS.get("pasted") : source.name();
    CardGame<?> game =
        atHand.orElseThrow(() -> new InputException(AppServices.TEXTS.get("unknown", name)));
    try {
      return deal(game, services.lastOptions(game.info()), source);
    } catch (InputException e) {
      String why = String.valueOf(e.getMessage());
      throw new InputException(AppServices.TEXTS.get("notADeal", name, game.info().name(), why), e);
    }
  }

  /** Reads a deal for a given game. */
  static Consumer<MatchLauncher> deal(CardGame<?> game, Options options, Source source) {
    return imported(game, options, MatchSetup.readDeal(game, source));
  }

  private static Consumer<MatchLauncher> imported(
      CardGame<?> game, Options options, Imported imported) {
    MatchSetup<?> setup = MatchSetup.given(game, options.values(), imported);
    return imported.isStudy() || !imported.events().isEmpty()
        ? unasked(setup)
        : launcher -> launcher.start(setup);
  }

  /** Starts a setup at once, or shows the recorded play that came with its deal. */
  public static Consumer<MatchLauncher> unasked(MatchSetup<?> setup) {
    Optional<? extends Replay<?>> recorded = Replay.recordedIn(setup);
    return recorded.isPresent()
        ? launcher -> launcher.watch(recorded.get())
        : launcher -> launcher.startNow(setup);
  }

  private Consumer<MatchLauncher> match(Journal journal) {
    String id = journal.header().gameId();
    InstalledGame game =
        services
            .catalog()
            .find(id)
            .orElseThrow(() -> new InputException(AppServices.TEXTS.get("gameMissing", id)));
    Replay<?> replay = Replay.of(game.game(), journal);
    if (replay.status().isEnded() || !replay.isDealVisible()) {
      Replay<?> guest = replay.asGuest();
      return launcher -> launcher.watch(guest);
    }
    return launcher -> launcher.open(replay);
  }

  /** Games that claim the file's ending come first, and among equals the game at hand. */
  private List<CardGame<?>> likeliestFirst(Source source) {
    String name = source.name().toLowerCase(Locale.ROOT);
    List<CardGame<?>> games = new ArrayList<>();
    atHand.ifPresent(games::add);
    services.catalog().games().forEach(installed -> games.add(installed.game()));
    games.sort(
        Comparator.comparing(
            game -> endings(services, game).stream().noneMatch(end -> name.endsWith("." + end))));
    return games;
  }

  /** Returns the endings of the files that a game reads. */
  static List<String> endings(AppServices services, CardGame<?> game) {
    return despiteFaults(
        services,
        () -> game.formats().stream().flatMap(format -> format.extensions().stream()).toList(),
        List.of());
  }

  private Optional<Imported> readFormats(CardGame<?> game, Source source) {
    return despiteFaults(services, () -> MatchSetup.readFormats(game, source), Optional.empty());
  }

  /** One game's faulty format must not keep another game's file from opening. */
  private static <T> T despiteFaults(AppServices services, Supplier<T> call, T otherwise) {
    try {
      return call.get();
    } catch (InputException refusal) {
      throw refusal;
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError fault) {
      services.folder().log().error("A game's format failed", fault);
      return otherwise;
    }
  }
}
