package dev.parlor.racing.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Options;
import dev.parlor.api.Step;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Ticket;
import dev.parlor.racing.TestRaces;
import dev.parlor.racing.match.RaceMatch;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Point;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.Test;

class RaceViewTest {
  private final List<Object> timers = new ArrayList<>();
  private final List<String> sounds = new ArrayList<>();
  private final List<String> submitted = new ArrayList<>();
  private boolean still;
  private boolean leftHanded;

  private final Look look =
      fake(
          Look.class,
          (self, method, arguments) ->
              switch (method.getName()) {
                case "reducesMotion" -> still;
                case "isLeftHanded" -> leftHanded;
                case "font" -> new Font(Font.DIALOG, Font.PLAIN, 12);
                case "gridCell" -> new Dimension(8, 16);
                default -> false;
              });

  private final Host host =
      fake(
          Host.class,
          (self, method, arguments) ->
              switch (method.getName()) {
                case "look" -> look;
                case "preferences" -> Options.of(TestRaces.GAME.info().preferences());
                case "play" -> sounds.add(arguments[0].toString());
                case "submit" -> submitted.add(arguments[0].toString());
                case "animate", "after", "every" -> timer(arguments[1]);
                default -> true;
              });

  /** In round 13 Spades moves up, and then a side card sets Hearts back from row 3. */
  private final RaceMatch setback = TestRaces.draw(TestRaces.worked(), 13);

  @Test
  void theDrawnHorseArrivesBeforeTheOtherStumbles() {
    RoundAnimation animation = new RoundAnimation(host, () -> {});
    animation.start(setback.race(), RaceSpeed.NORMAL);
    List<String> rows = new ArrayList<>();
    for (double share : new double[] {0, 0.05, 0.5, 1}) {
      ((DoubleConsumer) timers.get(0)).accept(share);
      RaceScene scene = scene(animation.progress());
      rows.add(scene.row(Suit.SPADES) + " " + scene.row(Suit.HEARTS));
    }
    assertThat(rows).containsExactly("2.0 3.0", "2.0 3.0", "3.0 3.0", "3.0 2.0");
    assertThat(sounds).containsExactly("flip", "gallop", "flip", "stumble");
    assertThat(animation.progress()).isEqualTo(RoundProgress.REST);
  }

  @Test
  void theDrawPileChangesSidesForALeftHandedPlayer() {
    SceneRenderer course =
        new CourseRenderer(
            scene(RoundProgress.REST), look, new Dimension(800, 500), new TrackImageCache());
    List<Point> corners = List.of(new Point(20, 20), new Point(780, 20));
    assertThat(corners).map(course::isPile).containsExactly(true, false);
    leftHanded = true;
    assertThat(corners).map(course::isPile).containsExactly(false, true);
  }

  @Test
  void withoutMotionASetbackIsStillAStepOfItsOwn() {
    still = true;
    RoundAnimation animation = new RoundAnimation(host, () -> {});
    animation.start(setback.race(), RaceSpeed.NORMAL);
    assertThat(terminalTrack(animation.progress()).get(4)).isEqualTo("       H  S |  *");
    runTimer();
    assertThat(terminalTrack(animation.progress()))
        .containsExactly(
            "            | START",
            "----------------------",
            "            |",
            " C     H    |",
            "          S |  *",
            "    D       |  *",
            "            |  *",
            "======================",
            "            | FINISH");
    assertThat(timers).isEmpty();
  }

  @Test
  void aRunningRaceDrawsByItselfAndAtRestNoTimerIsLeft() {
    still = true;
    RaceView view = new RaceView(host);
    view.show(TestRaces.worked());
    assertThat(timers).isEmpty();
    view.toggleRun();
    view.show(TestRaces.draw(TestRaces.worked(), 1), Step.move("draw"));
    runTimer();
    assertThat(submitted).containsExactly("draw", "draw");
    view.show(TestRaces.draw(TestRaces.worked(), 2), Step.move("draw"));
    view.step();
    assertThat(timers).as("Space pauses").isEmpty();
    assertThat(submitted).hasSize(2);
  }

  @Test
  void onePressTooManyAtTheFinishDoesNotStartTheNextRace() {
    RaceView view = new RaceView(host);
    RaceMatch nearly = TestRaces.draw(TestRaces.worked("night=true"), 20);
    view.show(nearly);
    view.show(TestRaces.draw(nearly, 1), Step.move("draw"));
    view.step();
    assertThat(submitted).isEmpty();
    view.step();
    assertThat(submitted).containsExactly("next");
  }

  private RaceScene scene(RoundProgress progress) {
    return new RaceScene(setback, progress, Suit.NONE, false, false);
  }

  private List<String> terminalTrack(RoundProgress progress) {
    CharGrid grid = new TerminalRenderer(scene(progress), look, new Dimension(800, 600)).grid();
    return grid.toString()
        .lines()
        .skip(6)
        .limit(9)
        .map(line -> line.substring(0, Math.min(22, line.length())).stripTrailing())
        .toList();
  }

  private Ticket timer(Object callback) {
    timers.add(callback);
    return () -> timers.remove(callback);
  }

  private void runTimer() {
    ((Runnable) timers.remove(0)).run();
  }

  private static <T> T fake(Class<T> type, InvocationHandler answers) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, answers));
  }
}
