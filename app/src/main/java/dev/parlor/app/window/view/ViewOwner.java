package dev.parlor.app.window.view;

import dev.parlor.api.Preset;
import dev.parlor.api.Tally;
import dev.parlor.api.view.Host;

/**
 * The part of a {@link Host} that depends on where a board is shown. The defaults suit a replay.
 */
public interface ViewOwner {
  default void submit(String move) {}

  default boolean isLive() {
    return false;
  }

  default void again() {}

  /** Starts a match with a preset's options. */
  default void start(Preset preset) {}

  /** Goes to the lobby. */
  default void leave() {}

  /** Returns whether the game was just picked in the lobby, and no move has been made. */
  default boolean isFromLobby() {
    return false;
  }

  default void note(String note) {}

  default void markHelped() {}

  Tally tally();

  /** Shows a sentence near the board. */
  void say(String sentence);

  /** Learns that the game's code has thrown. The board is closed by then. */
  void failed(Throwable failure);
}
