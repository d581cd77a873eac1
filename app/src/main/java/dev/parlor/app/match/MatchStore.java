package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.api.Source;
import dev.parlor.app.journal.DealOrigin;
import dev.parlor.app.journal.Event;
import dev.parlor.app.journal.Header;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.match.JournalFolders.JournalEntry;
import dev.parlor.app.match.JournalLoader.LoadedMatch;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.ResultsFile;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.store.MatchOwners.GameIdentity;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongSupplier;

/**
 * The matches of a data folder: it starts, resumes and opens them. Every method reads the disk or
 * deals, so none belongs on the event thread. Whatever cannot be saved or opened whole is told
 * through the folder's warnings.
 *
 * <p>A method that returns a match first closes any other of the same game that came from here.
 */
public final class MatchStore {
  private final DataFolder folder;
  private final JournalFolders folders;
  private final ResultsFile results;
  private final JournalLoader loader;
  private final LongSupplier nanos;
  private final List<WeakReference<Match<?>>> openMatches = new ArrayList<>();

  /** Uses a data folder, and reads nothing yet. */
  public MatchStore(DataFolder folder) {
    this(folder, System::nanoTime);
  }

  /** Uses a data folder, with a clock for tests. */
  public MatchStore(DataFolder folder, LongSupplier nanos) {
    this.folder = folder;
    this.nanos = nanos;
    folders = new JournalFolders(folder);
    results = new ResultsFile(folder);
    loader = new JournalLoader(folder, results);
  }

  /** Returns the results of finished matches. */
  public ResultsFile results() {
    return results;
  }

  /** Returns the ids of the games that have an open match, installed or not. */
  public Set<String> gamesWithOpenMatch() {
    Set<String> ids = new TreeSet<>();
    folders.open().forEach(entry -> ids.add(folder.owners().listedId(entry.gameId())));
    return ids;
  }

  /**
   * Returns whether the player has an open match of a game with a move in it, which a new one would
   * give up. One that is in play counts even if it could not be saved.
   */
  public synchronized boolean hasMatchInProgress(String gameId) {
    for (WeakReference<Match<?>> held : openMatches) {
      Match<?> match = held.get();
      boolean inPlay = match != null && !match.isClosed() && match.isCounted();
      if (match != null
          && inPlay
          && match.header().gameId().equals(gameId)
          && match.isInProgress()) {
        return true;
      }
    }
    return folders.open().stream()
        .filter(entry -> folder.owners().listedId(entry.gameId()).equals(gameId))
        .anyMatch(MatchStore::isOwnWithMove);
  }

  private static boolean isOwnWithMove(JournalEntry entry) {
    try {
      Journal journal = Journal.read(Source.read(entry.path()));
      return journal.header().origin() != DealOrigin.GUEST
          && journal.events().stream().anyMatch(event -> event.kind() == Event.Kind.MOVE);
    } catch (InputException unreadable) {
      return false;
    }
  }

  /** Returns whether a replay is of a match in this data folder, open or past, move for move. */
  public boolean isOwn(Replay<?> replay) {
    Header header = replay.header();
    return replay.isSameAs(folders.open(header.id(), header.storedGameId()))
        || replay.isSameAs(folders.past(header.id(), header.storedGameId()));
  }

  /** Returns a game's open journals: the player's own before any guest's, and the latest first. */
  private List<JournalEntry> openJournals(CardGame<?> game) {
    GameIdentity identity = GameIdentity.of(game);
    List<JournalEntry> entries = new ArrayList<>(folders.open());
    entries.removeIf(entry -> !folder.owners().owns(identity, entry.gameId()));
    if (entries.size() > 1) {
      List<JournalEntry> guests = entries.stream().filter(MatchStore::isGuests).toList();
      entries.removeAll(guests);
      entries.addAll(guests);
    }
    return entries;
  }

  private static boolean isGuests(JournalEntry entry) {
    try {
      return Journal.read(Source.read(entry.path())).header().origin() == DealOrigin.GUEST;
    } catch (InputException unreadable) {
      return false;
    }
  }

  /**
   * Starts a match, which replaces the game's open ones unless it is a guest's. If the deal fails
   * or is cancelled, nothing has changed.
   */
  public <S> Match<S> start(MatchSetup<S> setup, Progress progress) {
    return begin(dealt(setup, progress));
  }

  /** Starts a match that is kept in no file, counts for nothing and replaces nothing. */
  public <S> Match<S> startUnsaved(MatchSetup<S> setup, Progress progress) {
    return new Match<>(withPublisher(dealt(setup, progress)), MatchRecorder.NONE, nanos);
  }

