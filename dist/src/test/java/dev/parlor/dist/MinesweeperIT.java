package dev.parlor.dist;

import static dev.parlor.dist.RunningParlor.onEdt;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_END;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_F;
import static java.awt.event.KeyEvent.VK_HOME;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.core.MouseButton.LEFT_BUTTON;
import static org.assertj.swing.core.MouseButton.MIDDLE_BUTTON;
import static org.assertj.swing.core.MouseButton.RIGHT_BUTTON;

import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.app.window.theme.Theme;
import dev.parlor.app.window.widgets.Announcer;
import dev.parlor.app.window.widgets.MenuCommand;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.accessibility.AccessibleAction;
import javax.accessibility.AccessibleContext;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Minesweeper through the real window and jar. Cells are found as a screen reader finds them. */
class MinesweeperIT {
  private static final String GAME = "minesweeper";
  private static final int WIDTH = 5;
  private static final String BOARD = "*..../...../...../....*/...*.";

  @TempDir Path home;
  private RunningParlor parlor;

  @BeforeEach
  void open() {
    parlor = RunningParlor.in(home).withoutMotion();
  }

  @AfterEach
  void close() {
    parlor.close();
  }

  private AccessibleContext cell(int x, int y) {
    AccessibleContext field = parlor.board().getAccessibleContext();
    return onEdt(() -> field.getAccessibleChild((y - 1) * WIDTH + x - 1).getAccessibleContext());
  }

  private String name(int x, int y) {
    return onEdt(cell(x, y)::getAccessibleName);
  }

  private void moveTo(int x, int y) {
    Rectangle box = onEdt(cell(x, y).getAccessibleComponent()::getBounds);
    parlor.robot().moveMouse(parlor.board(), (int) box.getCenterX(), (int) box.getCenterY());
  }

  private void down(MouseButton button) {
    parlor.robot().pressMouse(button);
  }

  private void up(MouseButton button) {
    parlor.robot().releaseMouse(button);
  }

  private void click(MouseButton button, int x, int y) {
    moveTo(x, y);
    down(button);
    up(button);
    parlor.settle();
  }

  private List<String> moves() {
    return parlor.match().history().steps().stream()
        .filter(Step::isPlayersMove)
        .map(Step::text)
        .toList();
  }

  private void awaitEnd(Status status) {
    parlor.waitUntil("the end panel shows", () -> parlor.find("end") != null);
    assertThat(parlor.match().status()).isEqualTo(status);
  }

  @Test
  void theMousePlaysAFreshBoardToAWinAndTheFaceStartsAgain() {
    parlor.playSeed(GAME, 3, "width=5", "height=5", "mines=5");
    click(LEFT_BUTTON, 1, 1);
    String[] rows = parlor.match().history().steps().get(1).text().split("/");
    for (int y = 1; y <= WIDTH; y++) {
      for (int x = 1; x <= WIDTH; x++) {
        if (name(x, y).endsWith("hidden")) {
          click(rows[y - 1].charAt(x - 1) == '*' ? RIGHT_BUTTON : LEFT_BUTTON, x, y);
        }
      }
    }
    awaitEnd(Status.WON);
    assertThat(parlor.text()).doesNotContain("?");

    parlor.turnPage(() -> parlor.frame().button("face").click());
    assertThat(moves()).isEmpty();
  }

  @Test
  void everyKindOfChordIsOneMoveAndItsSecondReleaseIsNone() {
    Map<String, Runnable> chords = new LinkedHashMap<>();
    chords.put("both, left up first", () -> both(LEFT_BUTTON, RIGHT_BUTTON));
    chords.put("both, right up first", () -> both(RIGHT_BUTTON, LEFT_BUTTON));
    chords.put("middle", () -> click(MIDDLE_BUTTON, 2, 1));
    chords.put(
        "shift",
        () -> {
          parlor.robot().pressKey(VK_SHIFT);
          click(LEFT_BUTTON, 2, 1);
          parlor.robot().releaseKey(VK_SHIFT);
        });
    parlor.playDeal(GAME, BOARD);
    click(LEFT_BUTTON, 2, 1);
    click(RIGHT_BUTTON, 1, 1);
    chords.forEach(
        (kind, gesture) -> {
          gesture.run();
          parlor.settle();
          assertThat(moves()).as(kind).containsExactly("open 2 1", "flag 1 1", "chord 2 1");
          parlor.command(MenuCommand.UNDO);
          parlor.waitUntil("the chord is undone", () -> parlor.match().played() == 2);
        });
  }

  /** Chords on 2,1, and lets the second button go over a hidden cell. */
  private void both(MouseButton first, MouseButton second) {
    moveTo(2, 1);
    down(first);
    down(second);
    up(first);
    moveTo(5, 5);
    up(second);
  }

  @Test
  void theOneAndAHalfClickFlagsAtThePressAndThenChords() {
    parlor.playDeal(GAME, BOARD);
    click(LEFT_BUTTON, 2, 1);
    moveTo(1, 1);
    down(RIGHT_BUTTON);
    parlor.settle();
    assertThat(moves()).endsWith("flag 1 1");
    click(LEFT_BUTTON, 2, 1);
    up(RIGHT_BUTTON);
    parlor.settle();
    assertThat(moves()).containsExactly("open 2 1", "flag 1 1", "chord 2 1");
  }

