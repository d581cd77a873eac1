package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.play.JobProgress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The one thread on which the screens and the game's view run, with its timers and background work.
 * Only {@link #post} may be called from another thread.
 */
final class EventLoop {
  private final BlockingQueue<Runnable> posted = new LinkedBlockingQueue<>();
  private final List<LoopTimer> timers = new ArrayList<>();
  private final Deque<Runnable> soon = new ArrayDeque<>();

  void post(Runnable action) {
    posted.add(action);
  }

  /** Waits for the next action that was posted or whose time has come. */
  Runnable take() throws InterruptedException {
    if (!soon.isEmpty()) {
      return soon.remove();
    }
    LoopTimer first =
        timers.stream().min(Comparator.comparingLong(timer -> timer.due)).orElse(null);
    if (first == null) {
      return posted.take();
    }
    Runnable action = posted.poll(first.due - System.nanoTime(), TimeUnit.NANOSECONDS);
    return action == null ? first::ring : action;
  }

  /** Returns whether more input is waiting, so that drawing can wait until it is handled. */
  boolean isBehind() {
    return !posted.isEmpty() || !soon.isEmpty();
  }

  /** Returns a group of timers and work that pause together and end together. */
  TaskGroup newGroup() {
    return new TaskGroup();
  }

  /** Timers and background work with one owner, such as a screen. */
  final class TaskGroup {
    private final Set<LoopJob> jobs = new HashSet<>();
    private final List<LoopTimer> held = new ArrayList<>();
    private boolean paused;
    private boolean closed;

    /** Runs an action once the present one has returned, and before any further input. */
    void soon(Runnable action) {
      soon.add(
          () -> {
            if (!closed) {
              action.run();
            }
          });
    }

    Ticket after(Duration delay, Runnable action) {
      return start(new LoopTimer(this, delay.toNanos(), false, action));
    }

    Ticket every(Duration interval, Runnable action) {
      return start(new LoopTimer(this, Math.max(1_000_000, interval.toNanos()), true, action));
    }

    private LoopTimer start(LoopTimer timer) {
      timer.due = System.nanoTime() + timer.interval;
      if (!closed) {
        (paused ? held : timers).add(timer);
      }
      return timer;
    }

    /** Works on a thread of its own. A refusal goes to its consumer, and a fault ends the loop. */
    <T> LoopJob background(
        Function<Progress, T> work, Consumer<T> done, Consumer<InputException> refused) {
      LoopJob job = new LoopJob();
      Runnable run =
          () -> {
            Runnable outcome = outcome(() -> work.apply(job), done, refused);
            post(
                () -> {
                  if (jobs.remove(job) && !job.isCancelled()) {
                    outcome.run();
                  }
                });
          };
      if (!closed) {
        jobs.add(job);
        Thread thread = new Thread(run, "parlor-job");
        thread.setDaemon(true);
        thread.start();
      }
      return job;
    }

    /** Holds the timers back, or lets each start its interval again. */
    void setPaused(boolean pause) {
      paused = pause;
      List<LoopTimer> own = new ArrayList<>(pause ? timers : held);
      own.removeIf(timer -> timer.group != this);
      own.forEach(LoopTimer::cancel);
      own.forEach(this::start);
    }

    void close() {
      closed = true;
      timers.removeIf(timer -> timer.group == this);
      held.clear();
      jobs.forEach(LoopJob::cancel);
    }
  }

  private static <T> Runnable outcome(
      Supplier<T> work, Consumer<T> done, Consumer<InputException> refused) {
    try {
      T result = work.get();
      return () -> done.accept(result);
    } catch (InputException refusal) {
      return () -> refused.accept(refusal);
    } catch (RuntimeException | Error fault) {
      return () -> {
        throw fault;
      };
    }
  }

  /** Background work, which the loop's thread can watch and cancel. */
  static final class LoopJob extends JobProgress {
    /** Returns a sentence on how far the work is, and how to stop it. */
    String status() {
      long percent = Math.round(100 * fraction());
      return FullScreen.TEXTS.get(percent > 0 ? "busy.percent" : "busy", percent);
    }
  }

  private final class LoopTimer implements Ticket {
    final TaskGroup group;
    final long interval;
    final boolean repeats;
    final Runnable action;
    long due;

    LoopTimer(TaskGroup group, long interval, boolean repeats, Runnable action) {
      this.group = group;
      this.interval = interval;
      this.repeats = repeats;
      this.action = action;
    }

    void ring() {
      cancel();
      if (repeats) {
        group.start(this);
      }
      action.run();
    }

    @Override
    public void cancel() {
      timers.remove(this);
      group.held.remove(this);
    }
  }
}
