package dev.parlor.minesweeper.view;

import dev.parlor.api.view.Look;
import dev.parlor.minesweeper.coach.Evidence;
import dev.parlor.minesweeper.control.FieldButtons;
import dev.parlor.minesweeper.control.FieldController;
import dev.parlor.minesweeper.control.FieldMarks;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.OptionalInt;

/** Paints the odds, a hint's evidence and the cursor. They differ in shape as well as colour. */
final class CellOverlay {
  /** Below this height in pixels two digits cannot be read, and only the gauge is drawn. */
  private static final int LEGIBLE = 14;

  private final Look look;
  private final CellImageCache<Integer> chances;
  private final CellImageCache<Evidence> parts;

  CellOverlay(Look look) {
    this.look = look;
    chances = new CellImageCache<>(look, BufferedImage.TYPE_INT_ARGB_PRE, CellOverlay::paintChance);
    parts = new CellImageCache<>(look, BufferedImage.TYPE_INT_ARGB_PRE, CellOverlay::paintPart);
  }

  void paint(Graphics2D g, FieldController controller, FieldButtons buttons, Viewport viewport) {
    FieldMarks marks = controller.marks();
    if (marks.hasOdds()) {
      chances.paint(
          g,
          viewport,
          cell -> {
            OptionalInt percent = marks.shownPercent(controller.field(), cell);
            return percent.isEmpty() || buttons.isPushed(cell) ? null : percent.getAsInt();
          });
    }
    if (!marks.evidence().isEmpty()) {
      parts.paint(g, viewport, marks.evidence()::get);
    }
    if (controller.isCursorShown()) {
      ShapePainter pen = ShapePainter.smooth(g, look);
      Rectangle box = viewport.bounds(controller.cursor());
      double width = Math.max(2, box.height / (look.isHighContrast() ? 8 : 14));
      Shape frame = inset(box, width / 2);
      pen.stroke("halo", width + 2, frame);
      pen.stroke("cursor", width, frame);
    }
  }

  private static void paintChance(int percent, ShapePainter pen, int width, int height) {
    int edge = Math.max(1, Math.round(height / 11f));
    Rectangle inner = ShapePainter.grown(new Rectangle(width, height), -edge);
    pen.fill(percent == 0 ? "odds.safe" : percent == 100 ? "odds.mine" : "odds.ground", inner);
    if (percent == 0) {
      pen.stroke("odds.safe.ink", height * 0.11, tick(width, height));
    } else if (percent == 100) {
      pen.stroke(
          "odds.mine.ink",
          height * 0.11,
          ShapePainter.cross(width / 2.0, height / 2.0, height * 0.18));
    } else {
      int level = Math.max(1, inner.height * percent / 100);
      pen.fill(
          "odds.gauge", new Rectangle(inner.x, inner.y + inner.height - level, inner.width, level));
      if (height >= LEGIBLE) {
        double tall = Math.min(height * 0.5, width * 0.36);
        pen.fill("odds.ink", pen.letters(String.valueOf(percent), width / 2.0, height / 2.0, tall));
      }
    }
  }

  private static void paintPart(Evidence part, ShapePainter pen, int width, int height) {
    Rectangle box = new Rectangle(width, height);
    double line = Math.max(2, height / 11.0);
    switch (part) {
      case CLUE -> {
        pen.fill("hint.glow", box);
        pen.stroke("hint.clue", line, inset(box, line / 2));
      }
      case NAMED -> {
        Shape ring = ShapePainter.circle(width / 2.0, height / 2.0, (height - line) / 2 - 1);
        pen.stroke("halo", line + 2, ring);
        pen.stroke("hint.named", line, ring);
      }
      case SHARED -> {
        float[] dashes = {(float) line * 1.5f};
        pen.g().setColor(pen.color("hint.clue"));
        pen.g().setStroke(new BasicStroke((float) line / 1.5f, 0, 0, 1, dashes, 0));
        pen.g().draw(inset(box, 2 * line));
      }
      case SAFE -> badge(pen, "odds.safe", box, tick(width, height));
      case MINE ->
          badge(
              pen, "odds.mine", box, ShapePainter.cross(width / 2.0, height / 2.0, height * 0.18));
      case GUESS -> {
        pen.fill("hint.guess", inset(box, line));
        pen.fill("face.ink", pen.letters("?", width / 2.0, height / 2.0, height * 0.54));
      }
    }
  }

  private static void badge(ShapePainter pen, String color, Rectangle box, Shape sign) {
    pen.fill(color, ShapePainter.grown(box, -Math.max(1, Math.round(box.height / 11f))));
    pen.stroke(color + ".ink", box.height * 0.11, sign);
  }

  private static Shape tick(int width, int height) {
    double x = width / 2.0;
    return ShapePainter.line(
        x - 0.2 * height,
        0.52 * height,
        x - 0.06 * height,
        0.67 * height,
        x + 0.2 * height,
        0.33 * height);
  }

  private static Shape inset(Rectangle box, double margin) {
    return new Rectangle2D.Double(
        box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin);
  }
}
