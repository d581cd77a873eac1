package dev.parlor.minesweeper.view;

import dev.parlor.api.view.Look;
import dev.parlor.minesweeper.control.FieldButtons;
import dev.parlor.minesweeper.control.FieldController;
import dev.parlor.minesweeper.rules.FieldText;
import dev.parlor.minesweeper.rules.Size;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;

/** The classic board: raised tiles in a bevelled frame, under two counters and a face. */
final class FieldPainter {
  private static final int LABEL_SIZE = 11;
  static final int LABEL_DIGIT = 7;
  private static final int EDGE = 3;
  private static final double COUNTER_HEIGHT = 0.7;
  private static final double COUNTER_DIGIT = 0.4;

  private final Look look;
  private final CellImageCache<Tile> tiles;

  FieldPainter(Look look) {
    this.look = look;
    tiles =
        new CellImageCache<>(
            look, BufferedImage.TYPE_INT_RGB, (tile, pen, width, height) -> tile.paint(pen, width));
  }

  /** Returns the width of a counter for a row of the given height. */
  static int counterWidth(int digits, int headerHeight) {
    return (int) (headerHeight * COUNTER_DIGIT * digits);
  }

  /** Paints all but the cells. */
  void paintFrame(Graphics2D g, FieldController controller, Viewport viewport) {
    ShapePainter pen = new ShapePainter(g, look);
    Rectangle frame = viewport.frame();
    pen.fill("shadow", new Rectangle(frame.x + 6, frame.y + frame.height, frame.width, 6));
    pen.fill("shadow", new Rectangle(frame.x + frame.width, frame.y + 6, 6, frame.height - 6));
    pen.fill("outline", ShapePainter.grown(frame, 1));
    pen.fill("frame", frame);
    pen.bevel(frame, EDGE, true);
    pen.bevel(ShapePainter.grown(viewport.window(), EDGE), EDGE, false);
    Rectangle header = viewport.header();
    if (viewport.hasSidePanel()) {
      pen.bevel(header, 2, false);
      int margin = header.width / 10;
      Rectangle counter =
          new Rectangle(
              header.x + margin, header.y + margin, header.width - 2 * margin, header.height / 4);
      look.paintCounter(g, controller.minesCounter(), counter);
      counter.y = header.y + header.height - margin - counter.height;
      look.paintCounter(g, controller.timeCounter(), counter);
    } else {
      paintHeader(pen, header, controller.minesCounter(), controller.timeCounter());
    }
    paintLabels(pen, viewport);
  }

  static void paintHeader(ShapePainter pen, Rectangle header, String mines, String time) {
    pen.bevel(header, 2, false);
    int height = (int) (header.height * COUNTER_HEIGHT);
    int gap = (header.height - height) / 2;
    int left = counterWidth(mines.length(), header.height);
    int right = counterWidth(time.length(), header.height);
    int y = header.y + gap;
    pen.look().paintCounter(pen.g(), mines, new Rectangle(header.x + gap, y, left, height));
    int x = header.x + header.width - gap - right;
    pen.look().paintCounter(pen.g(), time, new Rectangle(x, y, right, height));
  }

  /** Numbers the columns and rows, since hints name cells by them. */
  private void paintLabels(ShapePainter pen, Viewport viewport) {
    Graphics2D g = pen.g();
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setFont(look.font(TextScale.of(LABEL_SIZE), false));
    g.setColor(pen.color("label"));
    FontMetrics metrics = g.getFontMetrics();
    Size size = viewport.size();
    Rectangle window = viewport.window();
    Rectangle cells = viewport.cellsIn(window);
    int pitch = viewport.bounds(0).width;
    int columnStep = step(TextScale.of(LABEL_DIGIT) * FieldText.digits(size.width()) + 4, pitch);
    for (int x = cells.x; x < cells.x + cells.width; x++) {
      int middle = (int) viewport.bounds(x).getCenterX();
      if ((x + 1) % columnStep == 0 && window.contains(middle, window.y)) {
        String label = String.valueOf(x + 1);
        g.drawString(label, middle - metrics.stringWidth(label) / 2, window.y - EDGE - 3);
      }
    }
    int rowStep = step(TextScale.of(LABEL_SIZE) + 2, pitch);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
      int middle = (int) viewport.bounds(size.cell(0, y)).getCenterY();
      if ((y + 1) % rowStep == 0 && window.contains(window.x, middle)) {
        String label = String.valueOf(y + 1);
        g.drawString(
            label, window.x - EDGE - 4 - metrics.stringWidth(label), middle + TextScale.of(4));
      }
    }
  }

  /** Returns how many cells apart labels of a length must be, so as not to collide. */
  private static int step(int length, int pitch) {
    return length <= pitch ? 1 : length <= 2 * pitch ? 2 : 5;
  }

  /** Paints the cells within the clip. */
  void paintCells(
      Graphics2D g, FieldController controller, FieldButtons buttons, Viewport viewport) {
    int hovered = controller.acceptsMoves() ? buttons.pointer() : Size.NOWHERE;
    tiles.paint(
        g,
        viewport,
        cell -> Tile.of(controller.field(), cell, buttons.isPushed(cell), cell == hovered));
  }

  /** Paints the restart button from the origin. */
  void paintFace(Graphics2D g, Face face, Dimension size, boolean pressed) {
    ShapePainter pen = new ShapePainter(g, look);
    Rectangle button = new Rectangle((size.width - size.height) / 2, 0, size.height, size.height);
    pen.fill("grid", button);
    pen.fill("tile", ShapePainter.grown(button, -1));
    pen.bevel(
        ShapePainter.grown(button, -1), pressed ? 1 : Math.max(2, size.height / 16), !pressed);
    g.translate(button.x + (pressed ? 1 : 0), pressed ? 1 : 0);
    g.scale(size.height, size.height);
    face.paint(ShapePainter.smooth(g, look));
  }
}
