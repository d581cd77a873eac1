package dev.parlor.app.stats;

import dev.parlor.api.Texts;
import dev.parlor.app.store.AppendedFile;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.store.FolderLock;
import dev.parlor.app.store.HeldFiles;
import dev.parlor.app.store.StoredText;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The append-only file of results, in which a match's last line stands. Its format is in its name,
 * {@code results-1.tsv}, so a later format leaves it untouched. Thread-safe.
 */
public final class ResultsFile {
  static final Texts TEXTS = Texts.of(ResultsFile.class);

  private final DataFolder folder;
  private final Path file;
  private final List<Result> unsaved = new ArrayList<>();
  private final Runnable forcing = this::force;

  /** Uses a data folder's file, and reads nothing yet. */
  public ResultsFile(DataFolder folder) {
    this.folder = folder;
    file = folder.root().resolve("results-1.tsv");
  }

  /** Adds a result, and returns whether it is on file. One that is not is tried with the next. */
  public synchronized boolean add(Result result) {
    unsaved.add(result);
    try {
      FolderLock claim = FolderLock.waitFor(folder, "results");
      try (claim) {
        StringBuilder lines = new StringBuilder();
        unsaved.forEach(waiting -> lines.append(waiting.line()));
        convertToUtf8();
        AppendedFile.append(file, lines.toString());
      }
      unsaved.clear();
      folder.diskTasks().soon(forcing);
    } catch (IOException e) {
      if (unsaved.size() == 1) {
        folder.warn(TEXTS.get("unsaved", DataFolder.cause(e)));
      }
    }
    return unsaved.isEmpty();
  }

  /** Lines that are added to a file which an editor saved as UTF-16 would be garbled in it. */
  private void convertToUtf8() throws IOException {
    if (Files.exists(file) && StoredText.isUtf16(HeldFiles.query(file, this::firstBytes))) {
      String text = String.join("\n", ResultsText.lines(HeldFiles.read(file))) + "\n";
      DataFolder.writeAtomically(file, text.getBytes(StandardCharsets.UTF_8));
    }
  }

  private byte[] firstBytes() throws IOException {
    try (InputStream in = new FileInputStream(file.toFile())) {
      return in.readNBytes(4);
    }
  }

  private void force() {
    try {
      AppendedFile.force(file);
    } catch (IOException e) {
      folder.warn(TEXTS.get("unsaved", DataFolder.cause(e)));
    }
  }

  /**
   * Returns each match's latest result, oldest first, under the id that its game is now listed by.
   * It reads the file, and so is slow.
   */
  public List<Result> all() {
    Map<String, Result> latest = new LinkedHashMap<>();
    int damaged = 0;
    if (Files.exists(file)) {
      try {
        for (String line : ResultsText.lines(HeldFiles.read(file))) {
          Optional<Result> result = ResultsText.parse(line);
          result.ifPresent(found -> keep(latest, found));
          damaged += result.isEmpty() && !line.isBlank() ? 1 : 0;
        }
      } catch (IOException e) {
        folder.warn(TEXTS.get("unread", String.valueOf(e.getMessage())));
      }
    }
    if (damaged > 0) {
      folder.warn(TEXTS.get("damaged", damaged, file));
    }
    synchronized (this) {
      unsaved.forEach(result -> keep(latest, result));
    }
    Map<String, String> listedIds = new HashMap<>();
    List<Result> results = new ArrayList<>(latest.size());
    for (Result result : latest.values()) {
      String id = listedIds.computeIfAbsent(result.gameId(), folder.owners()::listedId);
      results.add(id.equals(result.gameId()) ? result : result.withGameId(id));
    }
    return results;
  }

  private static void keep(Map<String, Result> latest, Result result) {
    latest.remove(result.matchId());
    latest.put(result.matchId(), result);
  }
}
