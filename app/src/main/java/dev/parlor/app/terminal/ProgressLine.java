package dev.parlor.app.terminal;

import dev.parlor.api.Progress;
import java.io.PrintWriter;

/** A line on a terminal that shows how far long work is. It appears only once work is slow. */
public final class ProgressLine implements Progress, AutoCloseable {
  private static final long INTERVAL_NANOS = 250_000_000;
  private static final int BAR = 30;

  private final PrintWriter terminal;
  private long shownAt = System.nanoTime();
  private int width;

  public ProgressLine(PrintWriter terminal) {
    this.terminal = terminal;
  }

  /** Ctrl+C cancels, by ending the process. */
  @Override
  public void checkCancelled() {}

  @Override
  public synchronized void report(double fraction) {
    if (isDue()) {
      int percent = (int) Math.round(100 * Math.max(0, Math.min(1, fraction)));
      int filled = percent * BAR / 100;
      show("█".repeat(filled) + "░".repeat(BAR - filled) + " " + percent + "%");
    }
  }

  /** Returns whether a line would be shown now, and so is worth making. */
  public synchronized boolean isDue() {
    return System.nanoTime() - shownAt >= INTERVAL_NANOS;
  }

  public synchronized void show(String line) {
    if (isDue()) {
      terminal.append('\r').append(line).append(" ".repeat(Math.max(0, width - line.length())));
      terminal.flush();
      width = line.length();
      shownAt = System.nanoTime();
    }
  }

  @Override
  public void close() {
    wipe();
  }

  /** Wipes the line, as before other output. It may be shown again. */
  public synchronized void wipe() {
    if (width > 0) {
      terminal.append('\r').append(" ".repeat(width)).append('\r').flush();
      width = 0;
    }
  }
}
