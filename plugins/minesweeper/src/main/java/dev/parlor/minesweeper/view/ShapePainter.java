package dev.parlor.minesweeper.view;

import dev.parlor.api.view.Look;
import dev.parlor.api.view.Palette;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** Draws in the game's own colours, as one theme has them. */
record ShapePainter(Graphics2D g, Look look) {
  private static final Palette COLORS = Palette.of(ShapePainter.class);

  /** Returns a pen that draws smoothly and to the exact coordinates. */
  static ShapePainter smooth(Graphics2D g, Look look) {
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    return new ShapePainter(g, look);
  }

  Color color(String key) {
    return COLORS.get(key, look);
  }

  void fill(String color, Shape shape) {
    g.setColor(color(color));
    g.fill(shape);
  }

  void stroke(String color, double width, Shape shape) {
    g.setColor(color(color));
    g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(shape);
  }

  /** Draws a mitred edge inside a box, lit from the top left if it is raised. */
  void bevel(Rectangle box, int width, boolean raised) {
    int right = box.x + box.width;
    int bottom = box.y + box.height;
    String upper = raised ? "light" : "shade";
    String lower = raised ? "shade" : "light";
    fill(upper, new Rectangle(box.x, box.y, box.width, width));
    fill(upper, new Rectangle(box.x, box.y, width, box.height));
    fill(lower, new Rectangle(box.x + width, bottom - width, box.width - width, width));
    fill(lower, new Rectangle(right - width, box.y + width, width, box.height - width));
    fill(lower, polygon(box.x, bottom, box.x + width, bottom, box.x + width, bottom - width));
    fill(lower, polygon(right, box.y, right, box.y + width, right - width, box.y + width));
  }

  /** Returns the outline of a text in bold, centred on a point, with letters of a given height. */
  Shape letters(String text, double x, double y, double height) {
    Shape outline =
        look.font(100, true).createGlyphVector(g.getFontRenderContext(), text).getOutline();
    Rectangle2D box = outline.getBounds2D();
    AffineTransform place = AffineTransform.getTranslateInstance(x, y);
    place.scale(height / box.getHeight(), height / box.getHeight());
    place.translate(-box.getCenterX(), -box.getCenterY());
    return place.createTransformedShape(outline);
  }

  static Shape circle(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** Returns a line through points that are given as x, y, x, y and so on. */
  static Path2D line(double... points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points[0], points[1]);
    for (int i = 2; i < points.length; i += 2) {
      path.lineTo(points[i], points[i + 1]);
    }
    return path;
  }

  static Shape polygon(double... points) {
    Path2D path = line(points);
    path.closePath();
    return path;
  }

  static Shape cross(double x, double y, double reach) {
    Path2D path = line(x - reach, y - reach, x + reach, y + reach);
    path.append(line(x - reach, y + reach, x + reach, y - reach), false);
    return path;
  }

  static Rectangle grown(Rectangle box, int margin) {
    return new Rectangle(
        box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin);
  }
}
