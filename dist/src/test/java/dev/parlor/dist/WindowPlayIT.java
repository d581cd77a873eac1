package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.stats.NoRecordReason;
import dev.parlor.app.window.OpenRequest;
import dev.parlor.app.window.widgets.MenuCommand;
import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JSlider;
import javax.swing.JTable;
import javax.swing.RepaintManager;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.text.JTextComponent;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The table, played in the view that the shell gives a game with none. */
class WindowPlayIT {
  @TempDir static Path home;
  private static RunningParlor parlor;

  @BeforeAll
  static void open() throws IOException {
    parlor = ToyJar.open(home);
  }

  @AfterAll
  static void close() {
    parlor.close();
  }

  private static void play(String... moves) {
    ToyJar.type(parlor, moves);
    parlor.settle();
  }

  private static void awaitFigure(String name, String spoken) {
    parlor.waitUntil(spoken, () -> ToyJar.figure(parlor, name).equals(spoken));
  }

  @Test
  void spaceMovesAtOnceAndTheLobbyContinuesTheMatchWithItsRedo() {
    parlor.playRandom("ladder").press(KeyEvent.VK_SPACE, KeyEvent.VK_SPACE);
    parlor.command(MenuCommand.UNDO).settle();
    assertThat(parlor.text()).isEqualTo("rung 1");

    parlor.turnPage(() -> parlor.command(MenuCommand.LOBBY));
    parlor.frame().button("play.ladder").requireText("Continue").requireFocused();
    parlor.turnPage(() -> parlor.press(KeyEvent.VK_ENTER));
    assertThat(parlor.text()).isEqualTo("rung 1");
    parlor.command(MenuCommand.REDO).settle();
    assertThat(parlor.text()).isEqualTo("rung 2");
  }

  @Test
  void aRefusedMoveChangesNothingAndTheStatusLineSaysWhy() {
    parlor.playRandom("ladder");
    play("jump");
    assertThat(parlor.match().played()).isZero();
    assertThat(parlor.message()).contains("'jump'");
  }

  @Test
  void automaticStepsAreAnnouncedInOrder() {
    List<String> heard = parlor.playRandom("painted").listenAsScreenReader();
    parlor.submit("ride").waitUntil("the last step", () -> heard.toString().contains("from 2"));
    assertThat(String.join(" ", heard).replace("<html>", ""))
        .isEqualTo("ride from 0. rise from 0. rise from 1. rise from 2.");
  }

  @Test
  void aMoveDuringAutomaticStepsIsNotLost() {
    parlor.playRandom("ladder");
    play("ride", "up");
    assertThat(parlor.text()).isEqualTo("rung 4");
    awaitFigure("rung", "Rung: 4");
  }

  @Test
  void aSlowDealShowsProgressAndStoppingItTakesTheMoveBack() {
    parlor.playRandom("ladder");
    ToyJar.type(parlor, "wait");
    parlor.waitUntil("progress is shown", () -> parlor.find("busy") != null);
    parlor.frame().progressBar().requireValue(500);
    parlor.frame().button("busy.cancel").click();
    parlor.settle();
    assertThat(parlor.match().played()).isZero();
    play("up");
    assertThat(parlor.text()).isEqualTo("rung 1");
  }

  @Test
  void aDealThatIsNotFoundOffersTheGamesFallback() {
    parlor.playRandom("ladder");
    parlor.turnPage(
        () -> {
          parlor
              .desktop()
              .show(
                  OpenRequest.game(
                      "ladder", game -> MatchSetup.random(game, Map.of("fair", "on")), Map.of()));
          parlor.prompt().label("prompt.text").requireText("There are no fair dice.");
          parlor.prompt().button("prompt.ok").requireText("Use any dice").click();
        });
    assertThat(parlor.match().options().flag("fair")).isFalse();
  }

  @Test
  void newAndRestartAskOnlyWhenAMatchInProgressWouldBeGivenUp() {
    parlor.playDeal("ladder", "rung 3");
    parlor.turnPage(() -> parlor.command(MenuCommand.RESTART));
    play("up");
    parlor.command(MenuCommand.NEW).answer("prompt.cancel");
    assertThat(parlor.text()).isEqualTo("rung 4");
    parlor.turnPage(() -> parlor.command(MenuCommand.RESTART).answer("prompt.ok"));
    assertThat(parlor.text()).isEqualTo("rung 3");
  }

  @Test
  void theOptionsDialogFollowsPresetsAndNamesWhatWillNotDo() {
    parlor.playRandom("ladder");
    DialogFixture dialog = parlor.command(MenuCommand.OPTIONS).prompt();
    dialog.textBox("option.top.text").setText("500");
    dialog.button("prompt.ok").click();
    assertThat(dialog.label("prompt.problem").text()).contains("top", "500", "99");
    dialog.textBox("option.top.text").setText("13");
    dialog.button("prompt.ok").click();
    dialog.label("prompt.problem").requireText("No ladder has 13 rungs.");
    dialog.comboBox("preset").selectItem(0);
    parlor.turnPage(() -> parlor.answer("prompt.ok"));
    assertThat(parlor.match().options().number("top")).isEqualTo(2);
  }