  private static <S> MatchTimeline<S> dealt(MatchSetup<S> setup, Progress progress) {
    Turn<S> opening = setup.opening(progress);
    progress.checkCancelled();
    MatchTimeline<S> timeline = new MatchTimeline<>(setup.game(), setup.header());
    timeline.extend(opening, timeline.millis());
    setup
        .number()
        .ifPresent(number -> timeline.apply(new Event(0, Event.Kind.NOTE, number.note())));
    return timeline;
  }

  /** Starts a match from a step of a replay, with the moves before it to undo. */
  public <S> Match<S> playOn(Replay<S> replay, int step, Progress progress) {
    MatchTimeline<S> timeline = replay.branch(step);
    timeline.extend(timeline.turn().withDueDeals(progress), timeline.millis());
    return begin(timeline);
  }

  /**
   * Opens a match file to play on. If it is a copy of the player's own open match, that one goes
   * on. Otherwise a guest's copy does, which counts for nothing and replaces nothing.
   */
  public synchronized <S> Match<S> open(Replay<S> replay, Progress progress) {
    replay.damage().ifPresent(folder::warn);
    for (JournalEntry entry : openJournals(replay.game())) {
      if (entry.id().equals(replay.header().id()) && isOwn(replay)) {
        closeOthers(replay.header().gameId());
        Optional<Match<S>> own = resume(replay.game(), entry);
        if (own.isPresent()) {
          return own.get();
        }
      }
    }
    MatchTimeline<S> timeline = replay.guestCopy();
    timeline.extend(timeline.turn().withDueDeals(progress), timeline.millis());
    return begin(timeline);
  }

  /** Returns the journal of a match in the history. */
  public Journal journal(Result result) {
    Path usual = folders.past(result.matchId(), result.gameId());
    return Journal.read(Source.read(folders.find(result.matchId()).orElse(usual)));
  }

  /**
   * Goes on with the game's latest open match that no other copy of Parlor is playing. A study or a
   * friend's match comes only after the player's own.
   */
  public synchronized <S> Optional<Match<S>> resume(CardGame<S> game) {
    closeOthers(game.info().id());
    for (JournalEntry entry : openJournals(game)) {
      Optional<Match<S>> match = resume(game, entry);
      if (match.isPresent()) {
        return match;
      }
    }
    return Optional.empty();
  }

  /** A journal that has ended is one whose result was cut off by a crash, and is counted now. */
  private <S> Optional<Match<S>> resume(CardGame<S> game, JournalEntry entry) {
    Optional<LoadedMatch<S>> found = loader.load(game, entry, true);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    MatchTimeline<S> timeline = found.get().timeline();
    JournalWriter writer = found.get().writer();
    Optional<Match<S>> match = Optional.empty();
    try {
      writer.saveState(timeline);
      match = timeline.status().isEnded() ? Optional.empty() : Optional.of(track(timeline, writer));
      return match;
    } finally {
      if (match.isEmpty()) {
        writer.close(timeline);
      }
    }
  }

  private synchronized <S> Match<S> begin(MatchTimeline<S> timeline) {
    closeOthers(timeline.header.gameId());
    if (timeline.header.origin() != DealOrigin.GUEST) {
      openJournals(timeline.game).forEach(entry -> giveUp(timeline.game, entry));
    }
    JournalWriter writer = new JournalWriter(folder, results, withPublisher(timeline).header);
    writer.saveState(timeline);
    return track(timeline, writer);
  }

  private <S> MatchTimeline<S> withPublisher(MatchTimeline<S> timeline) {
    String publisher = folder.owners().publisherOf(GameIdentity.of(timeline.game));
    timeline.header = timeline.header.withPublisher(publisher);
    return timeline;
  }

  private <S> void giveUp(CardGame<S> game, JournalEntry entry) {
    try {
      Optional<LoadedMatch<S>> old = loader.load(game, entry, false);
      if (old.isPresent()) {
        try {
          old.get().writer().giveUp(old.get().timeline());
        } finally {
          old.get().writer().close(old.get().timeline());
        }
      }
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
      // A game that fails on its old match must still be able to start a new one.
      folder.log().error("The game failed on " + entry.path(), e);
      folder.warn(Match.TEXTS.get("open.untouched", entry.path(), Match.TEXTS.get("open.threw")));
    }
  }

  private <S> Match<S> track(MatchTimeline<S> timeline, JournalWriter writer) {
    Match<S> match = new Match<>(timeline, writer, nanos);
    openMatches.add(new WeakReference<>(match));
    return match;
  }

  private void closeOthers(String gameId) {
    openMatches.removeIf(
        held -> {
          Match<?> match = held.get();
          if (match != null && match.header().gameId().equals(gameId)) {
            match.close();
          }
          return match == null || match.isClosed();
        });
  }
}
