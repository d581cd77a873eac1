package dev.parlor.minesweeper.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.view.TestHost;
import dev.parlor.minesweeper.TestFields;
import dev.parlor.minesweeper.rules.Field;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.color.ColorSpace;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseEvent;
import java.awt.event.MouseListener;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MineViewTest {
  private static final String BOARD = "*..../...../..o../....*/...*.";

  private TestHost<Field> host;
  private FieldPanel panel;

  @BeforeEach
  void openTheUsualBoard() {
    open(TestFields.after(BOARD));
  }

  private void open(Field field) {
    host = new TestHost<>(TestFields.GAME, field);
    panel = (FieldPanel) host.open(MineView::new, 800, 600).component();
  }

  private void press(int code, int modifiers, char typed) {
    KeyListener keyboard = panel.getKeyListeners()[0];
    keyboard.keyPressed(new KeyEvent(panel, KeyEvent.KEY_PRESSED, 0, modifiers, code, typed));
  }

  private void type(String text) {
    text.chars().forEach(c -> press(KeyEvent.getExtendedKeyCodeForChar(c), 0, (char) c));
  }

  private void click(int x, int y) {
    Point at = panel.viewport.bounds(host.state().size().cell(x - 1, y - 1)).getLocation();
    MouseListener pointer = panel.getMouseListeners()[0];
    int down = InputEvent.BUTTON1_DOWN_MASK;
    pointer.mousePressed(
        new MouseEvent(panel, MouseEvent.MOUSE_PRESSED, 0, down, at.x, at.y, 1, false, 1));
    pointer.mouseReleased(
        new MouseEvent(panel, MouseEvent.MOUSE_RELEASED, 0, 0, at.x, at.y, 1, false, 1));
  }

  private int[] pixels() {
    BufferedImage image = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);
    panel.paintComponent(image.createGraphics());
    return image.getRGB(0, 0, 800, 600, null, 0, 800);
  }

  @Test
  void theCursorStartsOnTheMarkedCell() {
    open(TestFields.after("*../.../.o."));
    type(" ");
    assertThat(host.requests()).containsExactly("open 2 3");
  }

  @Test
  void digitsJumpToAColumnAndRowWhereKeysThenAct() {
    type(" 1,1f2,2 ");
    assertThat(host.requests()).containsExactly("open 3 3", "flag 1 1", "note wasted");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,1f", "1,1а", "1,1φ", "1,1F"})
  void aCellIsFlaggedOnRussianAndGreekKeyboards(String keys) {
    type(keys);

    assertThat(host.requests()).containsExactly("flag 1 1");
  }

  @Test
  void aLeftClickChordIsNotedBeforeItsMove() {
    open(TestFields.after(BOARD, "2 2", "flag 1 1"));
    host.setPreference("left-chord", "false");
    click(2, 2);
    host.setPreference("left-chord", "true");
    click(2, 2);
    assertThat(host.requests()).containsExactly("note wasted", "note leftchord", "chord 2 2");
  }

  @Test
  void theButtonsChangeSidesForALeftHandedPlayer() {
    Rectangle footer = panel.viewport.footer();
    assertThat(panel.oddsButton.getX()).isEqualTo(footer.x);
    host.setLook(TestHost.plainLook("classic", true));
    assertThat(panel.oddsButton.getBounds().getMaxX()).isEqualTo(footer.getMaxX());
  }

  @Test
  void aReplayTakesNoInput() {
    host.setLive(false);
    click(3, 3);
    type(" f");
    assertThat(host.requests()).isEmpty();
  }

  @Test
  void theOddsAreCountedInTheBackgroundAndMarkTheMatch() {
    type("%");
    assertThat(panel.controller.marks().hasOdds()).isFalse();
    click(3, 3);
    assertThat(host.backgroundJobs()).as("the stale count is dropped").isEqualTo(1);
    int[] plain = pixels();
    host.pass(Duration.ofMillis(1));
    assertThat(host.requests()).containsExactly("open 3 3", "helped");
    assertThat(panel.controller.describe(0))
        .isEqualTo("Column 1, row 1: hidden, 100% chance of a mine");
    assertThat(Arrays.equals(pixels(), plain)).isFalse();
  }

  @Test
  void hiddenMinesLeaveNoTraceInThePicture() {
    open(TestFields.after("_*./.../..*"));
    int[] one = pixels();
    open(TestFields.after("_.*/*../..."));
    assertThat(Arrays.equals(pixels(), one)).isTrue();
  }

  @Test
  void aHugeFieldScrollsToTheCursorAndShowsOnlyAScreenful() {
    open(TestFields.start(1000, 1000, 5));
    Viewport viewport = panel.viewport;
    type("987,654");
    Rectangle shown = viewport.cellsIn(panel.getBounds());
    assertThat(shown.contains(986, 653)).isTrue();
    assertThat(shown.width * shown.height).isLessThan(1000);
    int before = viewport.bounds(0).width;
    type("++");
    assertThat(viewport.bounds(0).width).isGreaterThan(before);
    click(987, 654);
    assertThat(host.requests()).containsExactly("open 987 654");
  }

  @ParameterizedTest
  @CsvSource({"800, 600, 24", "1100, 600, 30", "1366, 644, 38"})
  void anExpertBoardFillsTheWindowWithNoScrollBar(int width, int height, int cell) {
    open(TestFields.start(30, 16, 99));
    panel.setSize(width, height);
    panel.doLayout();

    assertThat(panel.viewport.window().getSize()).isEqualTo(new Dimension(30 * cell, 16 * cell));
    assertThat(panel.getBounds().contains(panel.viewport.frame())).isTrue();
  }

  @Test
  void highContrastNumbersStandOutAtSevenToOne() {
    ShapePainter pen = new ShapePainter(null, TestHost.plainLook("contrast", false));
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
