package dev.parlor.app.window.playpage;

import dev.parlor.api.History;
import dev.parlor.api.InputException;
import dev.parlor.api.Step;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.Turn;
import dev.parlor.app.window.view.GuardedView;
import dev.parlor.app.window.widgets.BusyStrip;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Makes the player's moves, and shows their steps one by one. A whole turn is in the journal before
 * its first step is shown, so showing can be cut short at any time, and input never waits for it.
 */
final class TurnPlayback<S> {
  private static final int MOST_TYPED_AHEAD = 16;

  /** Hears of what the board shows. */
  interface Listener<S> {
    /** A state is on the board. The words are for a screen reader, and may be empty. */
    void shown(S state, String words);

    /** The board has caught up with the match, and its last step has had time to be seen. */
    void settled();

    void refused(String move, InputException why);
  }

  private record Frame<S>(S before, Step step, S after) {}

  private final Match<S> match;
  private final GuardedView<S> board;
  private final BusyStrip busy;
  private final Listener<S> listener;
  private final Deque<Frame<S>> unseen = new ArrayDeque<>();
  private final Deque<String> typedAhead = new ArrayDeque<>();
  private Ticket next = Ticket.NONE;
  private Ticket work = Ticket.NONE;
  private boolean working;
  private boolean drawing;
  private boolean settled;

  TurnPlayback(Match<S> match, GuardedView<S> board, BusyStrip busy, Listener<S> listener) {
    this.match = match;
    this.board = board;
    this.busy = busy;
    this.listener = listener;
  }

  /** Shows a new match being dealt, or a resumed one as it stands. */
  void begin() {
    if (match.played() > 0 || match.canRedo()) {
      jump("");
    } else {
      History<S> history = match.history();
      draw(() -> board.showState(history.states().get(0)));
      listener.shown(history.states().get(0), "");
      show(history.states().get(0), history.steps(), history.states().stream().skip(1).toList());
    }
  }

  boolean isSettled() {
    return settled && !working;
  }

  /** Plays a move that the player chose. */
  void submit(String move) {
    if (working || drawing) {
      // A click during a brief deal is meant. One during a long wait would be played blind.
      if (typedAhead.size() < MOST_TYPED_AHEAD && !busy.isVisible()) {
        typedAhead.add(move);
        board.timers().after(Duration.ZERO, this::takeTypedAhead);
      }
    } else {
      attempt(move, () -> match.turn(move, board.host().preferences()));
    }
  }

  /** Plays one move of a line, with none made for the player after it. */
  void follow(String move) {
    attempt(move, () -> match.turn(move));
  }

  /** Plays the rest of a decided game, and returns whether it was one. */
  boolean finish() {
    Optional<Turn<S>> rest = match.finish();
    rest.ifPresent(turn -> attempt("", () -> turn));
    return rest.isPresent();
  }

  /** Changes the match's place in its history, and shows the result at once. */
  void travel(Runnable change, String words) {
    stopWorking();
    change.run();
    jump(words);
  }

  /** Drops a turn that is still being worked out. */
  void stopWorking() {
    work.cancel();
    working = false;
    typedAhead.clear();
  }

  private void attempt(String move, Supplier<Turn<S>> plan) {
    // One key too many must not wipe the result off the status line.
    if (match.status().isEnded()) {
      catchUp();
      return;
    }
    try {
      Turn<S> turn = plan.get();
      if (turn.isComplete()) {
        commit(turn);
      } else {
        complete(move, turn);
      }
    } catch (InputException refusal) {
      catchUp();
      listener.refused(move, refusal);
    }
  }

  private void complete(String move, Turn<S> turn) {
    work =
        busy.run(
            PlayPage.TEXTS.get("working"),
            turn::completed,
            whole -> {
              working = false;
              board.guard(() -> attempt(move, () -> whole));
              board.guard(this::takeTypedAhead);
            },
            failure -> {
              giveUp();
              if (failure instanceof InputException refusal) {
                listener.refused(move, refusal);
              } else {
                board.fail(failure);
              }
            },
            this::giveUp);
    working = true;
  }

  private void giveUp() {
    working = false;
    typedAhead.clear();
    board.guard(() -> jump(""));
  }

  private void takeTypedAhead() {
    while (!working && !typedAhead.isEmpty() && !match.status().isEnded()) {
      submit(typedAhead.remove());
    }
  }

  private void commit(Turn<S> turn) {
    catchUp();
    if (!match.commit(turn)) {
      throw new InputException(PlayPage.TEXTS.get("closed"));
    }
    show(turn.before(), turn.steps(), turn.states());
  }

  private void show(S start, List<Step> steps, List<S> states) {
    for (int i = 0; i < steps.size(); i++) {
      unseen.add(new Frame<>(i == 0 ? start : states.get(i - 1), steps.get(i), states.get(i)));
    }
    settled = false;
    showNext();
  }

  private void showNext() {
    next.cancel();
    while (!unseen.isEmpty()) {
      Frame<S> frame = unseen.remove();
      draw(() -> board.showStep(frame.after(), frame.step()));
      Step step = frame.step();
      listener.shown(
          frame.after(), step.isDeal() ? "" : match.game().describe(frame.before(), step.text()));
      Duration wait = board.settleTime();
      if (!wait.isZero()) {
        next = board.timers().after(wait, this::showNext);
        return;
      }
    }
    settled = true;
    listener.settled();
  }

  /** Skips any steps that are still to be shown. */
  void catchUp() {
    if (!unseen.isEmpty()) {
      jump("");
    }
  }

  private void jump(String words) {
    unseen.clear();
    draw(() -> board.showState(match.state()));
    listener.shown(match.state(), words);
    showNext();
  }

  /** A view may submit a move while it is being shown a state. That move waits its turn. */
  private void draw(Runnable showing) {
    drawing = true;
    showing.run();
    drawing = false;
  }
}
