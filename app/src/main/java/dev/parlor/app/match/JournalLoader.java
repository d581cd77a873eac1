package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.app.journal.DealOrigin;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.journal.NewerFormatException;
import dev.parlor.app.match.JournalFolders.JournalEntry;
import dev.parlor.app.stats.ResultsFile;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.store.FolderLock;
import dev.parlor.app.store.HeldFiles;
import dev.parlor.app.store.MatchOwners.GameIdentity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Opens a journal to write on in it. What is damaged is kept aside, and the player is warned. */
final class JournalLoader {
  private final DataFolder folder;
  private final JournalFolders folders;
  private final ResultsFile results;

  /** A match as it was read, with the writer that holds its lock. */
  record LoadedMatch<S>(MatchTimeline<S> timeline, JournalWriter writer) {}

  JournalLoader(DataFolder folder, ResultsFile results) {
    this.folder = folder;
    this.results = results;
    folders = new JournalFolders(folder);
  }

  /** Locks and reads an open journal, or says why not. */
  <S> Optional<LoadedMatch<S>> load(CardGame<S> game, JournalEntry entry, boolean toPlay) {
    try {
      Optional<FolderLock> lock = FolderLock.tryFor(folder, entry.id());
      if (lock.isEmpty()) {
        if (toPlay) {
          folder.inform(Match.TEXTS.get("open.busy", game.info().name()), "");
        }
        return Optional.empty();
      }
      Optional<LoadedMatch<S>> loaded = Optional.empty();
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
  private <S> Optional<LoadedMatch<S>> readOnly(CardGame<S> game, JournalEntry entry) {
    try {
      MatchTimeline<S> copy =
          Replay.of(game, Journal.read(Source.read(entry.path()))).copy(DealOrigin.GUEST);
      copy.header = copy.header.withPublisher(folder.owners().publisherOf(GameIdentity.of(game)));
      return Optional.of(new LoadedMatch<>(copy, new JournalWriter(folder, results, copy.header)));
    } catch (InputException e) {
      folder.warn(Match.TEXTS.get("open.untouched", entry.path(), String.valueOf(e.getMessage())));
      return Optional.empty();
    }
  }

  private <S> Optional<LoadedMatch<S>> read(CardGame<S> game, JournalEntry entry, FolderLock lock)
      throws IOException {
    HeldFiles.change(entry.path(), () -> Files.newByteChannel(entry.path()).close());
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
        || !journal.header().storedGameId().equals(entry.gameId())) {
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
    JournalWriter writer = new JournalWriter(folder, results, timeline.header);
    writer.adopt(lock, entry.path(), timeline.eventCount());
    return Optional.of(new LoadedMatch<>(timeline, writer));
  }
}
