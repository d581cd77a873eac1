package dev.parlor.app.match;

import java.util.function.LongSupplier;

/** A stopwatch on a monotonic source, so that setting the system's time changes nothing. */
final class MatchClock {
  /** A machine that slept shows as a gap between readings, of which a running match has many. */
  private static final long LONGEST_GAP_NANOS = 60_000_000_000L;

  private final LongSupplier source;
  private long nanos;
  private long lastReading;
  private boolean running;

  MatchClock(LongSupplier source, long millis) {
    this.source = source;
    nanos = millis * 1_000_000;
  }

  long millis() {
    long now = source.getAsLong();
    if (running && now - lastReading < LONGEST_GAP_NANOS) {
      nanos += now - lastReading;
    }
    lastReading = now;
    return nanos / 1_000_000;
  }

  void run(boolean on) {
    millis();
    running = on;
  }

  /** Stops at a reading just taken, so that the end shows the time that the journal has. */
  void stopAt(long millis) {
    running = false;
    nanos = millis * 1_000_000;
  }

  boolean isRunning() {
    return running;
  }
}
