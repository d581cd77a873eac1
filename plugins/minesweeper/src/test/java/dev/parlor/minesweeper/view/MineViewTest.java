package dev.parlor.minesweeper.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.minesweeper.TestFields;
import java.awt.Color;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.color.ColorSpace;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseEvent;
import java.awt.event.MouseListener;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MineViewTest {
  private static final String BOARD = "*..../...../..o../....*/...*.";

  private FakeHost host = new FakeHost(TestFields.after(BOARD), "classic");

  private void press(int code, int modifiers, char typed) {
    KeyListener keyboard = host.panel.getKeyListeners()[0];
    keyboard.keyPressed(new KeyEvent(host.panel, KeyEvent.KEY_PRESSED, 0, modifiers, code, typed));
    if (typed != KeyEvent.CHAR_UNDEFINED) {
      keyboard.keyTyped(new KeyEvent(host.panel, KeyEvent.KEY_TYPED, 0, modifiers, 0, typed));
    }
  }

  private void type(String text) {
    text.chars().forEach(c -> press(KeyEvent.getExtendedKeyCodeForChar(c), 0, (char) c));
  }

  private void click(int x, int y) {
    Point at = host.panel.viewport.bounds(host.field.size().cell(x - 1, y - 1)).getLocation();
    MouseListener pointer = host.panel.getMouseListeners()[0];
    int down = InputEvent.BUTTON1_DOWN_MASK;
    pointer.mousePressed(
        new MouseEvent(host.panel, MouseEvent.MOUSE_PRESSED, 0, down, at.x, at.y, 1, false, 1));
    pointer.mouseReleased(
        new MouseEvent(host.panel, MouseEvent.MOUSE_RELEASED, 0, 0, at.x, at.y, 1, false, 1));
  }

  private int[] pixels() {
    BufferedImage image = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);
    host.panel.paintComponent(image.createGraphics());
    return image.getRGB(0, 0, 800, 600, null, 0, 800);
  }

  @Test
  void theCursorStartsOnTheMarkedCell() {
    host = new FakeHost(TestFields.after("*../.../.o."), "classic");
    type(" ");
    assertThat(host.log).containsExactly("open 2 3");
  }

  @Test
  void digitsJumpToAColumnAndRowWhereKeysThenAct() {
    type(" 1,1f2,2 ");
    assertThat(host.log).containsExactly("open 3 3", "flag 1 1", "note wasted");
  }

  @Test
  void theTerminalTakesTypedMovesAndStillTheMouse() {
    host = new FakeHost(TestFields.after(BOARD), "terminal");
    type("2 1\nFLAG  1 11\b\n9 9\n");
    press(KeyEvent.VK_DOWN, 0, KeyEvent.CHAR_UNDEFINED);
    type("f\n");
    click(3, 3);
    assertThat(host.log).containsExactly("2 1", "flag 1 1", "9 9", "f 1,2", "open 3 3");
  }

  @Test
  void aLeftClickChordIsNotedBeforeItsMove() {
    host = new FakeHost(TestFields.after(BOARD, "2 2", "flag 1 1"), "classic");
    click(2, 2);
    host.setPreference("left-chord", "true");
    click(2, 2);
    assertThat(host.log).containsExactly("note wasted", "note leftchord", "chord 2 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "terminal"})
  void theCellsStayWhereTheyAreWhenTheResultTakesItsRoom(String theme) {
    host = new FakeHost(TestFields.after(BOARD, "3 3"), theme);
    Rectangle before = host.panel.viewport.bounds(24);
    click(1, 1);
    assertThat(host.field.status().isEnded()).isTrue();
    for (int height : new int[] {600, 530, 504}) {
      host.panel.setSize(800, height);
      host.panel.doLayout();
      assertThat(host.panel.viewport.bounds(24)).isEqualTo(before);
    }
    host.panel.setSize(800, 300);
    host.panel.doLayout();
    assertThat(new Rectangle(800, 300).contains(host.panel.viewport.frame())).isTrue();
  }

  @Test
  void theButtonsChangeSidesForALeftHandedPlayer() {
    Rectangle footer = host.panel.viewport.footer();
    assertThat(host.panel.oddsButton.getX()).isEqualTo(footer.x);
    host.leftHanded = true;
    host.view.restyle();
    assertThat(host.panel.oddsButton.getBounds().getMaxX()).isEqualTo(footer.getMaxX());
  }

  @Test
  void aReplayTakesNoInput() {
    host.live = false;
    click(3, 3);
    type(" f");
    assertThat(host.log).isEmpty();
  }

  @Test
  void theOddsAreCountedInTheBackgroundAndMarkTheMatch() {
    type("%");
    assertThat(host.panel.display.odds).isNull();
    click(3, 3);
    assertThat(host.waiting).as("the stale count is dropped").hasSize(1);
    int[] plain = pixels();
    host.waiting.get(0).run();
    assertThat(host.log).containsExactly("open 3 3", "helped");
    assertThat(AccessibleCell.name(host.panel.display, 0))
        .isEqualTo("Column 1, row 1: hidden, 100% chance of a mine");
    assertThat(Arrays.equals(pixels(), plain)).isFalse();
  }

  @Test
  void hiddenMinesLeaveNoTraceInThePicture() {
    host = new FakeHost(TestFields.after("_*./.../..*"), "classic");
    int[] one = pixels();
    host = new FakeHost(TestFields.after("_.*/*../..."), "classic");
    assertThat(Arrays.equals(pixels(), one)).isTrue();
  }

  @Test
  void aHugeFieldScrollsToTheCursorAndShowsOnlyAScreenful() {
    host = new FakeHost(TestFields.start(1000, 1000, 5), "classic");
    Viewport viewport = host.panel.viewport;
    type("987,654");
    Rectangle shown = viewport.cellsIn(host.panel.getBounds());
    assertThat(shown.contains(986, 653)).isTrue();
    assertThat(shown.width * shown.height).isLessThan(1000);
    int before = viewport.bounds(0).width;
    type("++");
    assertThat(viewport.bounds(0).width).isGreaterThan(before);
    click(987, 654);
    assertThat(host.log).containsExactly("open 987 654");
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "terminal"})
  void anExpertBoardNeedsNoScrollBarInASmallWindow(String theme) {
    Viewport viewport = new FakeHost(TestFields.start(30, 16, 99), theme).panel.viewport;
    assertThat(viewport.window().getSize()).isEqualTo(viewport.whole());
  }

  @Test
  void highContrastNumbersStandOutAtSevenToOne() {
    ShapePainter pen =
        new ShapePainter(null, new FakeHost(TestFields.after(BOARD), "contrast").look());
    for (int number = 1; number <= 8; number++) {
      assertThat(contrast(pen, "number." + number, "floor")).isGreaterThan(7);
    }
    assertThat(contrast(pen, "number.missed", "missed")).isGreaterThan(7);
    assertThat(contrast(pen, "odds.ink", "odds.gauge")).isGreaterThan(7);
  }

  private static double contrast(ShapePainter pen, String one, String other) {
    double ratio = (luminance(pen.color(one)) + 0.05) / (luminance(pen.color(other)) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  private static double luminance(Color color) {
    float[] light =
        color.getColorComponents(ColorSpace.getInstance(ColorSpace.CS_LINEAR_RGB), null);
    return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2];
  }
}
