package dev.parlor.app.match;

import dev.parlor.api.Fact;
import dev.parlor.api.Tally;
import dev.parlor.app.journal.Event;
import dev.parlor.app.journal.Header;
import dev.parlor.app.stats.Outcome;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.ResultsFile;
import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.store.AppendedFile;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.store.FolderLock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one match's journal and result on disk. A write that fails is a warning: play goes on, and
 * the next write makes up for it.
 *
 * <p>An ending is written in the order journal, result, move to the history. After a crash in
 * between, the journal is still among the open ones, and is counted when it is next opened.
 */
final class JournalWriter implements MatchRecorder {
  private final DataFolder folder;
  private final JournalFolders folders;
  private final ResultsFile results;
  private final Header header;
  private final Runnable forcing = this::force;
  private @Nullable FolderLock lock;
  private volatile Path path;
  private int written;
  private boolean failing;
  private boolean outdated;

  JournalWriter(DataFolder folder, ResultsFile results, Header header) {
    this.folder = folder;
    this.results = results;
    this.header = header;
    folders = new JournalFolders(folder);
    path = folders.open(header.id(), header.gameId());
  }

  /** Takes over a claimed file that holds so many events. */
  void adopt(FolderLock held, Path file, int events) {
    lock = held;
    path = file;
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

  /** Writes the events that are not yet on file, or the whole journal if the file is gone. */
  @Override
  public void writeNewEvents(MatchTimeline<?> timeline) {
    try {
      if (lock == null) {
        lock = FolderLock.waitFor(folder, header.id());
      }
      boolean behind = written < timeline.eventCount() - 1;
      StringBuilder text = new StringBuilder();
      if (outdated) {
        DataFolder.writeAtomically(path, timeline.journal().bytes());
        outdated = false;
      } else if (!Files.exists(path) || Files.size(path) == 0) {
        text.append(timeline.journal().text());
      } else {
        for (Event event : timeline.eventsFrom(written)) {
          text.append(event.line());
        }
      }
      if (!text.isEmpty()) {
        AppendedFile.append(path, text.toString());
        folder.diskTasks().soon(forcing);
      }
      written = timeline.eventCount();
      if (failing && behind) {
        folder.warn(Match.TEXTS.get("save.again"));
      }
      failing = false;
    } catch (IOException e) {
      fail(e);
    }
  }

  private void fail(IOException cause) {
    if (!failing) {
      folder.warn(Match.TEXTS.get("save.failed", DataFolder.cause(cause)));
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
      folder.warn(Match.TEXTS.get("save.failed", DataFolder.cause(e)));
    }
  }

  @Override
  public void rewrite(MatchTimeline<?> timeline) {
    outdated = true;
    writeNewEvents(timeline);
  }

  @Override
  public <S> void saveState(MatchTimeline<S> timeline) {
    if (!timeline.status().isEnded()) {
      moveTo(folders.open(header.id(), header.gameId()));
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
    if (results.add(result(timeline, outcome))) {
      moveTo(folders.past(header.id(), header.gameId()));
    }
  }

  /** Ends an open match that a new one replaces. One that ended before keeps that result. */
  <S> void giveUp(MatchTimeline<S> timeline) {
    if (timeline.status().isEnded()) {
      saveState(timeline);
    } else if (!timeline.everMoved()) {
      try {
        Files.deleteIfExists(path);
      } catch (IOException e) {
        fail(e);
      }
    } else if (timeline.everEnded() || results.add(result(timeline, Outcome.REPLACED))) {
      moveTo(folders.past(header.id(), header.gameId()));
    }
  }

  private <S> Result result(MatchTimeline<S> timeline, Outcome outcome) {
    Tally tally = timeline.tally(timeline.millis());
    List<Fact> facts = timeline.game.facts(timeline.state(), tally);
    return new Result(
        header.id(),
        header.gameId(),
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

  private void moveTo(Path target) {
    if (target.equals(path)) {
      return;
    }
    try {
      if (Files.exists(path)) {
        Files.createDirectories(target.resolveSibling(""));
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
        folder.diskTasks().soon(forcing);
      }
      path = target;
    } catch (IOException e) {
      fail(e);
    }
  }

  @Override
  public void close(MatchTimeline<?> timeline) {
    if (failing) {
      writeNewEvents(timeline);
    }
    try {
      if (lock != null) {
        lock.close();
      }
    } catch (IOException e) {
      folder.log().error("A match could not be let go", e);
    }
  }
}