  @Test
  void aPreferenceChangesTheBoardInMidMatch() {
    parlor.playRandom("ladder");
    play("up");
    parlor.command(MenuCommand.PREFERENCES).prompt().textBox("option.climber").setText("Ant");
    parlor.answer("prompt.ok");
    assertThat(
            parlor
                .frame()
                .panel("text-board")
                .target()
                .getAccessibleContext()
                .getAccessibleDescription())
        .isEqualTo("Ant on rung 1");
  }

  @Test
  void aPauseHidesTheBoardAndStopsTheClockAndTheViewsTimers() {
    parlor.playRandom("painted").press(KeyEvent.VK_SPACE);
    JComponent board = parlor.board();
    assertThat(parlor.match().isClockRunning()).isTrue();
    parlor.command(MenuCommand.PAUSE).settle();
    Object ticks = RunningParlor.onEdt(() -> board.getClientProperty("ticks"));
    assertThat(board.isShowing()).isFalse();
    assertThat(parlor.match().isClockRunning()).isFalse();
    parlor.command(MenuCommand.UNDO).settle();
    assertThat(parlor.text()).isEqualTo("rung 1");
    assertThat(RunningParlor.onEdt(() -> board.getClientProperty("ticks"))).isEqualTo(ticks);

    parlor.press(KeyEvent.VK_SPACE);
    parlor.waitUntil(
        "the timer runs", () -> !Objects.equals(ticks, board.getClientProperty("ticks")));
    assertThat(parlor.match().isClockRunning()).isTrue();
    assertThat(board.isFocusOwner()).isTrue();
  }

  @Test
  void nothingButTheClockIsRepaintedAtRest() {
    parlor.playRandom("painted").press(KeyEvent.VK_SPACE);
    List<String> repainted = new CopyOnWriteArrayList<>();
    String now = RunningParlor.onEdt(() -> ToyJar.figure(parlor, "time"));
    parlor.waitUntil("a tick", () -> !ToyJar.figure(parlor, "time").equals(now));
    parlor.settle();
    RepaintManager usual = RepaintManager.currentManager(parlor.board());
    RepaintManager.setCurrentManager(
        new RepaintManager() {
          @Override
          public void addDirtyRegion(JComponent component, int x, int y, int width, int height) {
            repainted.add(String.valueOf(component.getName()));
            super.addDirtyRegion(component, x, y, width, height);
          }
        });
    try {
      parlor.waitUntil("two ticks", () -> repainted.size() >= 2);
    } finally {
      RepaintManager.setCurrentManager(usual);
    }
    assertThat(repainted).containsOnly("status.time");
  }

  @Test
  void minimisingStopsTheClock() {
    parlor.playRandom("ladder");
    play("up");
    Match<?> match = parlor.match();
    JFrame frame = parlor.window().frame();
    for (int state : new int[] {Frame.ICONIFIED, Frame.NORMAL}) {
      // Not every test display has a window manager to send this.
      WindowEvent change =
          new WindowEvent(frame, WindowEvent.WINDOW_STATE_CHANGED, 1 - state, state);
      GuiActionRunner.execute(() -> frame.dispatchEvent(change));
      assertThat(match.isClockRunning()).isEqualTo(state == Frame.NORMAL);
    }
  }

  @Test
  void theFinishKeyWinsADecidedGameWhoseScoreGoesToTheBalance() {
    parlor.playRandom("ladder", "top=3").command(MenuCommand.FINISH).settle();
    assertThat(parlor.message()).contains("cannot be finished");
    play("up");
    parlor.command(MenuCommand.FINISH).settle();
    assertThat(parlor.label("end.headline")).isEqualTo("You won!");
    assertThat(parlor.match().marks()).isEmpty();
    assertThat(parlor.board().isShowing()).isTrue();

    parlor.turnPage(() -> parlor.frame().button("end.again").click());
    play("up");
    awaitFigure("balance", "Balance: 40");
  }

  @Test
  void aLossGetsAVerdictAndItsReviewPlaysOnFromBeforeTheMistake() {
    parlor.playRandom("ladder");
    play("up", "up", "fall");
    parlor.waitUntil("a verdict", () -> parlor.label("end.detail").contains("no need to fall"));

    parlor.turnPage(() -> parlor.frame().button("end.review").click());
    parlor.waitUntil("the coach has judged", () -> parlor.shows("replay.mistake"));
    assertThat(parlor.frame().table("replay.moves").contents()[2][0]).isEqualTo("3 ??");
    parlor.frame().button("replay.mistake").click();
    assertThat(parlor.label("replay.message")).isEqualTo("There was no need to fall.");
    parlor.turnPage(() -> parlor.frame().button("replay.play-on").click());
    assertThat(parlor.match().played()).isEqualTo(2);
    assertThat(parlor.match().marks()).containsExactly(NoRecordReason.UNDONE);
    assertThat(parlor.shows("end")).isFalse();
  }

