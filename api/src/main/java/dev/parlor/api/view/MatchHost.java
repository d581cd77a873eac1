package dev.parlor.api.view;

import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Tally;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What the shell does for a view of either kind: the part that {@link Host} and {@code GridHost}
 * share. It needs no AWT, so code that takes one can serve a game's drawn view and its grid view.
 * Only the shell implements it. Call it on the thread that calls the view.
 *
 * @since 1.1
 */
public interface MatchHost {

  /**
   * Plays a move. Once it is in the journal the view is shown the new state, which may be after
   * this returns. If it is refused, the status line says why.
   */
  void submit(String move);

  /** Returns whether moves are taken. In a replay they are not. */
  boolean isLive();

  /**
   * Starts a new match with the same options, in a new view. The shell may ask the player first.
   */
  void again();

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

  /**
   * Shows a sentence in the status line, and tells a screen reader. Said while the view is being
   * shown a step, it takes the place of the game's message and the step's description, so that they
   * do not run ahead of an animation.
   */
  void say(String sentence);

  /** Tells the window's screen reader only. The shell announces every move by itself. */
  void announce(String sentence);

  /** Plays a sound in the window. The terminal is silent. */
  void play(Sound sound);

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

  /**
   * Returns whether the player has hidden the clock, so that a view should show none of its own.
   */
  default boolean hidesClock() {
    return false;
  }
}
