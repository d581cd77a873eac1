package dev.parlor.app.match;

import dev.parlor.api.Fact;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.api.Tally;
import dev.parlor.app.journal.Event;
import dev.parlor.app.journal.Header;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.journal.NewerFormatException;
import dev.parlor.app.stats.Outcome;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.ResultsFile;
import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.store.AppendedFile;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.store.FileStamp;
import dev.parlor.app.store.FolderLock;
import dev.parlor.app.store.HeldFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one match's journal and result on disk. A write that fails is a warning: play goes on, and
 * the next write makes up for it.
 *
 * <p>Lines are added only to a file that is exactly as the last write left it, under a lock that
 * still holds. After the folder has been deleted, restored or synchronised, the whole journal is
 * written again.
 *
 * <p>An ending is written in the order journal, result, move to the history. After a crash in
 * between, the journal is still among the open ones, and is counted when it is next opened.
 */
final class JournalWriter implements MatchRecorder {
  private final DataFolder folder;
  private final JournalFolders folders;
  private final ResultsFile results;
  private final Runnable forcing = this::force;
  private @Nullable FolderLock lock;
  private volatile Path path;

  /** The file as the last write left it, or null before the first. */
  private @Nullable FileStamp stamp;

  /** The result of the match while it stands ended. */
  private @Nullable Result result;

  private int written;
  private boolean failing;
  private String warning = "";
  private boolean outdated;
  private boolean givenUp;

  JournalWriter(DataFolder folder, ResultsFile results, Header header) {
    this.folder = folder;
    this.results = results;
    folders = new JournalFolders(folder);
    path = folders.open(header.id(), header.storedGameId());
  }

  /** Takes over a locked file that holds so many events. */
  void adopt(FolderLock held, Path file, int events) {
    lock = held;
    path = file;
    stamp = FileStamp.of(file);
    written = events;
  }

  @Override
  public Future<?> every(long millis, Runnable task) {
    return folder.diskTasks().every(millis, task);
  }

  @Override
  public boolean isCurrent(MatchTimeline<?> timeline) {
    return !failing && written == timeline.eventCount();
  }

  @Override
  public void writeNewEvents(MatchTimeline<?> timeline) {
    try {
      holdLock(timeline);
      if (stamp == null && !Files.exists(path)) {
        append(timeline.journal().text());
      } else if (!FileStamp.of(path).equals(stamp)) {
        replaceChangedFile(timeline);
      } else if (outdated) {
        DataFolder.writeAtomically(path, timeline.journal().bytes());
        stamp = FileStamp.of(path);
      } else if (written < timeline.eventCount()) {
        StringBuilder lines = new StringBuilder();
        timeline.eventsFrom(written).forEach(event -> lines.append(event.line()));
        append(lines.toString());
      }
      outdated = false;
      written = timeline.eventCount();
      if (failing) {
        folder.inform(Match.TEXTS.get("save.again"), warning);
      }
      failing = false;
    } catch (IOException e) {
      fail(e);
    }
  }

  private void append(String lines) throws IOException {
    AppendedFile.append(path, lines);
    stamp = FileStamp.of(path);
    folder.diskTasks().soon(forcing);
  }

  /** Takes the lock, or takes it again in a folder that has been replaced. */
  private void holdLock(MatchTimeline<?> timeline) throws IOException {
    FolderLock old = lock;
    if (old != null && old.isHeld()) {
      return;
    }
    if (old != null) {
      old.close();
    }
    lock = FolderLock.tryFor(folder, timeline.header.id()).orElse(null);
    if (lock == null) {
      continueAsNewMatch(timeline);
    }
  }

  /**
   * Leaves the journal to another copy of Parlor that has played on in it, so both keep their
   * moves.
   */
  private void continueAsNewMatch(MatchTimeline<?> timeline) throws IOException {
    Header header = timeline.header.withNewId(new SplittableRandom());
    FolderLock old = lock;
    lock = FolderLock.waitFor(folder, header.id());
    if (old != null) {
      old.close();
    }
    timeline.header = header;
    path = folders.open(header.id(), header.storedGameId());
    stamp = null;
    result = null;
    folder.warn(Match.TEXTS.get("save.forked"));
  }

  /** Writes the journal in place of whatever the folder now has of this match, open or past. */
  private void replaceChangedFile(MatchTimeline<?> timeline) throws IOException {
    Header header = timeline.header;
    List<Path> places =
        List.of(
            folders.open(header.id(), header.storedGameId()),
            folders.past(header.id(), header.storedGameId()));
    for (Path place : places) {
      if (Files.isRegularFile(place) && hasOtherMoves(place, timeline)) {
        continueAsNewMatch(timeline);
        append(timeline.journal().text());
        return;
      }
    }
    DataFolder.writeAtomically(path, timeline.journal().bytes());
    stamp = FileStamp.of(path);
    folder.log().info("Wrote " + path + " again, as it had been changed or removed");
    for (Path place : places) {
      if (!place.equals(path)) {
        Files.deleteIfExists(place);
      }
    }
    if (result != null) {
      results.add(result);
    }
  }