  @Test
  void aClickThatSlidesOpensWhereItEndsAndALeftClickChordIsNoted() {
    parlor.playDeal(GAME, BOARD);
    moveTo(1, 1);
    down(LEFT_BUTTON);
    moveTo(2, 1);
    up(LEFT_BUTTON);
    click(RIGHT_BUTTON, 1, 1);
    click(LEFT_BUTTON, 2, 1);
    assertThat(moves()).containsExactly("open 2 1", "flag 1 1", "chord 2 1");
    assertThat(parlor.match().tally().count("leftchord")).isEqualTo(1);
  }

  @Test
  void aChordWithAWrongFlagLosesAndTheClockStaysStopped() {
    parlor.playDeal(GAME, BOARD);
    click(LEFT_BUTTON, 2, 1);
    click(RIGHT_BUTTON, 1, 2);
    click(MIDDLE_BUTTON, 2, 1);
    awaitEnd(Status.LOST);
    Duration atTheEnd = parlor.match().tally().elapsed();
    click(LEFT_BUTTON, 5, 5);
    click(MIDDLE_BUTTON, 2, 1);
    assertThat(moves()).hasSize(3);
    assertThat(parlor.match().tally().elapsed()).isEqualTo(atTheEnd).isPositive();
    assertThat(name(1, 1)).startsWith("Column 1, row 1: exploded mine");
  }

  @Test
  void aLossKeepsTheCellsInPlaceAndMarksThoseThatTheVerdictNames() {
    parlor.playDeal(GAME, BOARD);
    click(LEFT_BUTTON, 2, 1);
    click(RIGHT_BUTTON, 2, 2);
    Rectangle before = onEdt(cell(5, 5).getAccessibleComponent()::getBounds);

    click(LEFT_BUTTON, 2, 1);

    awaitEnd(Status.LOST);
    parlor.waitUntil(
        "the verdict shows", () -> parlor.label("end.detail").contains("(2,2) was wrong"));
    parlor.waitUntil("the cells are marked", () -> name(1, 1).endsWith("named in the verdict"));
    assertThat(name(2, 2)).isEqualTo("Column 2, row 2: wrong flag, named in the verdict");
    assertThat(onEdt(cell(5, 5).getAccessibleComponent()::getBounds)).isEqualTo(before);
  }

  @Test
  void inFlagModeAPlainClickFlagsAndChordsButTheFirstOneOpens() {
    parlor.playDeal(GAME, BOARD);
    parlor.frame().toggleButton("flag-mode").click();

    click(LEFT_BUTTON, 2, 1);
    click(LEFT_BUTTON, 1, 1);
    click(LEFT_BUTTON, 2, 1);
    parlor.press(KeyEvent.VK_M);
    click(LEFT_BUTTON, 5, 5);

    assertThat(moves()).containsExactly("open 2 1", "flag 1 1", "chord 2 1", "open 5 5");
  }

  @Test
  void withSwappedButtonsTheRightOpensAndTheLeftFlags() {
    parlor.prefer(GAME, "swap-buttons", "true").playDeal(GAME, BOARD);

    click(RIGHT_BUTTON, 2, 1);
    click(LEFT_BUTTON, 1, 1);
    both(LEFT_BUTTON, RIGHT_BUTTON);
    parlor.settle();

    assertThat(moves()).containsExactly("open 2 1", "flag 1 1", "chord 2 1");
  }

  /** Waits for a sentence, and then cuts off the time that is left for saying it. */
  private void awaitSpoken(List<String> spoken, String words) {
    parlor.waitUntil(words + " is spoken", () -> spoken.toString().contains(words));
    GuiActionRunner.execute(Announcer::interrupt);
  }

  @Test
  void theKeyboardAloneWinsInEveryTheme() {
    for (Theme theme : Theme.values()) {
      parlor.theme(theme).playDeal(GAME, BOARD);
      parlor.press(VK_SPACE, VK_HOME, VK_UP, VK_UP, VK_F);
      if (theme == Theme.TERMINAL) {
        parlor.robot().enterText("5 5");
      } else {
        parlor.press(VK_END, VK_DOWN, VK_DOWN, VK_DOWN, VK_DOWN);
      }
      parlor.press(VK_ENTER);
      awaitEnd(Status.WON);
      assertThat(moves()).as(theme.id()).hasSize(3).startsWith("open 3 3");
    }
  }

  @Test
  void aScreenReaderGetsEachCellByPlaceAndLearnsNoSecret() {
    parlor.playDeal(GAME, BOARD);
    AccessibleContext field = parlor.board().getAccessibleContext();
    List<String> spoken = parlor.listenAsScreenReader();

    parlor.press(VK_SPACE);
    awaitSpoken(spoken, "Opened 3,3, clearing 21 cells");
    parlor.press(VK_END);
    awaitSpoken(spoken, "Column 5, row 3: 1 mine nearby");
    AccessibleAction actions = cell(5, 4).getAccessibleAction();
    assertThat(actions.getAccessibleActionDescription(1)).isEqualTo("flag");
    assertThat(onEdt(() -> actions.doAccessibleAction(1))).isTrue();
    parlor.settle();

    assertThat(onEdt(field::getAccessibleName))
        .isEqualTo("Minefield, 5 columns by 5 rows, 2 mines left");
    assertThat(List.of(name(3, 3), name(4, 4), name(5, 4), name(4, 5), name(5, 5)))
        .containsExactly(
            "Column 3, row 3: blank",
            "Column 4, row 4: 2 mines nearby",
            "Column 5, row 4: flagged",
            "Column 4, row 5: hidden",
            "Column 5, row 5: hidden");
    awaitSpoken(spoken, "Flagged 5,4");
    parlor.command(MenuCommand.UNDO);
    awaitSpoken(spoken, "Move undone.");
    parlor.command(MenuCommand.HINT);
    awaitSpoken(spoken, "so (");
  }
}
