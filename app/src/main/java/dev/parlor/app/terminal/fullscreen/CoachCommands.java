package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.Hint;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.Texts;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.play.MatchController;
import dev.parlor.app.play.TurnPlayback;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Asks the coach in the background, and shows its answers on the board and in the message line. */
final class CoachCommands<S> {
  private static final Texts TEXTS = FullScreen.TEXTS;

  private final ScreenNavigator navigator;
  private final MatchController<S> controller;
  private final GridView<S> view;
  private final TurnPlayback<S> turns;
  private final EventLoop.TaskGroup tasks;
  private final Consumer<String> say;
  private EventLoop.@Nullable LoopJob asking;
  private Ticket noticing = Ticket.NONE;

  /** The move that "Show me the way" is pointing at, which the next such command plays. */
  private Optional<String> wayMove = Optional.empty();

  CoachCommands(
      ScreenNavigator navigator,
      MatchController<S> controller,
      GridView<S> view,
      TurnPlayback<S> turns,
      EventLoop.TaskGroup tasks,
      Consumer<String> say) {
    this.navigator = navigator;
    this.controller = controller;
    this.view = view;
    this.turns = turns;
    this.tasks = tasks;
    this.say = say;
  }

  /** Returns the question that the player is waiting on. */
  Optional<EventLoop.LoopJob> asking() {
    return Optional.ofNullable(asking);
  }

  /** Drops every question, as the position has changed or the player has lost interest. */
  void cancel() {
    asking().ifPresent(Ticket::cancel);
    asking = null;
    noticing.cancel();
    wayMove = Optional.empty();
  }

  private <T> void ask(Function<Progress, T> question, Consumer<T> answer) {
    turns.afterTurn(() -> askNow(question, answer));
  }

  private <T> void askNow(Function<Progress, T> question, Consumer<T> answer) {
    cancel();
    asking =
        tasks.background(
            question,
            result -> {
              asking = null;
              answer.accept(result);
            },
            refusal -> {
              asking = null;
              say.accept(String.valueOf(refusal.getMessage()));
            });
  }

  void hint() {
    ask(controller.coach()::hint, hint -> show(hint, hint.peeked() ? "hint.peeked" : "hint"));
  }

  private void show(Hint hint, String textKey) {
    view.showHint(hint);
    say.accept(hint.move().isPresent() ? TEXTS.get(textKey, hint.reason()) : hint.reason());
  }

  /** Shows the next move of a winning line, or plays the one that is shown and goes on. */
  void showTheWay() {
    wayMove.ifPresent(turns::follow);
    if (!controller.match().status().isEnded()) {
      ask(
          controller.coach()::nextWinningMove,
          hint -> {
            show(hint, "hint.way");
            wayMove = hint.move();
          });
    }
  }

  void findLosingMove() {
    ask(
        controller.coach()::losingMove,
        loss -> {
          if (loss.step().isEmpty() || !controller.match().canUndo()) {
            say.accept(loss.sentence());
            return;
          }
          navigator.ask(
              TerminalCommand.WHERE_LOST.label(),
              loss.sentence(),
              TEXTS.get("lost.back"),
              () -> {
                turns.changePlace(() -> controller.undoTo(loss.step().get()), "");
                loss.better().ifPresent(hint -> show(hint, "hint"));
              });
        });
  }

  /** Looks for what the coach says unasked: a dead end, or the verdict on a loss. */
  void lookForNotice(Consumer<String> found) {
    noticing.cancel();
    Status status = controller.match().status();
    if (asking == null && (status == Status.PLAYING || status == Status.LOST)) {
      noticing =
          tasks.background(
              controller.coach()::notice, notice -> notice.ifPresent(found), refusal -> {});
    }
  }
}
