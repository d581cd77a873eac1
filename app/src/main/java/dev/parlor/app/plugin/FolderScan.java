package dev.parlor.app.plugin;

import dev.parlor.app.plugin.PluginJar.State;
import dev.parlor.app.store.Log;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one load for each jar in step with the folders, and publishes each new snapshot. */
final class FolderScan {
  /** How long to wait for one jar before the next one starts to load. */
  private static final Duration WAIT_PER_JAR = Duration.ofMillis(500);

  private final PluginFolders pluginFolders;
  private final PluginStateFiles stateFiles;
  private final Log log;
  private final Duration timeout;
  private final Consumer<CatalogSnapshot> listener;
  private volatile Map<Path, JarLoad> loads = Map.of();
  private Map<Path, String> lastSeen = Map.of();
  private CatalogSnapshot published = CatalogSnapshot.EMPTY;
  private List<JarLoad> publishedLoads = List.of();
  private List<State> publishedStates = List.of();
  private Set<String> publishedChoices = Set.of();
  private @Nullable Runnable beforePacks;
  private volatile @Nullable Thread exitHook;

  FolderScan(
      PluginFolders pluginFolders,
      PluginStateFiles stateFiles,
      Log log,
      Duration timeout,
      Consumer<CatalogSnapshot> listener) {
    this.pluginFolders = pluginFolders;
    this.stateFiles = stateFiles;
    this.log = log;
    this.timeout = timeout;
    this.listener = listener;
  }

  /** Loads every new or changed jar, without waiting to see whether it is still being written. */
  synchronized void scanNow() {
    update(false);
  }

  /**
   * Loads as {@link #scanNow()} does, and runs an action before it loads any jar of several games.
   */
  synchronized void scanNow(Runnable action) {
    beforePacks = action;
    try {
      update(false);
    } finally {
      beforePacks = null;
    }
  }

  /** Loads a jar again, though it has not changed. */
  synchronized void reload(Path file) {
    Map<Path, JarLoad> others = new LinkedHashMap<>(loads);
    others.remove(file);
    loads = others;
    update(false);
  }

  /**
   * Loads the jars that are unchanged since the last poll. Returns whether any is still changing.
   */
  synchronized boolean poll() {
    return update(true);
  }

  Optional<JarLoad> loadOf(Path file) {
    return Optional.ofNullable(loads.get(file));
  }

  void awaitSlowJars() {
    for (JarLoad load : loads.values()) {
      if (!load.await(Duration.ZERO)) {
        load.await(timeout);
        load.failIfOlderThan(timeout);
        publishIfChanged();
      }
    }
    publishIfChanged();
  }

  private boolean update(boolean onlyStable) {
    Map<Path, JarLoad> next = new LinkedHashMap<>();
    Map<Path, String> seen = new HashMap<>();
    List<JarLoad> fresh = new ArrayList<>();
    boolean changing = false;
    for (PluginSource source : pluginFolders.listSources()) {
      seen.put(source.path(), source.stamp());
      JarLoad load = loads.get(source.path());
      if (load != null && load.source().stamp().equals(source.stamp())) {
        load.failIfOlderThan(timeout);
      } else if (onlyStable && !source.stamp().equals(lastSeen.get(source.path()))) {
        changing = true;
      } else {
        if (fresh.isEmpty()) {
          stateFiles.refresh();
        }
        load = new JarLoad(source, stateFiles);
        fresh.add(load);
      }
      if (load != null) {
        next.put(source.path(), load);
      }
    }
    lastSeen = seen;
    loads = next;
    if (!fresh.isEmpty()) {
      run(fresh);
    }
    publishIfChanged();
    return changing;
  }

