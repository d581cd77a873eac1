package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.InputException;
import dev.parlor.api.Step;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.Turn;
import dev.parlor.app.play.MatchController;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Has the steps of a turn worked out in the background and saved, and shows each for as long as the
 * view asks. A step is saved before it is shown, so the showing can be cut short at any time.
 */
final class StepDisplay<S> {
  private static final int MOST_TYPED_AHEAD = 16;

  /** A computer that thinks for less than this is only taking its turn. */
  private static final Duration NOTICEABLE = Duration.ofSeconds(1);

  /** Hears of what the view shows. */
  interface StepListener<S> {
    /** A state is on the board. The words describe a step that the player did not make. */
    void shown(S state, String words);

    /** The board shows the match as it stands, and nothing is due. */
    void settled();

    void refused(InputException why);
  }

  private record PendingStep<S>(S before, Step step, S after) {}

  private final MatchController<S> controller;
  private final Match<S> match;
  private final GridView<S> view;
  private final EventLoop.TaskGroup tasks;
  private final StepListener<S> listener;
  private final Deque<PendingStep<S>> unseen = new ArrayDeque<>();
  private final Deque<Supplier<Turn<S>>> typedAhead = new ArrayDeque<>();
  private EventLoop.@Nullable LoopJob thinking;
  private long thinkingSince;
  private @Nullable Ticket stepInView;

  StepDisplay(
      MatchController<S> controller,
      GridView<S> view,
      EventLoop.TaskGroup tasks,
      StepListener<S> listener) {
    this.controller = controller;
    this.view = view;
    this.tasks = tasks;
    this.listener = listener;
    match = controller.match();
  }

  /** Returns the work on a step, once it has taken long enough for the player to notice. */
  Optional<EventLoop.LoopJob> slowWork() {
    return Optional.ofNullable(thinking)
        .filter(job -> System.nanoTime() - thinkingSince > NOTICEABLE.toNanos());
  }

  boolean isSettled() {
    return !controller.isStepDue() && stepInView == null && unseen.isEmpty();
  }

  /** Makes a move. One made during a brief wait is meant, and one during a long wait is dropped. */
  void play(Supplier<Turn<S>> move) {
    if (!controller.isStepDue()) {
      attempt(move);
    } else if (slowWork().isEmpty() && typedAhead.size() < MOST_TYPED_AHEAD) {
      typedAhead.add(move);
      think();
    }
  }

  private void attempt(Supplier<Turn<S>> move) {
    if (match.status().isEnded()) {
      return;
    }
    try {
      Turn<S> turn = move.get();
      if (!unseen.isEmpty()) {
        unseen.clear();
        view.show(turn.before());
      }
      endStepInView();
      show(turn);
    } catch (InputException refusal) {
      listener.refused(refusal);
    }
  }

  /** Shows the match as it stands, as at the start or after an undo. */
  void jump() {
    stopThinking();
    unseen.clear();
    endStepInView();
    listener.shown(match.state(), "");
    view.show(match.state());
    if (controller.isStepDue()) {
      waitUntilSeen();
    }
    carryOn();
  }

  /** Shows at once whatever has been made but not seen. */
  void catchUp() {
    if (!unseen.isEmpty()) {
      jump();
    }
  }

  /** Stops a slow step. It returns false if the step is still due, until the next {@link #jump}. */
  boolean stop() {
    stopThinking();
    boolean takenBack = controller.stopTurn();
    if (takenBack) {
      jump();
    }
    return takenBack;
  }

  private void stopThinking() {
    if (thinking != null) {
      thinking.cancel();
      thinking = null;
    }
    typedAhead.clear();
  }

  private void think() {
    if (thinking == null && controller.isStepDue()) {
      thinkingSince = System.nanoTime();
      thinking = tasks.background(controller::workOutStep, this::stepFound, this::stepRefused);
    }
  }

  private void stepFound(Turn<S> step) {
    thinking = null;
    show(controller.commit(step));
    while (!controller.isStepDue() && !typedAhead.isEmpty()) {
      attempt(typedAhead.remove());
    }
  }

  private void stepRefused(InputException refusal) {
    stopThinking();
    controller.refuseTurn();
    if (!controller.isStepDue()) {
      jump();
    }
    listener.refused(refusal);
  }

  private void show(Turn<S> turn) {
    for (int i = 0; i < turn.steps().size(); i++) {
      S before = i == 0 ? turn.before() : turn.states().get(i - 1);
      unseen.add(new PendingStep<>(before, turn.steps().get(i), turn.states().get(i)));
    }
    carryOn();
  }

  private void carryOn() {
    think();
    while (stepInView == null && !unseen.isEmpty()) {
      PendingStep<S> next = unseen.remove();
      boolean told = !next.step().isDeal() && !next.step().isPlayersMove();
      listener.shown(
          next.after(), told ? match.game().describe(next.before(), next.step().text()) : "");
      // What the view says while it is shown the step takes the place of those words.
      view.show(next.after(), next.step());
      waitUntilSeen();
    }
    if (isSettled()) {
      listener.settled();
    }
  }

  private void waitUntilSeen() {
    Duration wait = view.settleTime();
    if (!wait.isZero()) {
      stepInView =
          tasks.after(
              wait,
              () -> {
                stepInView = null;
                carryOn();
              });
    }
  }

  private void endStepInView() {
    if (stepInView != null) {
      stepInView.cancel();
      stepInView = null;
    }
  }
}
