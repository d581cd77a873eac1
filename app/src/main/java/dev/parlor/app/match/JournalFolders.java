package dev.parlor.app.match;

import dev.parlor.app.journal.Header;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.store.HeldFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where journals lie: {@code matches/open}, a folder of {@code matches/past} for each month, and
 * {@code matches/damaged}. Starting up reads only the first, however long the history is.
 */
final class JournalFolders {
  private static final Pattern NAME =
      Pattern.compile("(" + Header.ID + ")\\.([a-z0-9-]+(?:@[a-z0-9-]+)?)\\." + Journal.EXTENSION);

  private final Path root;

  /** A journal among the open ones. Its game's id has the publisher, if there is one. */
  record JournalEntry(Path path, String id, String gameId, long modified) {}

  JournalFolders(DataFolder folder) {
    root = folder.root().resolve("matches");
  }

  // The match's id comes first, since Windows reserves names that start as a game's might: con.*
  private static String name(String id, String gameId) {
    String name = id + "." + gameId + "." + Journal.EXTENSION;
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException("Not a journal's name: " + name);
    }
    return name;
  }

  Path open(String id, String gameId) {
    return root.resolve("open").resolve(name(id, gameId));
  }

  Path past(String id, String gameId) {
    String name = name(id, gameId);
    return root.resolve("past")
        .resolve(id.substring(0, 4) + "-" + id.substring(4, 6))
        .resolve(name);
  }

  /** Returns the journal of a match, open or past, whatever game it is of. */
  Optional<Path> find(String id) {
    for (Path place : List.of(open(id, "any"), past(id, "any"))) {
      File[] files =
          place.resolveSibling("").toFile().listFiles((in, name) -> name.startsWith(id + "."));
      if (files != null && files.length > 0) {
        return Optional.of(files[0].toPath());
      }
    }
    return Optional.empty();
  }

  /** Returns the open journals, the one last played first. */
  List<JournalEntry> open() {
    List<JournalEntry> found = new ArrayList<>();
    File[] files = root.resolve("open").toFile().listFiles();
    for (File file : files == null ? new File[0] : files) {
      Matcher name = NAME.matcher(file.getName());
      if (name.matches()) {
        found.add(
            new JournalEntry(file.toPath(), name.group(1), name.group(2), file.lastModified()));
      }
    }
    found.sort(
        Comparator.comparingLong(JournalEntry::modified)
            .thenComparing(JournalEntry::id)
            .reversed());
    return found;
  }

  /** Copies a damaged journal to a name of its own, and returns that. */
  Path copyToDamaged(JournalEntry entry) throws IOException {
    Path damaged = Files.createDirectories(root.resolve("damaged"));
    Path copy = damaged.resolve(name(entry.id(), entry.gameId()));
    for (int n = 2; Files.exists(copy); n++) {
      copy = damaged.resolve(n + "-" + name(entry.id(), entry.gameId()));
    }
    DataFolder.writeAtomically(copy, HeldFiles.read(entry.path()));
    return copy;
  }
}