  private void run(List<JarLoad> fresh) {
    watchForExit();
    List<JarLoad> stoppedBefore = new ArrayList<>();
    List<JarLoad> packs = new ArrayList<>();
    for (JarLoad load : fresh) {
      if (load.stoppedLastTime()) {
        stoppedBefore.add(load);
      } else if (load.isPack()) {
        packs.add(load);
      } else {
        startAndWait(load);
      }
    }
    if (beforePacks != null && !packs.isEmpty()) {
      beforePacks.run();
    }
    for (JarLoad pack : packs) {
      startAndWait(pack);
    }
    // A jar is skipped after its second hang or exit, so one that has done so once loads alone,
    // where no other jar can be the cause.
    for (JarLoad retried : stoppedBefore) {
      publishIfChanged();
      for (JarLoad earlier : fresh) {
        if (!stoppedBefore.contains(earlier)) {
          earlier.await(timeout);
        }
      }
      retried.start();
      retried.await(timeout);
      retried.failIfOlderThan(timeout);
    }
    Set<String> fingerprints = new HashSet<>();
    for (JarLoad load : loads.values()) {
      fingerprints.add(load.fingerprint());
    }
    stateFiles.keepOnly(fingerprints);
  }

  private void startAndWait(JarLoad load) {
    load.start();
    if (!load.await(WAIT_PER_JAR)) {
      publishIfChanged();
    }
  }

  private void watchForExit() {
    if (exitHook == null) {
      Thread hook = new Thread(this::recordOutcomeAtExit, "plugin exit");
      exitHook = hook;
      try {
        Runtime.getRuntime().addShutdownHook(hook);
      } catch (IllegalStateException alreadyEnding) {
        exitHook = null;
      }
    }
  }

  private void recordOutcomeAtExit() {
    for (JarLoad load : loads.values()) {
      load.recordOutcomeAtExit();
      if (load.isExiting()) {
        String line = SafeLabel.fileName(load.source().path()) + ": " + PluginProblem.of("exited");
        log.warn(line);
        System.err.println(line);
      }
    }
  }

  /** Logs and publishes a snapshot, unless nothing has changed since the last one. */
  private synchronized void publishIfChanged() {
    List<JarLoad> current = new ArrayList<>(loads.values());
    List<State> states = new ArrayList<>();
    for (JarLoad load : current) {
      states.add(load.describe().state());
    }
    Set<String> chosen = stateFiles.chosenGames();
    if (!current.equals(publishedLoads)
        || !states.equals(publishedStates)
        || !chosen.equals(publishedChoices)) {
      CatalogSnapshot snapshot = CatalogSnapshot.of(current, chosen);
      logChanges(snapshot, current);
      published = snapshot;
      publishedLoads = current;
      publishedStates = states;
      publishedChoices = chosen;
      listener.accept(snapshot);
    }
  }

  private void logChanges(CatalogSnapshot snapshot, List<JarLoad> current) {
    Set<InstalledGame> gone = new HashSet<>(published.games());
    List<InstalledGame> added = new ArrayList<>();
    for (InstalledGame game : snapshot.games()) {
      if (!gone.remove(game)) {
        added.add(game);
      }
    }
    logByJar("Loaded ", added);
    logByJar("Unloaded ", gone);
    Set<String> known = new HashSet<>();
    for (PluginJar jar : published.jars()) {
      known.addAll(jar.complaints());
    }
    for (int i = 0; i < current.size(); i++) {
      List<String> complaints = snapshot.jars().get(i).complaints();
      if (!known.containsAll(complaints)) {
        complaints.forEach(log::warn);
        for (Throwable failure : current.get(i).failures()) {
          log.error("Thrown while loading " + current.get(i).source().path(), failure);
        }
      }
    }
  }

  /** Writes one line for each jar, as a line for each of fifty games would slow every start. */
  private void logByJar(String what, Collection<InstalledGame> games) {
    Map<Path, List<InstalledGame>> byJar = new LinkedHashMap<>();
    for (InstalledGame game : games) {
      byJar.computeIfAbsent(game.jar(), jar -> new ArrayList<>()).add(game);
    }
    for (List<InstalledGame> ofJar : byJar.values()) {
      StringBuilder line = new StringBuilder(what);
      for (InstalledGame game : ofJar.subList(0, ofJar.size() - 1)) {
        line.append(game.id()).append(", ");
      }
      log.info(line.append(ofJar.get(ofJar.size() - 1)).toString());
    }
  }

  void close() {
    Thread hook = exitHook;
    try {
      if (hook != null && Runtime.getRuntime().removeShutdownHook(hook)) {
        recordOutcomeAtExit();
      }
    } catch (IllegalStateException alreadyEnding) {
      // The hook is running, or has run.
    }
  }
}
