package dev.parlor.app.plugin;

import static dev.parlor.app.plugin.PluginProblem.TEXTS;

import dev.parlor.api.InputException;
import dev.parlor.app.store.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The games on offer, and the jars that they come from. Thread-safe. Its queries never wait; {@link
 * #load} and the methods that change a jar do, so keep those off the event thread.
 */
public final class Catalog implements AutoCloseable {
  static final Duration LOAD_TIMEOUT = Duration.ofSeconds(8);

  // Polling sees a folder that is made later or is on a network, and the JDK's watcher on macOS
  // only polls too, every ten seconds.
  private static final long IDLE_MILLIS = 800;
  private static final long SETTLING_MILLIS = 250;

  private final DataFolder data;
  private final PluginFolders pluginFolders;
  private final PluginStateFiles stateFiles;
  private final FolderScan scan;
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private volatile CatalogSnapshot snapshot = CatalogSnapshot.EMPTY;
  private volatile @Nullable Thread watcher;

  /** Looks in {@code plugins} in the shell's folder and in the data folder, and nowhere else. */
  public Catalog(DataFolder data, Path shellFolder) {
    this(data, pluginFolders(data, shellFolder, List.of(), false), LOAD_TIMEOUT);
  }

  Catalog(DataFolder data, PluginFolders pluginFolders, Duration timeout) {
    this.data = data;
    this.pluginFolders = pluginFolders;
    stateFiles = new PluginStateFiles(data.root().resolve("plugin-state"));
    scan = new FolderScan(pluginFolders, stateFiles, data.log(), timeout, this::publish);
  }

  /**
   * Looks beside the running shell jar and in the data folder. For authors, it also looks on the
   * class path, and in the folders that the system property {@code parlor.classes} lists.
   */
  public static Catalog standard(DataFolder data) {
    List<Path> classes = PluginFolders.folders(System.getProperty("parlor.classes", ""));
    return new Catalog(
        data,
        pluginFolders(
            data, PluginFolders.shellFolder(), classes, PluginFolders.hasGamesOnClassPath()),
        LOAD_TIMEOUT);
  }

  static PluginFolders pluginFolders(
      DataFolder data, Path shell, List<Path> classes, boolean classPath) {
    Path players = data.root().resolve("plugins").normalize();
    return new PluginFolders(shell.toAbsolutePath().normalize(), players, classes, classPath);
  }

  /**
   * Loads whatever is new or changed, and returns when each jar has loaded, failed or hung. While a
   * slow jar is awaited, listeners are already told of the others.
   */
  public void load() {
    scan.scanNow();
    scan.awaitSlowJars();
  }

  /**
   * Loads as {@link #load()} does, and runs an action, which may wait, before any jar of several
   * games.
   */
  public void load(Runnable beforePacks) {
    scan.scanNow(beforePacks);
    scan.awaitSlowJars();
  }

  /** Watches the folders from now on, on a thread of its own. */
  public synchronized void watch() {
    if (watcher == null) {
      Thread thread = new Thread(this::pollFolders, "plugin folders");
      thread.setDaemon(true);
      watcher = thread;
      thread.start();
    }
  }

  private void pollFolders() {
    boolean settling = false;
    try {
      while (true) {
        Thread.sleep(settling ? SETTLING_MILLIS : IDLE_MILLIS);
        settling = scan.poll();
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private void publish(CatalogSnapshot changed) {
    changed.reportTo(data.owners());
    snapshot = changed;
    for (Runnable listener : listeners) {
      listener.run();
    }
  }

  /** Adds a listener, which is called on any thread when the games or jars have changed. */
  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  public void removeListener(Runnable listener) {
    listeners.remove(listener);
  }

  /** Returns the games by name. A game stays the same object until its jar is loaded again. */
  public List<InstalledGame> games() {
    return snapshot.games();
  }

  /** Returns the game with an id, in any letter case. */
  public Optional<InstalledGame> find(String id) {
    for (InstalledGame game : games()) {
      if (game.id().equalsIgnoreCase(id.strip())) {
        return Optional.of(game);
      }
    }
    return Optional.empty();
  }

  /**
   * Returns the game with an id.
   *
   * @throws InputException that gives the nearest ids, and the jars that failed
   */
  public InstalledGame require(String id) {
    Optional<InstalledGame> found = find(id);
    if (found.isPresent()) {
      return found.get();
    }
    List<String> ids = games().stream().map(InstalledGame::id).toList();
    List<String> lines = new ArrayList<>();
    List<String> nearest = GameSearch.nearest(games(), id).stream().map(InstalledGame::id).toList();
    String typed = InputException.quote(id);
    if (ids.isEmpty()) {
      lines.add(TEXTS.get("game.none", typed, folder()));
    } else if (!nearest.isEmpty()) {
      lines.add(TEXTS.get("game.nearest", typed, String.join(", ", nearest), ids.size()));
    } else {
      lines.add(TEXTS.get("game.unknown", typed, String.join(", ", ids)));
    }
    lines.addAll(problems());
    throw new InputException(String.join(" ", lines));
  }

  /** Returns the pairs of different games that have the same id. */
  public List<IdConflict> conflicts() {
    return snapshot.conflicts();
  }

  /** Makes a game the one that its id stands for, until the player chooses again. */
  public void choose(InstalledGame game) throws IOException {
    stateFiles.choose(game);
    scan.scanNow();
  }

  /** Returns whether a jar came with Parlor. */
  public boolean isShipped(PluginJar jar) {
    return jar.file().startsWith(pluginFolders.shell().resolve("plugins"));
  }

  /** Returns every jar, loaded or not: the shipped ones, then the player's, each by file name. */
  public List<PluginJar> jars() {
    return snapshot.jars();
  }

  /** Returns a line for each thing that is wrong, with the file's name, the cause and the cure. */
  public List<String> problems() {
    List<String> lines = new ArrayList<>();
    for (PluginJar jar : jars()) {
      lines.addAll(jar.complaints());
    }
    return lines;
  }

  /** Returns the folder for the player's jars, which may not exist yet. */
  public Path folder() {
    return pluginFolders.players();
  }

  /** Returns the folder of the shell's jar. */
  public Path shellFolder() {
    return pluginFolders.shell();
  }

  /** Returns the example jars that come with Parlor. */
  public List<Path> examples() {
    return PluginSource.jarsIn(shellFolder().resolve("examples"), PluginSource.SourceKind.SHIPPED)
        .stream()
        .map(PluginSource::path)
        .toList();
  }

  /** Switches a jar on or off, until further notice. */
  public void setEnabled(PluginJar jar, boolean enabled) throws IOException {
    Optional<JarLoad> load = scan.loadOf(jar.file());
    if (load.isPresent()) {
      stateFiles.setDisabled(load.get().source(), !enabled);
      scan.reload(jar.file());
    }
  }

  /** Loads a jar afresh, though it was skipped. */
  public void retry(PluginJar jar) {
    scan.loadOf(jar.file()).ifPresent(load -> stateFiles.clearStops(load.fingerprint()));
    scan.reload(jar.file());
  }

  /** Moves a jar to the folder {@code removed-plugins} in the data folder, and returns its path. */
  public Path remove(PluginJar jar) throws IOException {
    if (!jar.isFile()) {
      throw new IllegalArgumentException("Not a jar: " + jar.file());
    }
    Path kept = Files.move(jar.file(), pathForRemoved(jar.file()));
    data.log().info("Removed " + jar.file() + " to " + kept);
    setEnabled(jar, true);
    return kept;
  }

  private Path pathForRemoved(Path file) throws IOException {
    Path folder = Files.createDirectories(data.root().resolve("removed-plugins"));
    Path place = folder.resolve(String.valueOf(file.getFileName()));
    for (int copy = 2; Files.exists(place); copy++) {
      place = folder.resolve(copy + "-" + file.getFileName());
    }
    return place;
  }

  /**
   * Copies a jar into the player's folder and loads it. A jar of the same name is kept in {@code
   * removed-plugins}.
   *
   * @return what became of it
   * @throws BadJarException if the file has changed since it was inspected
   */
  public PluginJar install(InstallCandidate offer) throws IOException {
    byte[] content = offer.verifiedContent();
    Path target = folder().resolve(offer.installedName());
    if (Files.isRegularFile(target) && Files.mismatch(target, offer.file()) >= 0) {
      Files.copy(target, pathForRemoved(target));
    }
    DataFolder.writeAtomically(target, content);
    stateFiles.setDisabled(PluginSource.at(target), false);
    data.log().info("Installed " + target + " with SHA-256 " + offer.sha256());
    scan.reload(target);
    for (PluginJar jar : jars()) {
      if (Files.exists(jar.file()) && Files.isSameFile(jar.file(), target)) {
        return jar;
      }
    }
    throw new BadJarException(target, PluginProblem.of("absent"));
  }

  /** Stops watching. Games that are still held go on working. */
  @Override
  public synchronized void close() {
    Thread thread = watcher;
    if (thread != null) {
      thread.interrupt();
    }
    listeners.clear();
    scan.close();
  }
}