  /** Returns whether a file holds moves that were not made here, or is a newer Parlor's. */
  private static boolean hasOtherMoves(Path file, MatchTimeline<?> timeline) throws IOException {
    try {
      List<Event> theirs = moves(Journal.read(Source.of("", HeldFiles.read(file))).events());
      List<Event> ours = moves(timeline.eventsFrom(0));
      return theirs.size() > ours.size() || !ours.subList(0, theirs.size()).equals(theirs);
    } catch (InputException unreadable) {
      return unreadable instanceof NewerFormatException;
    }
  }

  private static List<Event> moves(List<Event> events) {
    return events.stream().filter(Event::changesState).toList();
  }

  private void fail(IOException cause) {
    if (!failing) {
      warning = Match.TEXTS.get("save.failed", DataFolder.cause(cause));
      folder.warn(warning);
    }
    failing = true;
  }

  private void force() {
    Path file = path;
    try {
      AppendedFile.force(file);
    } catch (NoSuchFileException moved) {
      // Whoever moved it forces it in its new place.
    } catch (IOException e) {
      // The moves are in the file, and the system will put them on the disk in its own time.
      folder.log().warn("Could not force " + file + " to disk: " + DataFolder.cause(e));
    }
  }

  @Override
  public void rewrite(MatchTimeline<?> timeline) {
    outdated = true;
    writeNewEvents(timeline);
  }

  @Override
  public <S> void saveState(MatchTimeline<S> timeline) {
    result = null;
    if (!timeline.status().isEnded()) {
      moveTo(folders.open(timeline.header.id(), timeline.header.storedGameId()));
      writeNewEvents(timeline);
      return;
    }
    writeNewEvents(timeline);
    Outcome outcome =
        switch (timeline.status()) {
          case WON -> Outcome.WON;
          case LOST -> Outcome.LOST;
          default -> Outcome.OVER;
        };
    result = result(timeline, outcome);
    if (results.add(result)) {
      moveToHistory(timeline.header);
    }
  }

  /** Ends an open match that a new one replaces. One that ended before keeps that result. */
  <S> void giveUp(MatchTimeline<S> timeline) {
    givenUp = true;
    if (timeline.status().isEnded()) {
      saveState(timeline);
    } else if (!timeline.everMoved()) {
      try {
        HeldFiles.change(path, () -> Files.deleteIfExists(path));
      } catch (IOException e) {
        folder.log().warn("Could not delete " + path + ": " + DataFolder.cause(e));
      }
    } else if (timeline.everEnded() || results.add(result(timeline, Outcome.REPLACED))) {
      moveToHistory(timeline.header);
    }
  }

  private static <S> Result result(MatchTimeline<S> timeline, Outcome outcome) {
    Tally tally = timeline.tally(timeline.millis());
    List<Fact> facts = timeline.game.facts(timeline.state(), tally);
    return new Result(
        timeline.header.id(),
        timeline.header.storedGameId(),
        Instant.now(),
        outcome,
        tally.elapsed(),
        timeline.moves(),
        timeline.game.score(timeline.state(), tally),
        timeline.marks(),
        Result.pack(RuleSet.of(timeline.game.info(), timeline.options).values()),
        Result.packValues(facts),
        Result.packKeys(facts));
  }

  private void moveToHistory(Header header) {
    moveTo(folders.past(header.id(), header.storedGameId()));
  }

  /**
   * A journal that cannot be moved is still saved where it is, and is moved when it is next opened.
   */
  private void moveTo(Path target) {
    Path source = path;
    if (target.equals(source)) {
      return;
    }
    try {
      // A file that is not as it was left may be another copy's. The next write looks into it.
      if (FileStamp.of(source).equals(stamp)) {
        Files.createDirectories(target.resolveSibling(""));
        HeldFiles.change(source, () -> Files.move(source, target, StandardCopyOption.ATOMIC_MOVE));
        stamp = FileStamp.of(target);
        folder.diskTasks().soon(forcing);
      }
      path = target;
    } catch (IOException e) {
      folder.log().warn("Could not move " + source + ": " + DataFolder.cause(e));
    }
  }

  @Override
  public void close(MatchTimeline<?> timeline) {
    if (!givenUp) {
      writeNewEvents(timeline);
    }
    try {
      if (lock != null) {
        lock.close();
      }
    } catch (IOException e) {
      folder.log().error("A match's lock could not be released", e);
    }
  }
}
