package dev.parlor.app.cli;

import dev.parlor.api.CardGame;
import dev.parlor.api.CharGrid;
import dev.parlor.api.Coach;
import dev.parlor.api.Effort;
import dev.parlor.api.InputException;
import dev.parlor.api.Outlook;
import dev.parlor.api.Progress;
import dev.parlor.app.match.Coaches;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.terminal.ProgressLine;
import dev.parlor.app.terminal.StandardStreams;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Solves deals on several threads, and prints each answer as soon as all before it are out. */
final class SolverPool<S> {
  /** How far the others may run ahead of one slow deal. */
  private static final int MOST_WAITING = 20_000;

  private static final long FLUSH_NANOS = 20_000_000;

  private final ThreadLocal<Coach<S>> coaches;
  private final StandardStreams streams;
  private final ProgressLine progress;
  private final ExecutorService workers;
  private final Semaphore room = new Semaphore(MOST_WAITING);
  private final Map<Integer, String> waiting = new HashMap<>();
  private int added;
  private int printed;
  private volatile long flushedAt = System.nanoTime();
  private volatile boolean stopped;
  private volatile @Nullable Throwable failure;

  SolverPool(CardGame<S> game, int threads, StandardStreams streams) {
    if (Coaches.of(game).filter(Coach::givesOutlook).isEmpty()) {
      throw new InputException(CommandContext.TEXTS.get("solve.none", game.info().name()));
    }
    coaches = ThreadLocal.withInitial(() -> Coaches.of(game).orElseThrow());
    this.streams = streams;
    progress = streams.progress();
    workers = Executors.newFixedThreadPool(threads);
  }

  /** Queues a deal. Returns false once there is no point in more. */
  boolean add(MatchSetup<S> deal) throws InterruptedException {
    while (!room.tryAcquire(1, TimeUnit.SECONDS)) {
      if (stopped) {
        return false;
      }
    }
    int index;
    synchronized (this) {
      index = added++;
    }
    workers.execute(() -> work(index, deal));
    return !stopped;
  }

  private void work(int index, MatchSetup<S> deal) {
    try {
      checkWanted();
      print(index, answer(deal));
    } catch (CancellationException e) {
      stopped = true;
    } catch (RuntimeException | Error e) {
      failure = e;
      stopped = true;
    }
  }

  /** Also lets out the answers that came before a slow deal. */
  private void checkWanted() {
    if (System.nanoTime() - flushedAt > FLUSH_NANOS) {
      flush();
    }
    if (stopped) {
      throw new CancellationException();
    }
  }

  private String answer(MatchSetup<S> deal) {
    Progress wanted = this::checkWanted;
    Outlook outlook;
    try {
      outlook =
          coaches
              .get()
              .outlook(deal.opening(wanted).completed(wanted).after(), Effort.THOROUGH, wanted);
    } catch (OutOfMemoryError e) {
      coaches.remove();
      outlook = Outlook.unknown();
    }
    StringBuilder line =
        new StringBuilder(outlook.isWinnable() ? "win" : outlook.isLost() ? "loss" : "unknown");
    for (String move : outlook.line()) {
      line.append('\t').append(CharGrid.printable(move));
    }
    return line.toString();
  }

  private synchronized void print(int index, String answer) {
    waiting.put(index, answer);
    while (waiting.containsKey(printed)) {
      progress.close();
      streams.out().append(waiting.remove(printed++)).append('\n');
      room.release();
    }
    // Checking flushes, which takes as long as an easy deal. So it waits while answers pour in.
    if (printed == added || System.nanoTime() - flushedAt > FLUSH_NANOS) {
      flush();
    }
    if (progress.isDue()) {
      showProgress();
    }
  }

  private synchronized void flush() {
    flushedAt = System.nanoTime();
    if (streams.out().checkError()) {
      stopped = true;
    }
  }

  private synchronized void showProgress() {
    progress.show(CommandContext.TEXTS.get("solve.progress", printed + waiting.size(), added));
  }

  /** Waits for every answer, and throws what a solver threw. */
  void finish() throws InterruptedException {
    workers.shutdown();
    while (!workers.awaitTermination(300, TimeUnit.MILLISECONDS)) {
      flush();
      showProgress();
    }
    flush();
    progress.close();
    Throwable thrown = failure;
    if (thrown != null) {
      throw thrown instanceof RuntimeException e ? e : new IllegalStateException(thrown);
    }
  }
}