  @Test
  void aHintIsExplainedAndMarksTheMatch() {
    parlor.playRandom("ladder").command(MenuCommand.HINT).settle();
    assertThat(parlor.message()).isEqualTo("Riding is quicker.");
    parlor.frame().list("moves").requireSelection(1);
    assertThat(parlor.match().marks()).containsExactly(NoRecordReason.HINT);
  }

  @Test
  void aDeadEndLeadsToTheMoveThatLostTheGame() {
    parlor.playRandom("ladder");
    play("up", "slip", "up", "up");
    parlor.waitUntil("a dead end", () -> parlor.label("coach.detail").equals("You are stuck."));
    parlor.turnPage(() -> parlor.frame().button("coach.where-lost").click());
    assertThat(parlor.label("replay.message")).contains("Move 2 threw", "up from 1");
    parlor.turnPage(() -> parlor.frame().button("replay.play-on").click());
    assertThat(parlor.match().played()).isEqualTo(1);
    parlor.waitUntil("the notice has gone", () -> !parlor.shows("coach"));
  }

  @Test
  void theLightIsOffAtFirstAndCountsAsPeeking() {
    parlor.playRandom("ladder");
    assertThat(parlor.shows("light")).isFalse();
    parlor.command(MenuCommand.LIGHT);
    parlor.waitUntil("it is green", () -> parlor.label("light").equals("Winnable"));
    play("slip");
    parlor.waitUntil("it is red", () -> parlor.label("light").equals("Not winnable"));
    assertThat(parlor.match().marks()).containsExactly(NoRecordReason.PEEK);
    parlor.command(MenuCommand.LIGHT).settle();
    assertThat(parlor.shows("light")).isFalse();
  }

  @Test
  void theWayIsSteppedThroughOrPlayedOutAndSaysThatItPeeks() {
    parlor.playRandom("ladder", "top=4").command(MenuCommand.SHOW_WAY).settle();
    assertThat(parlor.label("coach.detail")).startsWith("Peeking");
    parlor.command(MenuCommand.SHOW_WAY).settle().settle();
    assertThat(parlor.text()).isEqualTo("rung 1");
    parlor.frame().button("coach.play").click();
    parlor.waitUntil("the end", () -> parlor.shows("end"));
    assertThat(parlor.match().marks())
        .containsExactlyInAnyOrder(NoRecordReason.PEEK, NoRecordReason.COMPUTER);
  }

  @Test
  void noTextFromAGameIsReadAsHtmlAndEveryControlHasAName() {
    parlor.playRandom("ladder");
    for (MenuCommand command :
        List.of(
            MenuCommand.OPTIONS,
            MenuCommand.PREFERENCES,
            MenuCommand.RULES,
            MenuCommand.KEYS,
            MenuCommand.ENTER_DEAL,
            MenuCommand.APPEARANCE)) {
      inspect(parlor.command(command).prompt().target());
      parlor.robot().pressAndReleaseKeys(KeyEvent.VK_ESCAPE);
      parlor.waitUntil(
          "the dialog has gone", () -> parlor.window().frame().getFocusOwner() != null);
    }
    play("fall");
    for (MenuCommand command :
        List.of(
            MenuCommand.REVIEW, MenuCommand.HISTORY, MenuCommand.STATISTICS, MenuCommand.LOBBY)) {
      inspect(parlor.window().frame());
      parlor.turnPage(() -> parlor.command(command));
    }
    inspect(parlor.window().frame());
  }

  private static void inspect(Window window) {
    parlor.robot().waitForIdle();
    List<String> faults = new ArrayList<>();
    GuiActionRunner.execute(() -> inspect(window, faults));
    assertThat(faults).isEmpty();
  }

  /** Lists and tables keep their renderers as children, with the last text that they drew. */
  private static void inspect(Component component, List<String> faults) {
    if (component instanceof JComponent swing) {
      if (swing.getClientProperty(BasicHTML.propertyKey) != null
          || BasicHTML.isHTMLString(swing.getToolTipText())) {
        faults.add("HTML in " + swing);
      }
      boolean control =
          swing instanceof JComboBox
              || swing instanceof JTextComponent
              || swing instanceof JTable
              || swing instanceof JList
              || swing instanceof JSlider;
      if (control && swing.getAccessibleContext().getAccessibleName() == null) {
        faults.add("No name for " + swing);
      }
    }
    for (Component child : ((Container) component).getComponents()) {
      inspect(child, faults);
    }
  }
}
