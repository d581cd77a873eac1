package dev.parlor.app.plugin;

import dev.parlor.app.store.MatchOwners;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Remembers which jars are disabled, and which have stopped a start. Each fact is an empty file, so
 * two copies of Parlor need no lock, and a kill cannot tear anything.
 *
 * <ul>
 *   <li>{@code KEY.off}: the player has disabled this jar.
 *   <li>{@code game-ID@PUBLISHER.chosen}: the player wants this game, of those that have its id.
 *   <li>{@code PRINT.ok}: this build of a jar has once finished loading.
 *   <li>{@code PRINT.PID.N.stopped}: it was seen to hang or to exit.
 *   <li>{@code PRINT.PID.N.loading}: it is loading. Once that process is gone, this counts as a
 *       stop, which catches a halt or a crash. It is not written for a build that is known to load,
 *       so a kill cannot be held against one.
 * </ul>
 */
final class PluginStateFiles {
  private static final String CHOICE = "game-";
  private static final String CHOSEN = ".chosen";

  private final @Nullable Path folder;
  private final Set<String> names = new HashSet<>();

  /** Keeps the facts in a folder, or with none only in memory. */
  PluginStateFiles(@Nullable Path folder) {
    this.folder = folder;
  }

  /** Reads the facts again, as another Parlor may have changed them. */
  synchronized void refresh() {
    String[] listed = folder == null ? null : folder.toFile().list();
    names.clear();
    names.addAll(listed == null ? List.of() : List.of(listed));
  }

  synchronized boolean isDisabled(PluginSource source) {
    return names.contains(source.key() + ".off");
  }

  synchronized void setDisabled(PluginSource source, boolean disabled) throws IOException {
    if (disabled) {
      create(source.key() + ".off");
    } else {
      delete(source.key() + ".off");
    }
  }

  /** Returns the stored ids of the games that the player has chosen. */
  synchronized Set<String> chosenGames() {
    Set<String> chosen = new HashSet<>();
    for (String name : names) {
      if (name.startsWith(CHOICE) && name.endsWith(CHOSEN)) {
        chosen.add(name.substring(CHOICE.length(), name.length() - CHOSEN.length()));
      }
    }
    return chosen;
  }

  /** Makes a game the one that its id stands for. */
  synchronized void choose(InstalledGame game) throws IOException {
    create(CHOICE + game.storedId() + CHOSEN);
    for (String other : chosenGames()) {
      if (!other.equals(game.storedId()) && MatchOwners.plainId(other).equals(game.id())) {
        delete(CHOICE + other + CHOSEN);
      }
    }
  }

  /** Returns how many loads of this build in a row hung or exited. */
  synchronized int stops(String fingerprint) {
    return stopsOf(fingerprint).size();
  }

  private List<String> stopsOf(String fingerprint) {
    List<String> stops = new ArrayList<>();
    for (String name : names) {
      if (name.startsWith(fingerprint)
          && (name.endsWith(".stopped") || (name.endsWith(".loading") && isOrphan(name)))) {
        stops.add(name);
      }
    }
    return stops;
  }

  private static boolean isOrphan(String name) {
    try {
      return ProcessHandle.of(Long.parseLong(name.split("\\.")[1])).isEmpty();
    } catch (NumberFormatException e) {
      return false;
    }
  }

  synchronized boolean isKnownToLoad(String fingerprint) {
    return names.contains(fingerprint + ".ok");
  }

  /** Notes that a build's code is about to run, and returns the name of this attempt. */
  synchronized String begin(String fingerprint) {
    boolean known = isKnownToLoad(fingerprint);
    String attempt = fingerprint + "." + (known ? 0 : ProcessHandle.current().pid());
    attempt += "." + Long.toHexString(System.nanoTime());
    if (!known) {
      setMarker(attempt + ".loading", true);
    }
    return attempt;
  }

  synchronized void stopped(String attempt) {
    setMarker(attempt + ".stopped", true);
    withdraw(attempt);
  }

  /** Notes that an attempt was cut short through no fault of the jar's. */
  synchronized void withdraw(String attempt) {
    setMarker(attempt + ".loading", false);
  }

  synchronized void finished(String fingerprint, String attempt) {
    setMarker(fingerprint + ".ok", true);
    withdraw(attempt);
    clearStops(fingerprint);
  }

  synchronized void clearStops(String fingerprint) {
    for (String stop : stopsOf(fingerprint)) {
      setMarker(stop, false);
    }
  }

  /** Forgets the builds that loaded well and are gone, which an author makes by the hundred. */
  synchronized void keepOnly(Set<String> fingerprints) {
    for (String name : List.copyOf(names)) {
      if (name.endsWith(".ok") && !fingerprints.contains(name.substring(0, name.length() - 3))) {
        setMarker(name, false);
      }
    }
  }

  private void setMarker(String name, boolean present) {
    try {
      if (present && !names.contains(name)) {
        create(name);
      } else if (!present && names.contains(name)) {
        delete(name);
      }
    } catch (IOException e) {
      // Games must load even if this cannot be written. Saving a match warns of such a folder.
    }
  }

  private void create(String name) throws IOException {
    if (folder != null) {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Files.write(folder.resolve(name), new byte[0]);
    }
    names.add(name);
  }

  private void delete(String name) throws IOException {
    if (folder != null) {
      Files.deleteIfExists(folder.resolve(name));
    }
    names.remove(name);
  }
}
