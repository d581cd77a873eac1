package dev.parlor.app.window.playpage;

import dev.parlor.api.Coach;
import dev.parlor.api.Effort;
import dev.parlor.api.History;
import dev.parlor.api.Outlook;
import dev.parlor.api.Progress;
import dev.parlor.api.Texts;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.match.CoachQueries;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.Replay;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.view.GuardedView;
import dev.parlor.app.window.view.ViewTimers;
import dev.parlor.app.window.widgets.MenuCommand;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JButton;

/** Puts a game's coach at the table: hints, dead ends, the light, the way and the lost move. */
final class CoachPresenter<S> {
  private static final Texts TEXTS = PlayPage.TEXTS;
  private static final Duration PACE = Duration.ofMillis(250);

  private final Match<S> match;
  private final CoachQueries<S> adviser;
  private final GuardedView<S> board;
  private final TurnPlayback<S> turns;
  private final PageHost window;
  private final Consumer<String> say;
  private final NoticePanel strip;
  private final WinnableLight light;
  private Ticket watching = Ticket.NONE;
  private Ticket asking = Ticket.NONE;
  private Optional<String> wayMove = Optional.empty();
  private Way way = Way.HIDDEN;

  private enum Way {
    HIDDEN,
    STEPPING,
    PLAYING
  }

  /** The parts of the page that the coach speaks through. */
  record Outlets(Consumer<String> say, NoticePanel strip, WinnableLight light) {}

  CoachPresenter(
      Match<S> match,
      Coach<S> coach,
      GuardedView<S> board,
      TurnPlayback<S> turns,
      PageHost window,
      Outlets out) {
    this.match = match;
    this.board = board;
    this.turns = turns;
    this.window = window;
    adviser = new CoachQueries<>(match.game(), coach);
    say = out.say();
    strip = out.strip();
    light = out.light();
  }

  boolean givesOutlook() {
    return adviser.givesOutlook();
  }

  /** Drops whatever was being worked out for an earlier state. */
  void stateChanged() {
    watching.cancel();
    asking.cancel();
    wayMove = Optional.empty();
  }

  /** Looks at the state that the board has come to rest on. */
  void settled() {
    light.setVisible(isLit());
    if (match.status().isEnded()) {
      way = Way.HIDDEN;
      strip.setVisible(false);
    } else if (way != Way.HIDDEN) {
      findWay();
    } else {
      watch();
    }
  }

  private boolean isLit() {
    return givesOutlook() && window.services().isOn(MenuCommand.LIGHT) && !match.status().isEnded();
  }

  private void watch() {
    History<S> history = match.history();
    watching.cancel();
    if (light.getText().isEmpty()) {
      light.showLooking();
    }
    ViewTimers timers = board.timers();
    watching =
        timers.background(
            progress -> adviser.deadEnd(history, progress),
            deadEnd -> {
              deadEnd.ifPresentOrElse(this::showDeadEnd, () -> strip.setVisible(false));
              if (isLit()) {
                watchOutlook(history.current());
              }
            });
  }

  /** The light keeps its last answer for a moment, so that it does not flicker on every move. */
  private void watchOutlook(S state) {
    Ticket doubt = board.timers().after(PACE, light::showLooking);
    Ticket search =
        board
            .timers()
            .background(
                progress -> adviser.outlook(state, Effort.QUICK, progress),
                outlook -> {
                  doubt.cancel();
                  match.markHint(true);
                  light.showOutlook(outlook);
                });
    watching =
        () -> {
          doubt.cancel();
          search.cancel();
        };
  }

  private void showDeadEnd(String sentence) {
    List<JButton> buttons = new ArrayList<>();
    if (match.canUndo()) {
      buttons.add(strip.button("undo", () -> window.run(MenuCommand.UNDO)));
    }
    if (givesOutlook()) {
      buttons.add(strip.button("where-lost", () -> window.run(MenuCommand.WHERE_LOST)));
    }
    buttons.add(strip.button("new", () -> window.run(MenuCommand.NEW)));
    strip.open(TEXTS.get("deadEnd"), sentence, buttons);
    board.announce(sentence);
  }

  void hint() {
    History<S> history = match.history();
    ask(
        "hint",
        progress -> adviser.hint(history, progress),
        hint -> {
          match.markHint(hint.peeked());
          board.showHint(hint);
          say.accept(hint.peeked() ? TEXTS.get("peeked", hint.reason()) : hint.reason());
        });
  }

  /** Shows the next move of a winning line, or plays it if it is already shown. */
  void showWay() {
    if (way == Way.HIDDEN) {
      way = Way.STEPPING;
      say.accept("");
      findWay();
    } else {
      steer(Way.STEPPING);
    }
  }

  private void findWay() {
    S state = match.state();
    ask(
        "way",
        progress -> adviser.winningLine(state, progress),
        hint -> {
          match.markHint(true);
          wayMove = hint.move();
          if (wayMove.isEmpty()) {
            leaveWay();
            say.accept(hint.reason());
            return;
          }
          if (isLit()) {
            light.showOutlook(Outlook.winnable(List.of()));
          }
          board.showHint(hint);
          board.announce(hint.reason());
          openWay(hint.reason());
          if (way == Way.PLAYING) {
            asking = board.timers().after(PACE, this::step);
          }
        });
  }

  private void openWay(String text) {
    if (strip.isOpenOn(TEXTS.get("way"))) {
      strip.setDetail(text);
      return;
    }
    strip.open(
        TEXTS.get("way"),
        text,
        List.of(
            strip.button("step", () -> steer(Way.STEPPING)),
            strip.button("play", () -> steer(Way.PLAYING)),
            strip.button("close", this::leaveWay)));
  }

  private void steer(Way chosen) {
    way = chosen;
    board.guard(this::step);
  }

  private void step() {
    wayMove.ifPresent(
        move -> {
          match.markComputer();
          turns.follow(move);
        });
  }

  /** Stops playing the line by itself, as the player has taken over. */
  void yieldToPlayer() {
    if (way == Way.PLAYING) {
      way = Way.STEPPING;
    }
  }

  private void leaveWay() {
    stateChanged();
    way = Way.HIDDEN;
    strip.setVisible(false);
    board.showState(match.state());
    board.focus();
  }

  /** Finds the move that threw the game away, and hands it on unless there is none to show. */
  void whereLost(BiConsumer<Replay<S>, CoachQueries.Loss> found) {
    History<S> history = match.history();
    ask(
        "lost",
        progress -> Map.entry(match.replay(), adviser.losingMove(history, progress)),
        answer -> {
          if (!match.status().isEnded()) {
            match.markHint(true);
          }
          say.accept(answer.getValue().sentence());
          if (answer.getValue().step().isPresent()) {
            found.accept(answer.getKey(), answer.getValue());
          }
        });
  }

  /** Asks what the coach makes of the move that lost the match. */
  void verdict(Consumer<String> sentence) {
    History<S> history = match.history();
    watching =
        board
            .timers()
            .background(
                progress -> adviser.verdict(history, progress),
                said -> said.ifPresent(judged -> sentence.accept(judged.remark().reason())));
  }

  private <T> void ask(String what, Function<Progress, T> question, Consumer<T> answer) {
    watching.cancel();
    asking.cancel();
    asking =
        window
            .busy()
            .run(
                TEXTS.get("thinking." + what),
                question,
                result -> board.guard(() -> answer.accept(result)),
                board::fail,
                () -> {
                  way = Way.HIDDEN;
                  strip.setVisible(false);
                });
  }
}
