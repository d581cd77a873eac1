package dev.parlor.app.window.view;

import dev.parlor.api.Progress;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.window.widgets.BackgroundJob;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Timers and background work that wait together and end together. One Swing timer drives them. */
public final class ViewTimers {
  private static final long FRAME_MILLIS = 15;

  private final Consumer<Throwable> failed;
  private final List<Task> tasks = new ArrayList<>();
  private final Set<BackgroundJob> jobs = new HashSet<>();
  private final Timer alarm = new Timer(0, event -> ring());
  private long origin = System.nanoTime();
  private long pausedAt = -1;
  private boolean closed;

  /** Makes timers whose failures go to a consumer. */
  public ViewTimers(Consumer<Throwable> failed) {
    this.failed = failed;
    alarm.setRepeats(false);
    // A timer that coalesces drops a firing that comes while its listener is still running.
    alarm.setCoalesce(false);
  }

  /** Calls back once, after a delay. */
  public Ticket after(Duration delay, Runnable action) {
    return add(
        delay.toMillis(),
        task -> {
          task.cancel();
          action.run();
        });
  }

  /** Calls back at an interval. */
  public Ticket every(Duration interval, Runnable action) {
    return add(Math.max(1, interval.toMillis()), task -> action.run());
  }

  /** Calls back on each frame with the share of the time that has passed, and last with 1. */
  public Ticket animate(Duration length, DoubleConsumer frame) {
    long start = now();
    double millis = Math.max(1, length.toMillis());
    return add(
        FRAME_MILLIS,
        task -> {
          double share = Math.min(1, (now() - start) / millis);
          if (share == 1) {
            task.cancel();
          }
          frame.accept(share);
        });
  }

  /** Works off the event thread. A result that comes during a pause waits for its end. */
  public <T> Ticket background(Function<Progress, T> work, Consumer<T> done) {
    if (closed) {
      return Ticket.NONE;
    }
    Task delivery = new Task(0, task -> {});
    BackgroundJob job =
        BackgroundJob.start(
            work,
            result -> delivery.deliver(() -> done.accept(result)),
            failure -> delivery.deliver(() -> failed.accept(failure)));
    delivery.job = job;
    jobs.add(job);
    return delivery;
  }

  /** Stops or restarts time for everything that is waiting. */
  public void setPaused(boolean paused) {
    if (paused && pausedAt < 0) {
      pausedAt = now();
    } else if (!paused && pausedAt >= 0) {
      origin = System.nanoTime() - TimeUnit.MILLISECONDS.toNanos(pausedAt);
      pausedAt = -1;
    }
    arm();
  }

  /** Ends everything, and whatever is asked for later. */
  public void close() {
    closed = true;
    jobs.forEach(BackgroundJob::cancel);
    jobs.clear();
    tasks.clear();
    alarm.stop();
  }

  private long now() {
    return pausedAt >= 0 ? pausedAt : TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - origin);
  }

  private Task add(long interval, Consumer<Task> action) {
    Task task = new Task(interval, action);
    if (!closed) {
      tasks.add(task);
      arm();
    }
    return task;
  }

  private void arm() {
    alarm.stop();
    if (pausedAt < 0 && !tasks.isEmpty()) {
      long first = Long.MAX_VALUE;
      for (Task task : tasks) {
        first = Math.min(first, task.due);
      }
      alarm.setInitialDelay((int) Math.max(0, Math.min(Integer.MAX_VALUE, first - now())));
      alarm.start();
    }
  }

  private void ring() {
    long now = now();
    for (Task task : List.copyOf(tasks)) {
      if (task.due <= now && !task.cancelled && !closed && pausedAt < 0) {
        task.due = now + task.interval;
        try {
          task.action.accept(task);
        } catch (Throwable failure) {
          task.cancel();
          failed.accept(failure);
        }
      }
    }
    arm();
  }

  private final class Task implements Ticket {
    final long interval;
    final Consumer<Task> action;
    long due;
    boolean cancelled;
    @Nullable BackgroundJob job;

    Task(long interval, Consumer<Task> action) {
      this.interval = interval;
      this.action = action;
      due = now() + interval;
    }

    void deliver(Runnable outcome) {
      jobs.remove(job);
      after(
          Duration.ZERO,
          () -> {
            if (!cancelled) {
              outcome.run();
            }
          });
    }

    @Override
    public void cancel() {
      cancelled = true;
      tasks.remove(this);
      if (job != null) {
        job.cancel();
        jobs.remove(job);
      }
    }
  }
}
