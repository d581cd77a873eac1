package dev.parlor.api.grid;

import dev.parlor.api.Preset;
import dev.parlor.api.view.MatchHost;

/**
 * What the shell does for a {@link GridView}. Only the shell implements it. Call it on the thread
 * that calls the view, where it also calls back. Its timers end with the view.
 *
 * @since 1.1
 */
public interface GridHost extends MatchHost {

  /**
   * Returns whether the player has just picked the game in the lobby and has made no move, so that
   * a title screen is welcome. It is false after {@link #again} and {@link #start}.
   */
  boolean isFromLobby();

  /** Starts a new match with a preset's options, in a new view. The shell may ask first. */
  void start(Preset preset);

  /** Goes to the lobby. An open match is kept. */
  void leave();

  /** Returns whether the player has turned animation off. */
  boolean reducesMotion();
}
