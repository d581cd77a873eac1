package dev.parlor.app.window.playpage;

import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.api.Step;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.match.Turn;
import dev.parlor.app.play.TurnBoard;
import dev.parlor.app.window.view.GuardedView;
import dev.parlor.app.window.widgets.BusyStrip;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The play page's board, as the playback of turns uses it.
 *
 * @param thinking a strip of its own, so that no other work in the window can cancel a turn
 */
record WindowTurnBoard<S>(GuardedView<S> board, BusyStrip thinking) implements TurnBoard<S> {
  @Override
  public void showState(S state) {
    board.showState(state);
  }

  @Override
  public void showStep(S state, Step step) {
    board.showStep(state, step);
  }

  @Override
  public Duration settleTime() {
    return board.settleTime();
  }

  @Override
  public Ticket after(Duration delay, Runnable action) {
    return board.timers().after(delay, action);
  }

  @Override
  public void think(
      Function<Progress, Turn<S>> work,
      Consumer<Turn<S>> done,
      Consumer<InputException> refused,
      Runnable stopped) {
    thinking.run(
        PlayPage.TEXTS.get("working"),
        work,
        step -> board.guard(() -> done.accept(step)),
        failure -> {
          if (failure instanceof InputException refusal) {
            board.guard(() -> refused.accept(refusal));
          } else {
            board.fail(failure);
          }
        },
        () -> board.guard(stopped));
  }

  @Override
  public boolean isThinking() {
    return thinking.isBusy();
  }

  @Override
  public boolean showsThinking() {
    return thinking.isVisible();
  }

  @Override
  public void abandonThinking() {
    thinking.abandon();
  }
}
