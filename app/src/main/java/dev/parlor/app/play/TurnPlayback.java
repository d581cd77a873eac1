package dev.parlor.app.play;

import dev.parlor.api.History;
import dev.parlor.api.InputException;
import dev.parlor.api.Step;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.Turn;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Passes the player's moves to the controller, has the steps that follow worked out in the
 * background, and shows each in turn. A step is saved before it is shown, so showing can be cut
 * short at any time, and the computer thinks about its next move while the last is still being
 * shown.
 */
public final class TurnPlayback<S> {
  private static final int MOST_TYPED_AHEAD = 16;

  /** What the board is doing. */
  public enum Phase {
    /** The board shows the match as it stands, and it is the player's turn or the end. */
    IDLE,
    /** A deal or a computer's move is due. */
    THINKING,
    /** Every step is made, and some have yet to be seen. */
    SHOWING
  }

  /** Hears of what the board shows. */
  public interface TurnListener<S> {
    /** A state is on the board. The words are for a screen reader, and may be empty. */
    void shown(S state, String words);

    /** The phase has become {@link Phase#IDLE}. */
    void settled();

    void refused(InputException why);

    /** The player has stopped a step that is still due. {@link #setInSight} takes it up again. */
    void stopped();
  }

  private record UnseenStep<S>(S before, Step step, S after) {}

  private final MatchController<S> controller;
  private final Match<S> match;
  private final TurnBoard<S> board;
  private final TurnListener<S> listener;
  private final Deque<UnseenStep<S>> unseen = new ArrayDeque<>();
  private final Deque<Runnable> waiting = new ArrayDeque<>();
  private Phase phase = Phase.SHOWING;
  private @Nullable Ticket stepInView;
  private boolean inSight = true;
  private boolean drawing;

  public TurnPlayback(MatchController<S> controller, TurnBoard<S> board, TurnListener<S> listener) {
    this.controller = controller;
    this.board = board;
    this.listener = listener;
    match = controller.match();
  }

  public Phase phase() {
    return phase;
  }

  /** Returns whether the view is being shown a state at this moment. */
  public boolean isDrawing() {
    return drawing;
  }

  /** Shows a new match being dealt, or a resumed one as it stands. */
  public void begin() {
    if (match.played() > 0 || match.canRedo()) {
      jump("");
    } else {
      History<S> history = match.history();
      draw(() -> board.showState(history.states().get(0)));
      listener.shown(history.states().get(0), "");
      show(history.states().get(0), history.steps(), history.states().stream().skip(1).toList());
    }
  }

  /** Plays a move that the player chose. */
  public void submit(String move) {
    // A click during a brief wait is meant. One during a long wait would be played blind.
    if (!board.showsThinking()) {
      afterTurn(() -> attempt(() -> controller.play(move)));
    }
  }

  /** Plays one move of the coach's line. */
  public void follow(String move) {
    afterTurn(() -> attempt(() -> controller.follow(move)));
  }

  /** Plays the rest of a decided game, or says that it is not decided. */
  public void finish() {
    afterTurn(() -> attempt(controller::finish));
  }

  /** Runs an action once no step is due, with the board showing the match as it stands. */
  public void afterTurn(Runnable action) {
    if (phase != Phase.THINKING && !drawing && waiting.isEmpty()) {
      skipUnseen();
      action.run();
    } else if (waiting.size() < MOST_TYPED_AHEAD) {
      waiting.add(action);
      board.after(Duration.ZERO, this::runWaiting);
      think();
    }
  }

  private void runWaiting() {
    while (phase != Phase.THINKING && !waiting.isEmpty() && !match.status().isEnded()) {
      skipUnseen();
      waiting.remove().run();
    }
    if (match.status().isEnded()) {
      waiting.clear();
    }
  }

  /** Changes the match's place in its history, and shows the result at once. */
  public void changePlace(Runnable change, String words) {
    change.run();
    stopThinking();
    jump(words);
  }

  /** Holds back the showing of steps while nobody can see them. They are still made and saved. */
  public void setInSight(boolean seen) {
    boolean returning = seen && !inSight;
    inSight = seen;
    if (returning && phase != Phase.IDLE) {
      carryOn();
    }
  }

  /** Stops working out a step. It stays due in the match. */
  public void stopThinking() {
    board.abandonThinking();
    waiting.clear();
  }

  private void attempt(Supplier<Turn<S>> move) {
    // One key too many must not wipe the result off the status line.
    if (!match.status().isEnded()) {
      try {
        Turn<S> turn = move.get();
        endStepInView();
        show(turn.before(), turn.steps(), turn.states());
      } catch (InputException refusal) {
        listener.refused(refusal);
      }
    }
  }

  private void think() {
    if (controller.isStepDue() && !board.isThinking()) {
      board.think(controller::workOutStep, this::stepFound, this::stepRefused, this::stepStopped);
    }
  }

  private void stepFound(Turn<S> step) {
    try {
      controller.commit(step);
    } catch (InputException closed) {
      listener.refused(closed);
      return;
    }
    show(step.before(), step.steps(), step.states());
    runWaiting();
  }

  private void stepRefused(InputException refusal) {
    waiting.clear();
    controller.refuseTurn();
    if (!controller.isStepDue()) {
      jump("");
    }
    listener.refused(refusal);
  }

  private void stepStopped() {
    waiting.clear();
    if (controller.stopTurn()) {
      jump("");
    } else {
      listener.stopped();
    }
  }

  private void show(S start, List<Step> steps, List<S> states) {
    for (int i = 0; i < steps.size(); i++) {
      unseen.add(new UnseenStep<>(i == 0 ? start : states.get(i - 1), steps.get(i), states.get(i)));
    }
    carryOn();
  }

  /** Begins the step that is due, shows what can be shown now, and sets the phase. */
  private void carryOn() {
    phase = controller.isStepDue() ? Phase.THINKING : Phase.SHOWING;
    think();
    while (stepInView == null && inSight && !unseen.isEmpty()) {
      showStep(unseen.remove());
    }
    if (phase == Phase.SHOWING && stepInView == null && unseen.isEmpty()) {
      phase = Phase.IDLE;
      listener.settled();
    }
  }

  private void showStep(UnseenStep<S> next) {
    Step step = next.step();
    draw(() -> board.showStep(next.after(), step));
    listener.shown(
        next.after(), step.isDeal() ? "" : match.game().describe(next.before(), step.text()));
    waitUntilSeen();
  }

  private void waitUntilSeen() {
    Duration wait = board.settleTime();
    if (!wait.isZero()) {
      stepInView =
          board.after(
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

  private void skipUnseen() {
    if (!unseen.isEmpty()) {
      jump("");
    }
  }

  private void jump(String words) {
    unseen.clear();
    endStepInView();
    draw(() -> board.showState(match.state()));
    listener.shown(match.state(), words);
    if (controller.isStepDue()) {
      waitUntilSeen();
    }
    carryOn();
  }

  /** A view may submit a move while it is being shown a state. That move waits its turn. */
  private void draw(Runnable showing) {
    drawing = true;
    showing.run();
    drawing = false;
  }
}
