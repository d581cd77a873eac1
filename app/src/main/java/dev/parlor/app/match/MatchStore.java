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
import dev.parlor.app.match.JournalFolders.Filed;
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
  private final JournalFolders shelves;
  private final ResultsFile results;
  private final LongSupplier nanos;
  private final List<WeakReference<Match<?>>> handedOut = new ArrayList<>();

  private record Loaded<S>(MatchTimeline<S> course, JournalWriter file) {}

  /** Uses a data folder, and reads nothing yet. */
  public MatchStore(DataFolder folder) {
    this(folder, System::nanoTime);
  }

  /** Uses a data folder, with a clock for tests. */
  public MatchStore(DataFolder folder, LongSupplier nanos) {
    this.folder = folder;
    this.nanos = nanos;
    shelves = new JournalFolders(folder);
    results = new ResultsFile(folder);
  }

  /** Returns the results of finished matches. */
  public ResultsFile results() {
    return results;
  }

  /** Returns the ids of the games that have an open match, installed or not. */
  public Set<String> gamesWithOpenMatch() {
    Set<String> ids = new TreeSet<>();
    shelves.open().forEach(filed -> ids.add(filed.gameId()));
    return ids;
  }

  /** Returns whether a game has an open match with a move in it, which a new one would give up. */
  public boolean hasMatchInProgress(String gameId) {
    return open(gameId).stream().anyMatch(MatchStore::hasMove);
  }

  private static boolean hasMove(Filed filed) {
    try {
      return Journal.read(Source.read(filed.path())).events().stream()
          .anyMatch(event -> event.kind() == Event.Kind.MOVE);
    } catch (InputException unreadable) {
      return false;
    }
  }

  private List<Filed> open(String gameId) {
    return shelves.open().stream().filter(filed -> filed.gameId().equals(gameId)).toList();
  }

  /**
   * Starts a match, which replaces the game's open ones unless it is a guest's. If the deal fails
   * or is cancelled, nothing has changed.
   */
  public <S> Match<S> start(MatchSetup<S> setup, Progress progress) {
    Turn<S> opening = setup.opening(progress);
    progress.checkCancelled();
    MatchTimeline<S> course = new MatchTimeline<>(setup.game(), setup.header());
    extend(course, opening);
    return begin(course);
  }

  /** Starts a match from a step of a replay, with the moves before it to undo. */
  public <S> Match<S> playOn(Replay<S> replay, int step, Progress progress) {
    MatchTimeline<S> course = replay.branch(step);
    extend(course, course.turn().completed(progress));
    return begin(course);
  }

  /**
   * Opens a match file to play on. If it is a copy of the player's own open match, that one goes
   * on. Otherwise a guest's copy does, which counts for nothing and replaces nothing.
   */
  public synchronized <S> Match<S> open(Replay<S> replay, Progress progress) {
    replay.damage().ifPresent(folder::warn);
    for (Filed filed : open(replay.header().gameId())) {
      if (filed.id().equals(replay.header().id()) && replay.isSameAs(filed.path())) {
        closeOthers(filed.gameId());
        Optional<Match<S>> own = resume(replay.game(), filed, progress);
        if (own.isPresent()) {
          return own.get();
        }
      }
    }
    MatchTimeline<S> course = replay.guestCopy();
    extend(course, course.turn().completed(progress));
    return begin(course);
  }

  /** Returns the journal of a match in the history. */
  public Journal journal(Result result) {
    Path past = shelves.past(result.matchId(), result.gameId());
    Path open = shelves.open(result.matchId(), result.gameId());
    return Journal.read(Source.read(Files.exists(open) ? open : past));
  }

  /** Goes on with the game's latest open match that no other copy of Parlor is playing. */
  public synchronized <S> Optional<Match<S>> resume(CardGame<S> game, Progress progress) {
    closeOthers(game.info().id());
    for (Filed filed : open(game.info().id())) {
      Optional<Match<S>> match = resume(game, filed, progress);
      if (match.isPresent()) {
        return match;
      }
    }
    return Optional.empty();
  }

  private <S> Optional<Match<S>> resume(CardGame<S> game, Filed filed, Progress progress) {
    Optional<Loaded<S>> found = load(game, filed, true);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    MatchTimeline<S> course = found.get().course();
    JournalWriter file = found.get().file();
    Optional<Match<S>> match = Optional.empty();
    try {
      boolean ended = course.status().isEnded();
      extend(course, course.turn().completed(progress));
      file.settle(course);
      match = ended ? Optional.empty() : Optional.of(handOut(course, file));
      return match;
    } finally {
      if (match.isEmpty()) {
        file.close(course);
      }
    }
  }

  private static <S> void extend(MatchTimeline<S> course, Turn<S> turn) {
    for (int i = 0; i < turn.steps().size(); i++) {
      Step step = turn.steps().get(i);
      course.apply(Event.of(course.millis(), step), step, turn.states().get(i));
    }
  }

  private synchronized <S> Match<S> begin(MatchTimeline<S> course) {
    closeOthers(course.header.gameId());
    if (course.header.origin() != DealOrigin.GUEST) {
      open(course.header.gameId()).forEach(filed -> retire(course.game, filed));
    }
    JournalWriter file = new JournalWriter(folder, results, course.header);
    file.settle(course);
    return handOut(course, file);
  }

  private <S> void retire(CardGame<S> game, Filed filed) {
    try {
      Optional<Loaded<S>> old = load(game, filed, false);
      if (old.isPresent()) {
        try {
          old.get().file().retire(old.get().course());
        } finally {
          old.get().file().close(old.get().course());
        }
      }
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
      // A game that fails on its old match must still be able to start a new one.
      folder.log().error("The game failed on " + filed.path(), e);
      folder.warn(Match.TEXTS.get("open.untouched", filed.path(), Match.TEXTS.get("open.threw")));
    }
  }

  private <S> Match<S> handOut(MatchTimeline<S> course, JournalWriter file) {
    Match<S> match = new Match<>(course, file, nanos);
    handedOut.add(new WeakReference<>(match));
    return match;
  }

  private void closeOthers(String gameId) {
    handedOut.removeIf(
        held -> {
          Match<?> match = held.get();
          if (match != null && match.header().gameId().equals(gameId)) {
            match.close();
          }
          return match == null || match.isClosed();
        });
  }

  /** Claims and reads an open journal, or says why not. */
  private <S> Optional<Loaded<S>> load(CardGame<S> game, Filed filed, boolean toPlay) {
    try {
      Optional<FolderLock> claim = FolderLock.tryFor(folder, filed.id());
      if (claim.isEmpty()) {
        if (toPlay) {
          folder.warn(Match.TEXTS.get("open.busy", game.info().name()));
        }
        return Optional.empty();
      }
      Optional<Loaded<S>> loaded = Optional.empty();
      try {
        loaded = Files.exists(filed.path()) ? read(game, filed, claim.get()) : Optional.empty();
        return loaded;
      } finally {
        if (loaded.isEmpty()) {
          claim.get().close();
        }
      }
    } catch (InputException e) {
      folder.warn(Match.TEXTS.get("open.untouched", filed.path(), String.valueOf(e.getMessage())));
      return Optional.empty();
    } catch (IOException e) {
      folder.warn(Match.TEXTS.get("save.failed", DataFolder.cause(e)));
      return toPlay ? readOnly(game, filed) : Optional.empty();
    }
  }

  /** In a folder that cannot be written, play goes on in a guest's copy. */
  private <S> Optional<Loaded<S>> readOnly(CardGame<S> game, Filed filed) {
    try {
      MatchTimeline<S> copy =
          Replay.of(game, Journal.read(Source.read(filed.path()))).copy(DealOrigin.GUEST);
      return Optional.of(new Loaded<>(copy, new JournalWriter(folder, results, copy.header)));
    } catch (InputException e) {
      folder.warn(Match.TEXTS.get("open.untouched", filed.path(), String.valueOf(e.getMessage())));
      return Optional.empty();
    }
  }

  private <S> Optional<Loaded<S>> read(CardGame<S> game, Filed filed, FolderLock claim)
      throws IOException {
    Source source = Source.read(filed.path());
    Journal journal;
    try {
      journal = Journal.read(source);
    } catch (NewerFormatException e) {
      throw e;
    } catch (InputException e) {
      Path kept = shelves.keepOriginal(filed);
      Files.delete(filed.path());
      folder.warn(Match.TEXTS.get("open.lost", String.valueOf(e.getMessage()), kept));
      return Optional.empty();
    }
    if (!journal.header().id().equals(filed.id())
        || !journal.header().gameId().equals(filed.gameId())) {
      throw new InputException(Match.TEXTS.get("open.renamed"));
    }
    MatchTimeline<S> course = new MatchTimeline<>(game, journal.header());
    Optional<String> damage = course.follow(journal);
    if (damage.isPresent()) {
      Path kept = shelves.keepOriginal(filed);
      folder.warn(Match.TEXTS.get("open.damaged", damage.get(), course.moves(), kept));
    }
    byte[] clean = course.journal().bytes();
    if (!Arrays.equals(clean, source.bytes())) {
      DataFolder.writeAtomically(filed.path(), clean);
    }
    JournalWriter file = new JournalWriter(folder, results, course.header);
    file.adopt(claim, filed.path(), course.eventCount());
    return Optional.of(new Loaded<>(course, file));
  }
}
