package dev.parlor.app.plugin;

import dev.parlor.app.plugin.PluginJar.State;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One attempt to load one version of a jar. The jar's code runs on a thread of its own, which is
 * left behind if it hangs, as the JVM cannot stop it.
 */
final class JarLoad {
  private static final int STOPS_TO_SKIP = 2;

  /** If Parlor is closed this soon after a load began, the jar is not blamed. */
  private static final Duration BLAMELESS_PERIOD = Duration.ofSeconds(3);

  private final PluginSource source;
  private final PluginStateFiles stateFiles;
  private String title;
  private String version = PluginJar.NO_VERSION;
  private String author = "";
  private String fingerprint = "";
  private @Nullable ClassLoader loader;
  private @Nullable Thread thread;
  private String attempt = "";
  private long began;
  private boolean pack;
  private State state = State.LOADING;
  private LoadedGames loadedGames = LoadedGames.NONE;

  /** Copies the jar and checks it, without running its code. */
  JarLoad(PluginSource source, PluginStateFiles stateFiles) {
    this.source = source;
    this.stateFiles = stateFiles;
    title = SafeLabel.fileName(source.path());
    try {
      loader = prepare();
    } catch (BadJarException e) {
      finish(State.BROKEN, LoadedGames.failed(e.problem()));
    }
    if (stateFiles.isDisabled(source)) {
      finish(State.DISABLED, LoadedGames.NONE);
    } else if (state == State.LOADING && stateFiles.stops(fingerprint) >= STOPS_TO_SKIP) {
      finish(State.SKIPPED, LoadedGames.failed(PluginProblem.of("skipped")));
    }
  }

  private ClassLoader prepare() {
    if (source.kind() == PluginSource.SourceKind.CLASS_PATH) {
      fingerprint = source.key();
      return JarLoad.class.getClassLoader();
    }
    JarContents contents = JarContents.read(source);
    title = contents.title();
    version = contents.version();
    author = contents.author();
    pack = contents.isPack();
    fingerprint = contents.fingerprint();
    contents.requireGames();
    return new JarClassLoader(SafeLabel.fileName(source.path()), contents);
  }

  private synchronized void finish(State outcome, LoadedGames found) {
    state = outcome;
    loadedGames = found;
    loader = null;
    notifyAll();
  }

  PluginSource source() {
    return source;
  }

  /** Returns whether the jar names several games. */
  boolean isPack() {
    return pack;
  }

  String fingerprint() {
    return fingerprint;
  }

  /** Returns whether its code is yet to run, and hung or exited the last time. */
  synchronized boolean stoppedLastTime() {
    return state == State.LOADING && stateFiles.stops(fingerprint) > 0;
  }

  /** Starts the jar's code, unless it was refused. */
  synchronized void start() {
    ClassLoader classes = loader;
    if (classes != null) {
      attempt = stateFiles.begin(fingerprint);
      began = System.nanoTime();
      thread = new Thread(() -> run(classes), "load " + title);
      thread.setDaemon(true);
      thread.start();
    }
  }

  private void run(ClassLoader classes) {
    LoadedGames found = LoadedGames.of(classes, version, source.path());
    synchronized (this) {
      thread = null;
      stateFiles.finished(fingerprint, attempt);
      finish(found.games().isEmpty() ? State.BROKEN : State.LOADED, found);
    }
  }

  /** Waits until loading ends or reaches a time limit, and returns whether it has ended. */
  synchronized boolean await(Duration limit) {
    try {
      while (state == State.LOADING && age().compareTo(limit) < 0) {
        wait(limit.minus(age()).toMillis() + 1);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return state != State.LOADING;
  }

  private Duration age() {
    return Duration.ofNanos(System.nanoTime() - began);
  }

  /**
   * Marks the jar as hung once it reaches a time limit. Should it finish after all, its games
   * count.
   */
  synchronized void failIfOlderThan(Duration limit) {
    if (state == State.LOADING && thread != null && age().compareTo(limit) >= 0) {
      stateFiles.stopped(attempt);
      finish(State.BROKEN, LoadedGames.failed(PluginProblem.of("hung", limit.toSeconds())));
    }
  }

  /** Called as the JVM ends: blames the jar only if it asked for that, or seems never to load. */
  synchronized void recordOutcomeAtExit() {
    if (state == State.LOADING && thread != null) {
      if (isExiting()
          || (age().compareTo(BLAMELESS_PERIOD) >= 0 && !stateFiles.isKnownToLoad(fingerprint))) {
        stateFiles.stopped(attempt);
      } else {
        stateFiles.withdraw(attempt);
      }
    }
  }

  /** Returns whether the jar's code, on any thread, is waiting in {@code System.exit}. */
  synchronized boolean isExiting() {
    return thread != null && ExitCaller.isCalledBy(thread, SafeLabel.fileName(source.path()));
  }

  synchronized List<Throwable> failures() {
    return loadedGames.failures();
  }

  /** Returns the jar as it stands, before other jars with the same game ids are considered. */
  synchronized PluginJar describe() {
    return new PluginJar(
        source.path(),
        title,
        version,
        author.isEmpty() ? loadedGames.authors() : author,
        state,
        loadedGames.games(),
        loadedGames.problems(),
        List.of(),
        source.isFile());
  }
}
