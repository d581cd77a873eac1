package dev.parlor.api.grid;

import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.api.Tally;
import dev.parlor.api.view.Sound;
import dev.parlor.api.view.Ticket;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What the shell does for a {@link GridView}. Only the shell implements it. Call it on the thread
 * that calls the view, where it also calls back. Its timers end with the view.
 *
 * @since 1.1
 */
public interface GridHost {

  /**
   * Plays a move. Once it is in the journal the view is shown the new state, which may be after
   * this returns. If it is refused, the status line says why.
   */
  void submit(String move);

  /** Returns whether moves are taken. In a replay they are not. */
  boolean isLive();

  /**
   * Returns whether the player has just picked the game in the lobby and has made no move, so that
   * a title screen is welcome. It is false after {@link #again} and {@link #start}.
   */
  boolean isFromLobby();

  /**
   * Starts a new match with the same options, in a new view. The shell may ask the player first.
   */
  void again();

  /** Starts a new match with a preset's options, in a new view. The shell may ask first. */
  void start(Preset preset);

  /** Goes to the lobby. An open match is kept. */
  void leave();

  /** Returns the time played and the notes made. */
  Tally tally();

  /**
   * Adds one to a count in the {@link Tally}, in the journal and outside undo.
   *
   * @param note a short word in lower case
   */
  void note(String note);

  /** Marks the match as played with help, so that it sets no record. */
  void markHelped();

  /** Shows a sentence in the status line, and tells a screen reader. */
  void say(String sentence);

  /** Tells the window's screen reader only. The shell announces every move by itself. */
  void announce(String sentence);

  /** Plays a sound in the window. The terminal is silent. */
  void play(Sound sound);

  /** Returns whether the player has turned animation off. */
  boolean reducesMotion();

  /** Returns the player's values of the game's preferences. They may change between two draws. */
  Options preferences();

  /** Changes and keeps a preference. */
  void setPreference(String key, String value);

  /** Calls back once, after a delay. */
  Ticket after(Duration delay, Runnable action);

  /** Calls back at an interval. */
  Ticket every(Duration interval, Runnable action);

  /** Does slow work on another thread, then hands over its result unless it was cancelled. */
  <T> Ticket background(Function<Progress, T> work, Consumer<T> done);
}
