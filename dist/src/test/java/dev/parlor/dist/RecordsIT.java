package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.GameInfo;
import dev.parlor.app.match.DailySeeds;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.play.DealSeries;
import dev.parlor.app.window.OpenRequest;
import dev.parlor.app.window.widgets.MenuCommand;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import javax.swing.JFrame;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Deal numbers, the daily calendar, records, statistics and the comforts of the window. */
class RecordsIT {
  @TempDir Path home;

  private static void win(RunningParlor parlor) {
    ToyJar.type(parlor, "ride");
    parlor.waitUntil("the end", () -> parlor.shows("end"));
  }

  private static void awaitLabel(RunningParlor parlor, String name, String part) {
    parlor.waitUntil(name + " says " + part, () -> parlor.label(name).contains(part));
  }

  @Test
  void aDealsNumberIsOfferedShownKeptAndFollowedByTheNext() {
    try (RunningParlor parlor = RunningParlor.in(home).withoutMotion()) {
      DialogFixture dialog = parlor.playRandom("klondike").command(MenuCommand.ENTER_DEAL).prompt();
      assertThat(dialog.comboBox("kind").contents()).containsExactly("PySolFC deal", "Seed");
      dialog.textBox("number").setText("#1,617");
      parlor.turnPage(() -> dialog.button("prompt.ok").click());
      assertThat(parlor.label("rules")).startsWith("PySolFC deal 1617");

      parlor.turnPage(() -> parlor.frame().button("tool.next-deal").click());
      String next = parlor.match().deal();
      parlor.turnPage(() -> parlor.command(MenuCommand.RESTART));
      parlor.turnPage(() -> parlor.command(MenuCommand.LOBBY)).show(OpenRequest.game("klondike"));
      assertThat(parlor.label("rules")).startsWith("PySolFC deal 1618");
      assertThat(parlor.playDeal("klondike", "pysol:1618").match().deal()).isEqualTo(next);
    }
  }

  @Test
  void theCalendarShowsADayWonAndPlaysOneThatWasMissed() throws IOException {
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    LocalDate missed = today.minusDays(7);
    try (RunningParlor parlor = ToyJar.open(home)) {
      parlor.play("ladder", game -> MatchSetup.daily(game, today).with(Map.of("top", "3")));
      assertThat(parlor.label("rules")).contains(DealSeries.inWords(today));
      win(parlor);
      parlor.frame().button("end.calendar").click();
      DialogFixture calendar = parlor.prompt();
      calendar.button("day." + today).requireText(today.getDayOfMonth() + " ✓");
      parlor.waitUntil(
          "today", () -> calendar.target().getFocusOwner().getName().startsWith("day."));
      parlor.robot().pressAndReleaseKeys(KeyEvent.VK_UP);
      parlor.turnPage(() -> calendar.button("day." + missed).click());
      assertThat(parlor.match().header().seed()).isEqualTo(DailySeeds.of("ladder", missed));
    }
  }

  @Test
  void aWinNamesItsRecordAndAFreshStartCanBeTakenBack() throws IOException {
    try (RunningParlor parlor = ToyJar.open(home)) {
      win(parlor.playRandom("ladder", "top=3"));
      awaitLabel(parlor, "end.detail", "Your first win");
      win(parlor.playRandom("ladder", "top=3"));
      awaitLabel(parlor, "end.detail", "Your 2nd best score. Streak: 2 wins, your longest.");
      win(parlor.playRandom("ladder", "top=2"));

      parlor.playRandom("ladder", "top=3").turnPage(() -> parlor.command(MenuCommand.STATISTICS));
      awaitLabel(parlor, "figure.balance", "60");
      parlor.frame().button("statistics.fresh").click();
      parlor.answer("prompt.ok");
      awaitLabel(parlor, "figure.played", "0");
      assertThat(parlor.desktop().services().matches().results().all()).hasSize(3);
      parlor.frame().button("statistics.count-all").click();
      awaitLabel(parlor, "figure.played", "2");
      parlor.frame().comboBox("statistics.game").selectItem("All games");
      assertThat(parlor.frame().table("statistics.all").contents()[0]).contains("3", "100%");
    }
  }

  @Test
  void theClockHidesTheScreenFillsAndParlorOpensOnTheLastTable() throws IOException {
    try (RunningParlor parlor = ToyJar.open(home)) {
      parlor.playRandom("ladder").submit("up").settle().command(MenuCommand.HIDE_CLOCK);
      parlor.waitUntil("no clock", () -> parlor.find("status.time") == null);
      assertThat(parlor.shows("status.score")).isFalse();
      assertThat(RunningParlor.onEdt(() -> ToyJar.figure(parlor, "moves"))).isEqualTo("Moves: 1");

      JFrame frame = parlor.window().frame();
      Dimension usual = frame.getSize();
      Dimension screen = frame.getGraphicsConfiguration().getBounds().getSize();
      parlor.command(MenuCommand.FULL_SCREEN);
      parlor.waitUntil("full screen", () -> frame.getRootPane().getSize().equals(screen));
      parlor.command(MenuCommand.FULL_SCREEN);
      parlor.waitUntil("the usual size", () -> frame.getSize().equals(usual));
      parlor.command(MenuCommand.OPEN_LAST).settle();
    }
    try (RunningParlor parlor = ToyJar.open(home)) {
      assertThat(parlor.settle().text()).isEqualTo("rung 1");
    }
  }

  @Test
  void noticesComeOneAtATimeMoveNothingAndGoByThemselvesUnlessTheyWarn() throws IOException {
    try (RunningParlor parlor = ToyJar.open(home)) {
      Rectangle board = parlor.playRandom("ladder").board().getBounds();
      GuiActionRunner.execute(
          () -> {
            parlor.window().say("Mind the step.");
            parlor.window().inform("One.");
            parlor.window().inform("Two.");
          });
      assertThat(parlor.settle().label("notice.text")).isEqualTo("Two.");
      assertThat(parlor.board().getBounds()).isEqualTo(board);
      awaitLabel(parlor, "notice.text", "Mind the step.");
      parlor.frame().button("notice.dismiss").click();
      assertThat(parlor.shows("notice")).isFalse();
    }
  }

  @Test
  void optionsAndPreferencesAreOneDialog() throws IOException {
    try (RunningParlor parlor = ToyJar.open(home)) {
      DialogFixture dialog = parlor.playRandom("ladder").command(MenuCommand.OPTIONS).prompt();
      dialog.textBox("option.top.text").setText("7");
      dialog.tabbedPane("options.tabs").selectTab("Preferences");
      dialog.textBox("option.climber").setText("Ant");
      parlor.turnPage(() -> dialog.button("prompt.ok").requireText("Play").click());
      assertThat(parlor.match().options().number("top")).isEqualTo(7);
      GameInfo info = parlor.match().game().info();
      assertThat(parlor.desktop().services().preferences(info).text("climber")).isEqualTo("Ant");
    }
  }
}
