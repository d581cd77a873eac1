package dev.parlor.app.window.widgets;

import dev.parlor.api.Progress;
import dev.parlor.app.play.JobProgress;
import java.awt.EventQueue;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Slow work on a thread of its own, with the outcome handed over on the event thread. A pool would
 * keep threads that remember the class loader of the game that first called for them.
 */
public final class BackgroundJob extends JobProgress {
  private BackgroundJob() {}

  /** Starts work. Once it is cancelled, on the event thread, neither consumer is called. */
  public static <T> BackgroundJob start(
      Function<Progress, T> work, Consumer<T> done, Consumer<Throwable> failed) {
    BackgroundJob job = new BackgroundJob();
    Thread thread = new Thread(() -> job.run(work, done, failed), "parlor-job");
    thread.setDaemon(true);
    thread.start();
    return job;
  }

  private <T> void run(Function<Progress, T> work, Consumer<T> done, Consumer<Throwable> failed) {
    try {
      T result = work.apply(this);
      deliver(() -> done.accept(result));
    } catch (Throwable failure) {
      deliver(() -> failed.accept(failure));
    }
  }

  private void deliver(Runnable outcome) {
    EventQueue.invokeLater(
        () -> {
          if (!isCancelled()) {
            outcome.run();
          }
        });
  }
}
