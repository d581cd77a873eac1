package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.api.Step;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.match.Turn;
import dev.parlor.app.play.TurnBoard;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A grid view, as the playback of turns uses it, with the message that stands under it. */
final class TerminalTurnBoard<S> implements TurnBoard<S> {
  /** A computer that thinks for less than this is only taking its turn. */
  private static final Duration NOTICEABLE = Duration.ofSeconds(1);

  private final GridView<S> view;
  private final EventLoop.TaskGroup tasks;
  private final Runnable clearMessage;
  private EventLoop.@Nullable LoopJob thinking;
  private long thinkingSince;
  private Runnable whenStopped = () -> {};
  private boolean showsOwnMove;

  /** The message is cleared before each state, so that what the view says about it stays. */
  TerminalTurnBoard(GridView<S> view, EventLoop.TaskGroup tasks, Runnable clearMessage) {
    this.view = view;
    this.tasks = tasks;
    this.clearMessage = clearMessage;
  }

  /** Returns whether the last step was the player's, which needs no words. */
  boolean showsOwnMove() {
    return showsOwnMove;
  }

  @Override
  public void showState(S state) {
    clearMessage.run();
    showsOwnMove = false;
    view.show(state);
  }

  @Override
  public void showStep(S state, Step step) {
    clearMessage.run();
    showsOwnMove = step.isPlayersMove();
    view.show(state, step);
  }

  @Override
  public Duration settleTime() {
    return view.settleTime();
  }

  @Override
  public Ticket after(Duration delay, Runnable action) {
    return tasks.after(delay, action);
  }

  @Override
  public void think(
      Function<Progress, Turn<S>> work,
      Consumer<Turn<S>> done,
      Consumer<InputException> refused,
      Runnable stopped) {
    thinkingSince = System.nanoTime();
    whenStopped = stopped;
    thinking =
        tasks.background(
            work,
            step -> {
              thinking = null;
              done.accept(step);
            },
            refusal -> {
              thinking = null;
              refused.accept(refusal);
            });
  }

  @Override
  public boolean isThinking() {
    return thinking != null;
  }

  /** Returns the work on a step, once it has taken long enough for the player to notice. */
  Optional<EventLoop.LoopJob> slowWork() {
    return Optional.ofNullable(thinking)
        .filter(job -> System.nanoTime() - thinkingSince > NOTICEABLE.toNanos());
  }

  @Override
  public boolean showsThinking() {
    return slowWork().isPresent();
  }

  /** Stops the thinking at the player's wish. */
  void stop() {
    abandonThinking();
    whenStopped.run();
  }

  @Override
  public void abandonThinking() {
    if (thinking != null) {
      thinking.cancel();
      thinking = null;
    }
  }
}
