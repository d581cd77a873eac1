package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.api.Source;
import dev.parlor.api.Step;
import dev.parlor.app.journal.DealOrigin;
import dev.parlor.app.journal.Event;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.journal.NewerFormatException;
import dev.parlor.app.match.JournalFolders.JournalEntry;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.ResultsFile;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.store.FolderLock;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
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
  private final LongSupplier nanos;
  private final List<WeakReference<Match<?>>> openMatches = new ArrayList<>();

  private record Loaded<S>(MatchTimeline<S> timeline, JournalWriter file) {}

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
  }

  /** Returns the results of finished matches. */
  public ResultsFile results() {
    return results;
  }

  /** Returns the ids of the games that have an open match, installed or not. */
  public Set<String> gamesWithOpenMatch() {
    Set<String> ids = new TreeSet<>();
    folders.open().forEach(entry -> ids.add(entry.gameId()));
    return ids;
  }

  /** Returns whether a game has an open match with a move in it, which a new one would give up. */
  public boolean hasMatchInProgress(String gameId) {
    return open(gameId).stream().anyMatch(MatchStore::hasMove);
  }

  private static boolean hasMove(JournalEntry entry) {
    try {
      return Journal.read(Source.read(entry.path())).events().stream()
          .anyMatch(event -> event.kind() == Event.Kind.MOVE);
    } catch (InputException unreadable) {
      return false;
    }
  }

  private List<JournalEntry> open(String gameId) {
    return folders.open().stream().filter(entry -> entry.gameId().equals(gameId)).toList();
  }

  /**
   * Starts a match, which replaces the game's open ones unless it is a guest's. If the deal fails
   * or is cancelled, nothing has changed.
   */
  public <S> Match<S> start(MatchSetup<S> setup, Progress progress) {
    Turn<S> opening = setup.opening(progress);
    progress.checkCancelled();
    MatchTimeline<S> timeline = new MatchTimeline<>(setup.game(), setup.header());
    extend(timeline, opening);
    return begin(timeline);
  }

  /** Starts a match from a step of a replay, with the moves before it to undo. */
  public <S> Match<S> playOn(Replay<S> replay, int step, Progress progress) {
    MatchTimeline<S> timeline = replay.branch(step);
    extend(timeline, timeline.turn().completed(progress));
    return begin(timeline);
  }

  /**
   * Opens a match file to play on. If it is a copy of the player's own open match, that one goes
   * on. Otherwise a guest's copy does, which counts for nothing and replaces nothing.
   */
  public synchronized <S> Match<S> open(Replay<S> replay, Progress progress) {
    replay.damage().ifPresent(folder::warn);
    for (JournalEntry entry : open(replay.header().gameId())) {
      if (entry.id().equals(replay.header().id()) && replay.isSameAs(entry.path())) {
        closeOthers(entry.gameId());
        Optional<Match<S>> own = resume(replay.game(), entry, progress);
        if (own.isPresent()) {
          return own.get();
        }
      }
    }
    MatchTimeline<S> timeline = replay.guestCopy();
    extend(timeline, timeline.turn().completed(progress));
    return begin(timeline);
  }

  /** Returns the journal of a match in the history. */
  public Journal journal(Result result) {
    Path past = folders.past(result.matchId(), result.gameId());
    Path open = folders.open(result.matchId(), result.gameId());
    return Journal.read(Source.read(Files.exists(open) ? open : past));
  }

  /** Goes on with the game's latest open match that no other copy of Parlor is playing. */
  public synchronized <S> Optional<Match<S>> resume(CardGame<S> game, Progress progress) {
    closeOthers(game.info().id());
    for (JournalEntry entry : open(game.info().id())) {
      Optional<Match<S>> match = resume(game, entry, progress);
      if (match.isPresent()) {
        return match;
      }
    }
    return Optional.empty();
  }

  private <S> Optional<Match<S>> resume(CardGame<S> game, JournalEntry entry, Progress progress) {
    Optional<Loaded<S>> found = load(game, entry, true);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    MatchTimeline<S> timeline = found.get().timeline();
    JournalWriter file = found.get().file();
    Optional<Match<S>> match = Optional.empty();
    try {
      boolean ended = timeline.status().isEnded();
      extend(timeline, timeline.turn().completed(progress));
      file.saveState(timeline);
      match = ended ? Optional.empty() : Optional.of(track(timeline, file));
      return match;
    } finally {
      if (match.isEmpty()) {
        file.close(timeline);
      }
    }
  }

  private static <S> void extend(MatchTimeline<S> timeline, Turn<S> turn) {
    for (int i = 0; i < turn.steps().size(); i++) {
      Step step = turn.steps().get(i);
      timeline.apply(Event.of(timeline.millis(), step), step, turn.states().get(i));
    }
  }

  private synchronized <S> Match<S> begin(MatchTimeline<S> timeline) {
    closeOthers(timeline.header.gameId());
    if (timeline.header.origin() != DealOrigin.GUEST) {
      open(timeline.header.gameId()).forEach(entry -> giveUp(timeline.game, entry));
    }
    JournalWriter file = new JournalWriter(folder, results, timeline.header);
    file.saveState(timeline);
    return track(timeline, file);
  }

  private <S> void giveUp(CardGame<S> game, JournalEntry entry) {
    try {
      Optional<Loaded<S>> old = load(game, entry, false);
      if (old.isPresent()) {
        try {
          old.get().file().giveUp(old.get().timeline());
        } finally {
          old.get().file().close(old.get().timeline());
        }
      }
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
      // A game that fails on its old match must still be able to start a new one.
      folder.log().error("The game failed on " + entry.path(), e);
      folder.warn(Match.TEXTS.get("open.untouched", entry.path(), Match.TEXTS.get("open.threw")));
    }
  }

  private <S> Match<S> track(MatchTimeline<S> timeline, JournalWriter file) {
    Match<S> match = new Match<>(timeline, file, nanos);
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

  /** Claims and reads an open journal, or says why not. */
  private <S> Optional<Loaded<S>> load(CardGame<S> game, JournalEntry entry, boolean toPlay) {
    try {
      Optional<FolderLock> lock = FolderLock.tryFor(folder, entry.id());
      if (lock.isEmpty()) {
        if (toPlay) {
          folder.warn(Match.TEXTS.get("open.busy", game.info().name()));
        }
        return Optional.empty();
      }
      Optional<Loaded<S>> loaded = Optional.empty();
      try {
        loaded = Files.exists(entry.path()) ? read(game, entry, lock.get()) : Optional.empty();
        return loaded;
      } finally {
        if (loaded.isEmpty()) {
          lock.get().close();
        }
      }
    } catch (InputException e) {
      folder.warn(Match.TEXTS.get("open.untouched", entry.path(), String.valueOf(e.getMessage())));
      return Optional.empty();
    } catch (IOException e) {
      folder.warn(Match.TEXTS.get("save.failed", DataFolder.cause(e)));
      return toPlay ? readOnly(game, entry) : Optional.empty();
    }
  }

  /** In a folder that cannot be written, play goes on in a guest's copy. */
  private <S> Optional<Loaded<S>> readOnly(CardGame<S> game, JournalEntry entry) {
    try {
      MatchTimeline<S> copy =
          Replay.of(game, Journal.read(Source.read(entry.path()))).copy(DealOrigin.GUEST);
      return Optional.of(new Loaded<>(copy, new JournalWriter(folder, results, copy.header)));
    } catch (InputException e) {
      folder.warn(Match.TEXTS.get("open.untouched", entry.path(), String.valueOf(e.getMessage())));
      return Optional.empty();
    }
  }

  private <S> Optional<Loaded<S>> read(CardGame<S> game, JournalEntry entry, FolderLock lock)
      throws IOException {
    Source source = Source.read(entry.path());
    Journal journal;
    try {
      journal = Journal.read(source);
    } catch (NewerFormatException e) {
      throw e;
    } catch (InputException e) {
      Path kept = folders.copyToDamaged(entry);
      Files.delete(entry.path());
      folder.warn(Match.TEXTS.get("open.lost", String.valueOf(e.getMessage()), kept));
      return Optional.empty();
    }
    if (!journal.header().id().equals(entry.id())
        || !journal.header().gameId().equals(entry.gameId())) {
      throw new InputException(Match.TEXTS.get("open.renamed"));
    }
    MatchTimeline<S> timeline = new MatchTimeline<>(game, journal.header());
    Optional<String> damage = timeline.applyAll(journal);
    if (damage.isPresent()) {
      Path kept = folders.copyToDamaged(entry);
      folder.warn(Match.TEXTS.get("open.damaged", damage.get(), timeline.moves(), kept));
    }
    byte[] clean = timeline.journal().bytes();
    if (!Arrays.equals(clean, source.bytes())) {
      DataFolder.writeAtomically(entry.path(), clean);
    }
    JournalWriter file = new JournalWriter(folder, results, timeline.header);
    file.adopt(lock, entry.path(), timeline.eventCount());
    return Optional.of(new Loaded<>(timeline, file));
  }
}
