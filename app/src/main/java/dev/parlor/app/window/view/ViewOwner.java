package dev.parlor.app.window.view;

import dev.parlor.api.Tally;

/**
 * The part of a {@link Host} that depends on where a board is shown. The defaults suit a replay.
 */
public interface ViewOwner {
  default void submit(String move) {}

  default boolean isLive() {
    return false;
  }

  default void again() {}

  default void note(String note) {}

  default void markHelped() {}

  Tally tally();

  /** Shows a sentence near the board. */
  void say(String sentence);

  /** Learns that the game's code has thrown. The board is closed by then. */
  void failed(Throwable failure);
}
