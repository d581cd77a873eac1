package dev.parlor.app.play;

import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.api.Step;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.match.Turn;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What a {@link TurnPlayback} needs from a front end: a board, its timers, and a thread to think
 * on. Every call, and every call back, is on the front end's own thread.
 */
public interface TurnBoard<S> {
  void showState(S state);

  void showStep(S state, Step step);

  /** Returns how long the last step needs to be seen. */
  Duration settleTime();

  Ticket after(Duration delay, Runnable action);

  /**
   * Works out a step on another thread. A fault of the game's is the front end's to handle.
   *
   * @param stopped runs if the player stops the work
   */
  void think(
      Function<Progress, Turn<S>> work,
      Consumer<Turn<S>> done,
      Consumer<InputException> refused,
      Runnable stopped);

  boolean isThinking();

  /** Returns whether the thinking has taken so long that the player is told of it. */
  boolean showsThinking();

  /** Ends the thinking, with no call back. */
  void abandonThinking();
}
