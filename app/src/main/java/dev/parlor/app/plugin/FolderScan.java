package dev.parlor.app.plugin;

import dev.parlor.app.plugin.PluginJar.State;
import dev.parlor.app.store.Log;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one load for each jar in step with the folders, and tells of each new lineup. */
final class FolderScan {
  /** How long one jar may hold up the next. */
  private static final Duration PATIENCE = Duration.ofMillis(500);

  private final PluginFolders places;
  private final PluginStateFiles ledger;
  private final Log log;
  private final Duration hung;
  private final Consumer<CatalogSnapshot> audience;
  private volatile Map<Path, JarLoad> loads = Map.of();
  private Map<Path, String> lastSeen = Map.of();
  private CatalogSnapshot told = CatalogSnapshot.EMPTY;
  private List<JarLoad> toldLoads = List.of();
  private List<State> toldStates = List.of();
  private volatile @Nullable Thread exitHook;

  FolderScan(
      PluginFolders places,
      PluginStateFiles ledger,
      Log log,
      Duration hung,
      Consumer<CatalogSnapshot> audience) {
    this.places = places;
    this.ledger = ledger;
    this.log = log;
    this.hung = hung;
    this.audience = audience;
  }

  /** Loads every new or changed jar, without waiting to see whether it is still being written. */
  synchronized void now() {
    update(false);
  }

  /** Loads a jar again, though it has not changed. */
  synchronized void again(Path file) {
    Map<Path, JarLoad> others = new LinkedHashMap<>(loads);
    others.remove(file);
    loads = others;
    update(false);
  }

  /** Takes up the changes that have held still since the last poll; true if others have not. */
  synchronized boolean poll() {
    return update(true);
  }

  Optional<JarLoad> loadOf(Path file) {
    return Optional.ofNullable(loads.get(file));
  }

  void awaitStragglers() {
    for (JarLoad load : loads.values()) {
      if (!load.await(Duration.ZERO)) {
        load.await(hung);
        load.giveUpAfter(hung);
        tell();
      }
    }
    tell();
  }

  private boolean update(boolean onlyStill) {
    Map<Path, JarLoad> next = new LinkedHashMap<>();
    Map<Path, String> seen = new HashMap<>();
    List<JarLoad> fresh = new ArrayList<>();
    boolean moving = false;
    for (PluginSource origin : places.survey()) {
      seen.put(origin.path(), origin.stamp());
      JarLoad load = loads.get(origin.path());
      if (load != null && load.origin().stamp().equals(origin.stamp())) {
        load.giveUpAfter(hung);
      } else if (onlyStill && !origin.stamp().equals(lastSeen.get(origin.path()))) {
        moving = true;
      } else {
        if (fresh.isEmpty()) {
          ledger.refresh();
        }
        load = new JarLoad(origin, ledger);
        fresh.add(load);
      }
      if (load != null) {
        next.put(origin.path(), load);
      }
    }
    lastSeen = seen;
    loads = next;
    if (!fresh.isEmpty()) {
      run(fresh);
    }
    tell();
    return moving;
  }

  private void run(List<JarLoad> fresh) {
    watchForExit();
    List<JarLoad> suspects = new ArrayList<>();
    for (JarLoad load : fresh) {
      if (load.isSuspect()) {
        suspects.add(load);
      } else {
        load.start();
        if (!load.await(PATIENCE)) {
          tell();
        }
      }
    }
    // A second stop gets a jar skipped, so a suspect runs alone, where no other can share the
    // blame.
    for (JarLoad suspect : suspects) {
      tell();
      for (JarLoad earlier : fresh) {
        if (!suspects.contains(earlier)) {
          earlier.await(hung);
        }
      }
      suspect.start();
      suspect.await(hung);
      suspect.giveUpAfter(hung);
    }
    Set<String> prints = new HashSet<>();
    for (JarLoad load : loads.values()) {
      prints.add(load.print());
    }
    ledger.keepOnly(prints);
  }

  private void watchForExit() {
    if (exitHook == null) {
      Thread hook = new Thread(this::judgeAtExit, "plugin exit");
      exitHook = hook;
      try {
        Runtime.getRuntime().addShutdownHook(hook);
      } catch (IllegalStateException alreadyEnding) {
        exitHook = null;
      }
    }
  }

  private void judgeAtExit() {
    for (JarLoad load : loads.values()) {
      load.judgeAtExit();
      if (load.isExiting()) {
        String line = SafeLabel.fileName(load.origin().path()) + ": " + PluginProblem.of("exited");
        log.warn(line);
        System.err.println(line);
      }
    }
  }

  /** Logs and announces the lineup, unless it is the one that was last told. */
  private synchronized void tell() {
    List<JarLoad> current = new ArrayList<>(loads.values());
    List<State> states = new ArrayList<>();
    for (JarLoad load : current) {
      states.add(load.describe().state());
    }
    if (!current.equals(toldLoads) || !states.equals(toldStates)) {
      CatalogSnapshot lineup = CatalogSnapshot.of(current);
      logChanges(lineup, current);
      told = lineup;
      toldLoads = current;
      toldStates = states;
      audience.accept(lineup);
    }
  }

  private void logChanges(CatalogSnapshot lineup, List<JarLoad> current) {
    Set<InstalledGame> gone = new HashSet<>(told.games());
    for (InstalledGame game : lineup.games()) {
      if (!gone.remove(game)) {
        log.info("Loaded " + game);
      }
    }
    for (InstalledGame game : gone) {
      log.info("Unloaded " + game);
    }
    Set<String> known = new HashSet<>();
    for (PluginJar jar : told.jars()) {
      known.addAll(jar.complaints());
    }
    for (int i = 0; i < current.size(); i++) {
      List<String> complaints = lineup.jars().get(i).complaints();
      if (!known.containsAll(complaints)) {
        complaints.forEach(log::warn);
        for (Throwable failure : current.get(i).failures()) {
          log.error("Thrown while loading " + current.get(i).origin().path(), failure);
        }
      }
    }
  }

  void close() {
    Thread hook = exitHook;
    try {
      if (hook != null && Runtime.getRuntime().removeShutdownHook(hook)) {
        judgeAtExit();
      }
    } catch (IllegalStateException alreadyEnding) {
      // The hook is running, or has run.
    }
  }
}
