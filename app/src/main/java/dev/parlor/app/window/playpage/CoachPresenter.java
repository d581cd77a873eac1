package dev.parlor.app.window.playpage;

import dev.parlor.api.Outlook;
import dev.parlor.api.Progress;
import dev.parlor.api.Texts;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.match.CoachQueries;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.Replay;
import dev.parlor.app.play.MatchCoach;
import dev.parlor.app.play.MatchController;
import dev.parlor.app.play.TurnPlayback;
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

/** Shows what the coach says: hints, dead ends, the light, the way and the lost move. */
final class CoachPresenter<S> {
  private static final Texts TEXTS = PlayPage.TEXTS;
  private static final Duration PACE = Duration.ofMillis(250);

  private final Match<S> match;
  private final MatchCoach<S> coach;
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

  /** The parts of the page that show the coach's answers. */
  record CoachParts(Consumer<String> say, NoticePanel strip, WinnableLight light) {}

  CoachPresenter(
      MatchController<S> controller,
      GuardedView<S> board,
      TurnPlayback<S> turns,
      PageHost window,
      CoachParts parts) {
    match = controller.match();
    this.board = board;
    this.turns = turns;
    this.window = window;
    coach = controller.coach();
    say = parts.say();
    strip = parts.strip();
    light = parts.light();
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
    return coach.givesOutlook()
        && window.services().isOn(MenuCommand.LIGHT)
        && !match.status().isEnded();
  }

  private void watch() {

    watching.cancel();
    if (light.getText().isEmpty()) {
      light.showLooking();
    }
    ViewTimers timers = board.timers();
    watching =
        timers.background(
            coach::deadEnd,
            deadEnd -> {
              deadEnd.ifPresentOrElse(this::showDeadEnd, () -> strip.setVisible(false));
              if (isLit()) {
                watchOutlook();
              }
            });
  }

  /** The light keeps its last answer for a moment, so that it does not flicker on every move. */
  private void watchOutlook() {
    Ticket doubt = board.timers().after(PACE, light::showLooking);
    Ticket search =
        board
            .timers()
            .background(
                coach::quickOutlook,
                outlook -> {
                  doubt.cancel();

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
    if (coach.givesOutlook()) {
      buttons.add(strip.button("where-lost", () -> window.run(MenuCommand.WHERE_LOST)));
    }
    buttons.add(strip.button("new", () -> window.run(MenuCommand.NEW)));
    strip.open(TEXTS.get("deadEnd"), sentence, buttons);
    board.announce(sentence);
  }

  void hint() {

    ask(
        "hint",
        coach::hint,
        hint -> {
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
      playWayMove(Way.STEPPING);
    }
  }

  private void findWay() {

    ask(
        "way",
        coach::nextWinningMove,
        hint -> {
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
            strip.button("step", () -> playWayMove(Way.STEPPING)),
            strip.button("play", () -> playWayMove(Way.PLAYING)),
            strip.button("close", this::leaveWay)));
  }

  private void playWayMove(Way chosen) {
    way = chosen;
    board.guard(this::step);
  }

  private void step() {
    wayMove.ifPresent(turns::follow);
  }

  /** Stops playing the line by itself, as the player has taken over. */
  void stopPlayingTheWay() {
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

    ask(
        "lost",
        progress -> Map.entry(match.replay(), coach.losingMove(progress)),
        answer -> {
          say.accept(answer.getValue().sentence());
          if (answer.getValue().step().isPresent()) {
            found.accept(answer.getKey(), answer.getValue());
          }
        });
  }

  /** Asks what the coach makes of the move that lost the match. */
  void verdict(Consumer<String> sentence) {

    watching = board.timers().background(coach::verdict, said -> said.ifPresent(sentence));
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
