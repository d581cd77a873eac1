package dev.parlor.api.view;

import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Tally;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * What the shell does for a view. Only the shell implements it. Call it on the event thread, where
 * it also calls back.
 *
 * <p>Use its timers instead of Swing's: they end with the view, wait during a pause, and turn a
 * failure into an error panel.
 *
 * @since 1.0
 */
public interface Host extends MatchHost {

  /**
   * Plays a move. Once it is in the journal the view is shown the new state, which may be after
   * this returns. If it is refused, the status line says why.
   */
  @Override
  void submit(String move);

  /** Returns whether moves are taken. In a replay they are not. */
  @Override
  boolean isLive();

  /** Starts a new match with the same options. */
  @Override
  void again();

  /** Returns the time played and the notes made. */
  @Override
  Tally tally();

  /**
   * Adds one to a count in the {@link Tally}, in the journal and outside undo. Make a note that
   * belongs with a move before submitting the move.
   *
   * @param note a short word in lower case
   */
  @Override
  void note(String note);

  /** Marks the match as played with help, so that it sets no record. */
  @Override
  void markHelped();

  /**
   * Shows a sentence in the status line, and tells a screen reader. Said while the view is being
   * shown a step, it takes the place of the game's message and the step's description, so that they
   * do not run ahead of an animation.
   */
  @Override
  void say(String sentence);

  /** Tells a screen reader only. The shell announces every move by itself. */
  @Override
  void announce(String sentence);

  /** Plays a sound, unless it is muted or there is no audio device. */
  @Override
  void play(Sound sound);

  /** Returns the present theme. Ask again after {@link GameView#restyle}. */
  Look look();

  /** Returns the player's values of the game's preferences. */
  @Override
  Options preferences();

  /** Changes and keeps a preference, and restyles the view. */
  @Override
  void setPreference(String key, String value);

  /**
   * Calls back on each frame with the share of the time that has passed, and last with exactly 1.
   * Under "Reduce motion" that is the only call, and it is made at once.
   */
  Ticket animate(Duration length, DoubleConsumer frame);

  /** Calls back once, after a delay. */
  @Override
  Ticket after(Duration delay, Runnable action);

  /** Calls back at an interval. */
  @Override
  Ticket every(Duration interval, Runnable action);

  /** Does slow work off the event thread, then hands over its result unless it was cancelled. */
  @Override
  <T> Ticket background(Function<Progress, T> work, Consumer<T> done);
}
