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

  /** A start that is ended this soon says nothing about the jar that was loading. */
  private static final Duration INNOCENT = Duration.ofSeconds(3);

  private final PluginSource origin;
  private final PluginStateFiles ledger;
  private String title;
  private String version = PluginJar.NO_VERSION;
  private String print = "";
  private @Nullable ClassLoader loader;
  private @Nullable Thread thread;
  private String attempt = "";
  private long began;
  private State state = State.LOADING;
  private LoadedGames providers = LoadedGames.NONE;

  /** Copies the jar and judges it, without running its code. */
  JarLoad(PluginSource origin, PluginStateFiles ledger) {
    this.origin = origin;
    this.ledger = ledger;
    title = SafeLabel.fileName(origin.path());
    try {
      loader = prepare();
    } catch (BadJarException e) {
      settle(State.BROKEN, LoadedGames.failed(e.problem()));
    }
    if (ledger.isDisabled(origin)) {
      settle(State.DISABLED, LoadedGames.NONE);
    } else if (state == State.LOADING && ledger.stops(print) >= STOPS_TO_SKIP) {
      settle(State.SKIPPED, LoadedGames.failed(PluginProblem.of("skipped")));
    }
  }

  private ClassLoader prepare() {
    if (origin.kind() == PluginSource.Kind.CLASS_PATH) {
      print = origin.key();
      return JarLoad.class.getClassLoader();
    }
    JarContents contents = JarContents.read(origin);
    title = contents.title();
    version = contents.version();
    print = contents.fingerprint();
    contents.requireGames();
    return new JarClassLoader(SafeLabel.fileName(origin.path()), contents);
  }

  private synchronized void settle(State outcome, LoadedGames found) {
    state = outcome;
    providers = found;
    loader = null;
    notifyAll();
  }

  PluginSource origin() {
    return origin;
  }

  String print() {
    return print;
  }

  /** Returns whether its code is yet to run, and did not come back the last time. */
  synchronized boolean isSuspect() {
    return state == State.LOADING && ledger.stops(print) > 0;
  }

  /** Starts the jar's code, unless it was refused. */
  synchronized void start() {
    ClassLoader classes = loader;
    if (classes != null) {
      attempt = ledger.begin(print);
      began = System.nanoTime();
      thread = new Thread(() -> run(classes), "load " + title);
      thread.setDaemon(true);
      thread.start();
    }
  }

  private void run(ClassLoader classes) {
    LoadedGames found = LoadedGames.of(classes, version, origin.path());
    synchronized (this) {
      thread = null;
      ledger.cameBack(print, attempt);
      settle(found.games().isEmpty() ? State.BROKEN : State.LOADED, found);
    }
  }

  /** Waits until it has settled or has run for so long, and returns whether it has settled. */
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

  /** Declares it hung if it has run for so long. Should it finish after all, its games count. */
  synchronized void giveUpAfter(Duration limit) {
    if (state == State.LOADING && thread != null && age().compareTo(limit) >= 0) {
      ledger.stopped(attempt);
      settle(State.BROKEN, LoadedGames.failed(PluginProblem.of("hung", limit.toSeconds())));
    }
  }

  /** Called as the JVM ends: blames the jar only if it asked for that, or seems never to load. */
  synchronized void judgeAtExit() {
    if (state == State.LOADING && thread != null) {
      if (isExiting() || (age().compareTo(INNOCENT) >= 0 && !ledger.isKnownToLoad(print))) {
        ledger.stopped(attempt);
      } else {
        ledger.withdraw(attempt);
      }
    }
  }

  /** Returns whether the jar's code, on any thread, is waiting in {@code System.exit}. */
  synchronized boolean isExiting() {
    return thread != null && ExitCaller.isCalledBy(thread, SafeLabel.fileName(origin.path()));
  }

  synchronized List<Throwable> failures() {
    return providers.failures();
  }

  /** Returns the jar as it stands, before any rival for its games is considered. */
  synchronized PluginJar describe() {
    return new PluginJar(
        origin.path(),
        title,
        version,
        state,
        providers.games(),
        providers.problems(),
        origin.isFile());
  }
}
