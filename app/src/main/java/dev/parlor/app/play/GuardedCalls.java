package dev.parlor.app.play;

import dev.parlor.api.CardGame;
import dev.parlor.api.InputException;
import dev.parlor.app.plugin.InstalledGame;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Calls the code of games that the player has not asked for, so that one which fails or never
 * returns costs no other. Each fault is logged, and kept as a sentence that names the jar.
 */
final class GuardedCalls {
  /** The calls that were given up on. Their games are passed over until those return. */
  private static final Map<CardGame<?>, Future<?>> STALLED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final PlayServices services;
  private final Duration limit;
  private final Set<String> faults = new LinkedHashSet<>();

  GuardedCalls(PlayServices services, Duration limit) {
    this.services = services;
    this.limit = limit;
  }

  /** Returns a sentence for each game that has failed so far. */
  Set<String> faults() {
    return faults;
  }

  /**
   * Returns the result of a call, or a fallback if the game fails. A refusal or a cancellation is
   * no failure, and is thrown on.
   *
   * @param patient whether to wait however long it takes, as the game is likely the right one
   */
  <T> T call(CardGame<?> game, boolean patient, Supplier<T> call, T otherwise) {
    Future<?> stalled = STALLED.get(game);
    if (stalled != null && !stalled.isDone()) {
      faults.add(fault(game));
      return otherwise;
    }
    FutureTask<T> task = new FutureTask<>(call::get);
    Thread thread = new Thread(task, "parlor-format");
    thread.setDaemon(true);
    thread.start();
    try {
      return patient ? task.get() : task.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof InputException refusal) {
        throw refusal;
      }
      if (e.getCause() instanceof CancellationException cancelled) {
        throw cancelled;
      }
      report(game, e);
    } catch (TimeoutException e) {
      STALLED.put(game, task);
      report(game, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    return otherwise;
  }

  private void report(CardGame<?> game, Exception failure) {
    services
        .folder()
        .log()
        .error(fault(game), Objects.requireNonNullElse(failure.getCause(), failure));
    faults.add(fault(game));
  }

  private String fault(CardGame<?> game) {
    for (InstalledGame installed : services.catalog().games()) {
      if (installed.game().equals(game)) {
        return PlayServices.TEXTS.get(
            "format.failed", installed.name(), installed.jar().getFileName());
      }
    }
    return PlayServices.TEXTS.get("format.failed", game.info().name(), "");
  }
}
