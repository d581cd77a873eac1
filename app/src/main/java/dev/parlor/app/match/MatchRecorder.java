package dev.parlor.app.match;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/** Where a match's events and result go. A write that fails is a warning, and never throws. */
interface MatchRecorder {
  /** Keeps nothing, for a match that must touch no file. */
  MatchRecorder NONE = new MatchRecorder() {};

  /** Returns whether every event so far is on file. */
  default boolean isCurrent(MatchTimeline<?> timeline) {
    return false;
  }

  /** Writes the events that are not yet on file. */
  default void writeNewEvents(MatchTimeline<?> timeline) {}

  /** Writes a change of state, counts an ending, and files the journal as open or past. */
  default <S> void saveState(MatchTimeline<S> timeline) {}

  /** Writes the whole journal again, after events were taken out of it. */
  default void rewrite(MatchTimeline<?> timeline) {}

  /** Runs a task at an interval on the thread for disk work, until it is cancelled. */
  default Future<?> every(long millis, Runnable task) {
    return new CompletableFuture<>();
  }

  default void close(MatchTimeline<?> timeline) {}
}
