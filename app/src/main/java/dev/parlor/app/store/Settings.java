package dev.parlor.app.store;

import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/**
 * What the player has chosen, in {@code settings.properties}. Changes are merged into the file as
 * it then stands, off the caller's thread, so two copies keep each other's. Thread-safe.
 */
public final class Settings {
  private static final String FORMAT_KEY = "format";
  private static final String FORMAT = "1";
  private static final int MOST_BYTES = 16 << 20;
  private static final int MOST_RETRIES = 12;

  private final DataFolder folder;
  private final Path file;
  private final Map<String, String> values = new HashMap<>();
  private final Map<String, String> unsaved = new HashMap<>();
  private final Runnable saving = this::save;
  private boolean warned;
  private int failures;

  /** Reads the settings, or starts with none. */
  public Settings(DataFolder folder) {
    this.folder = folder;
    file = folder.root().resolve("settings.properties");
    try {
      Properties stored = read();
      stored.stringPropertyNames().forEach(key -> values.put(key, stored.getProperty(key)));
    } catch (IOException e) {
      folder.warn(DataFolder.TEXTS.get("settings.unread", String.valueOf(e.getMessage())));
    }
  }

  private Properties read() throws IOException {
    if (!Files.exists(file)) {
      return new Properties();
    }
    if (Files.size(file) > MOST_BYTES) {
      throw new IOException(DataFolder.TEXTS.get("cause.large", file, MOST_BYTES >> 20));
    }
    return SettingsText.parse(HeldFiles.read(file));
  }

  /** Returns a value. */
  public synchronized String get(String key, String fallback) {
    return values.getOrDefault(key, fallback).strip();
  }

  /**
   * Returns the values whose keys start with a section's name and a dot, by the rest of the key.
   */
  public synchronized Map<String, String> section(String name) {
    Map<String, String> found = new TreeMap<>();
    values.forEach(
        (key, value) -> {
          if (key.startsWith(name + ".")) {
            found.put(key.substring(name.length() + 1), value);
          }
        });
    return found;
  }

  /** Keeps a value. */
  public synchronized void put(String key, String value) {
    if (!value.equals(values.put(key, value))) {
      unsaved.put(key, value);
      folder.diskTasks().soon(saving);
    }
  }

  /** Keeps values in a section. */
  public void putSection(String name, Map<String, String> changed) {
    changed.forEach((key, value) -> put(name + "." + key, value));
  }

  /**
   * Returns the options of a game's last match, with the suggested value for any that is new or no
   * longer fits.
   */
  public Options lastOptions(GameInfo game) {
    return validOptions("options." + game.id(), game.suggested());
  }

  /** Keeps the options of a game's last match. */
  public void putLastOptions(String gameId, Options options) {
    putSection("options." + gameId, options.values());
  }

  /** Returns a game's preferences, with the default for any that no longer fits. */
  public Options preferences(String gameId, List<Option> declared) {
    return validOptions("preferences." + gameId, Options.of(declared));
  }

  /** Keeps a game's preferences. */
  public void putPreferences(String gameId, Options preferences) {
    putSection("preferences." + gameId, preferences.values());
  }

  private Options validOptions(String name, Options defaults) {
    Options options = defaults;
    for (Map.Entry<String, String> kept : section(name).entrySet()) {
      try {
        options = options.with(kept.getKey(), kept.getValue());
      } catch (InputException e) {
        folder.log().info("Passed over the setting " + name + ": " + e.getMessage());
      }
    }
    return options;
  }

  private void save() {
    Map<String, String> changes;
    synchronized (this) {
      changes = Map.copyOf(unsaved);
    }
    try {
      FolderLock lock = FolderLock.waitFor(folder, "settings");
      try (lock) {
        Properties stored = readOrSetAside();
        String format = stored.getProperty(FORMAT_KEY, FORMAT).strip();
        if (format.matches("[0-9]+") && !format.equals(FORMAT)) {
          warnOnce(DataFolder.TEXTS.get("settings.newer"));
          return;
        }
        stored.putAll(changes);
        stored.setProperty(FORMAT_KEY, FORMAT);
        DataFolder.writeAtomically(file, SettingsText.format(stored));
      }
      synchronized (this) {
        changes.forEach(unsaved::remove);
      }
      failures = 0;
    } catch (IOException e) {
      if (failures++ < MOST_RETRIES) {
        folder.diskTasks().later(saving);
      }
      warnOnce(DataFolder.TEXTS.get("settings.unsaved", DataFolder.cause(e)));
    }
  }

  private Properties readOrSetAside() throws IOException {
    if (Files.isRegularFile(file) && Files.size(file) > MOST_BYTES) {
      Files.move(
          file, file.resolveSibling("settings.damaged"), StandardCopyOption.REPLACE_EXISTING);
    }
    return read();
  }

  private void warnOnce(String sentence) {
    if (!warned) {
      warned = true;
      folder.warn(sentence);
    }
  }
}
