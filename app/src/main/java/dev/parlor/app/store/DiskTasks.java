package dev.parlor.app.store;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Disk work that must happen soon but not on the caller's thread, such as forcing a journal. */
public final class DiskTasks {
  private static final long DELAY_MILLIS = 200;
  private static final long RETRY_MILLIS = 5000;

  private final Log log;
  private final Set<Runnable> due = new LinkedHashSet<>();
  private final Set<Runnable> postponed = new LinkedHashSet<>();
  private final Object working = new Object();
  private final ScheduledThreadPoolExecutor thread;

  DiskTasks(Log log) {
    this.log = log;
    thread = new ScheduledThreadPoolExecutor(1, DiskTasks::daemon);
    thread.setRemoveOnCancelPolicy(true);
    thread.setKeepAliveTime(10, TimeUnit.SECONDS);
    thread.allowCoreThreadTimeOut(true);
  }

  // Made on behalf of a game's call, so it must not inherit that game's class loader.
  private static Thread daemon(Runnable work) {
    Thread made = new Thread(work, "parlor-disk");
    made.setDaemon(true);
    made.setContextClassLoader(DiskTasks.class.getClassLoader());
    return made;
  }

  /** Runs a task within a fifth of a second, and once however often it is asked for by then. */
  @SuppressWarnings("FutureReturnValueIgnored") // runDue logs its own failures.
  public void soon(Runnable task) {
    synchronized (due) {
      if (due.isEmpty()) {
        thread.schedule(this::runDue, DELAY_MILLIS, TimeUnit.MILLISECONDS);
      }
      due.add(task);
    }
  }

  /** Runs a task that has failed again in a few seconds, or at the next {@link #flush}. */
  @SuppressWarnings("FutureReturnValueIgnored") // flush logs its own failures.
  public void later(Runnable task) {
    synchronized (due) {
      if (postponed.isEmpty()) {
        thread.schedule(this::flush, RETRY_MILLIS, TimeUnit.MILLISECONDS);
      }
      postponed.add(task);
    }
  }

  /** Runs a task at an interval, until the result is cancelled. */
  public Future<?> every(long millis, Runnable task) {
    return thread.scheduleWithFixedDelay(() -> run(task), millis, millis, TimeUnit.MILLISECONDS);
  }

  /** Runs all that is waiting, on this thread. */
  public void flush() {
    synchronized (due) {
      due.addAll(postponed);
      postponed.clear();
    }
    runDue();
  }

  private void runDue() {
    synchronized (working) {
      List<Runnable> batch;
      synchronized (due) {
        batch = new ArrayList<>(due);
        due.clear();
      }
      batch.forEach(this::run);
    }
  }

  private void run(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException e) {
      log.error("Disk work failed", e);
    }
  }
}
