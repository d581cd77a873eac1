package dev.parlor.api.view;

/**
 * A timer, an animation or background work that a {@link Host} is running.
 *
 * @since 1.0
 */
@FunctionalInterface
public interface Ticket {
  /** A ticket for nothing, to start a field with. */
  Ticket NONE = () -> {};

  /** Stops it, with no further call back. It does no harm once it has ended. */
  void cancel();
}
