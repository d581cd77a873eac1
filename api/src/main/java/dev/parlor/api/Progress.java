package dev.parlor.api;

import java.util.concurrent.CancellationException;

/**
 * Lets long work say how far it is, and be stopped. Both calls are cheap and safe on any thread.
 *
 * @since 1.0
 */
public interface Progress {
  /** For work that nobody watches or cancels. */
  Progress NONE = () -> {};

  /**
   * Returns unless the work is no longer wanted. Call it every few milliseconds.
   *
   * @throws CancellationException which the work must let pass
   */
  void checkCancelled();

  /** Says what share of the work is done, from 0 to 1. */
  default void report(double fraction) {}
}
