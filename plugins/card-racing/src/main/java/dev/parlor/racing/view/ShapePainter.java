package dev.parlor.racing.view;

import dev.parlor.api.Texts;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Palette;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Draws shapes and fitted text, in the colours that {@code colors.properties} names. */
record ShapePainter(Graphics2D g, Look look) {
  static final Texts TEXTS = Texts.of(ShapePainter.class);
  static final Palette PALETTE = Palette.of(ShapePainter.class);

  static final double LEFT = 0;
  static final double CENTRE = 0.5;
  static final double RIGHT = 1;

  /** Returns a pen on a copy of the graphics, so that its settings and transform stay its own. */
  static ShapePainter on(Graphics2D graphics, Look look) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    return new ShapePainter(g, look);
  }

  static String key(String part, Suit horse) {
    return part + "." + horse.name().toLowerCase(Locale.ROOT);
  }

  static Rectangle2D box(double x, double y, double width, double height) {
    return new Rectangle2D.Double(x, y, width, height);
  }

  /** Returns a part of a box, given in shares of its width and height. */
  static Rectangle2D part(Rectangle2D of, double x, double y, double width, double height) {
    double w = of.getWidth();
    double h = of.getHeight();
    return box(of.getX() + x * w, of.getY() + y * h, width * w, height * h);
  }

  static Shape rounded(Rectangle2D box, double arc) {
    return new RoundRectangle2D.Double(
        box.getX(), box.getY(), box.getWidth(), box.getHeight(), arc, arc);
  }

  /** Breaks a text between words, into lines that pass a test where they can. */
  static List<String> lines(String text, Predicate<String> fits) {
    List<String> lines = new ArrayList<>();
    for (String word : text.split(" ")) {
      int last = lines.size() - 1;
      if (last >= 0 && fits.test(lines.get(last) + " " + word)) {
        lines.set(last, lines.get(last) + " " + word);
      } else {
        lines.add(word);
      }
    }
    return lines;
  }

  Color color(String key) {
    return PALETTE.get(key, look);
  }

  void fill(Shape shape, String color) {
    fill(shape, color(color));
  }

  void fill(Shape shape, Color color) {
    g.setColor(color);
    g.fill(shape);
  }

  /** Fills whole pixels, which for a large area is far quicker than smoothing its edges. */
  void block(Rectangle2D box, String color) {
    int x = (int) Math.round(box.getX());
    int y = (int) Math.round(box.getY());
    g.setColor(color(color));
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
    g.fillRect(x, y, (int) Math.round(box.getMaxX()) - x, (int) Math.round(box.getMaxY()) - y);
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
  }

  void stroke(Shape shape, String color, double width) {
    g.setColor(color(color));
    g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(shape);
  }

  /** Paints the dark, framed board on which figures and words stand. */
  void board(Rectangle2D box) {
    block(box, "board.edge");
    block(box(box.getX() + 2, box.getY() + 2, box.getWidth() - 4, box.getHeight() - 4), "board");
  }

  /** Marks what the selector is on. */
  void selector(Rectangle2D box) {
    double width = Math.max(look.isHighContrast() ? 5 : 4, box.getHeight() / 14);
    stroke(box, "outline", width + 2);
    stroke(box, "accent", width);
  }

  void pip(Suit suit, double centreX, double centreY, double size, Color color) {
    fill(look.pip(suit, box(centreX - size / 2, centreY - size / 2, size, size)), color);
  }

  void text(String text, Rectangle2D box, double align, String color) {
    text(text, box, align, color(color));
  }

  /** Writes one line as tall as its box, or smaller if it would be too wide. */
  void text(String text, Rectangle2D box, double align, Color color) {
    double size = box.getHeight();
    double natural = width(text, size);
    if (natural > box.getWidth()) {
      size *= box.getWidth() / natural;
    }
    double x = box.getX() + align * (box.getWidth() - width(text, size));
    g.setFont(font(size));
    g.setColor(color);
    g.drawString(text, (float) x, (float) (box.getCenterY() + 0.36 * size));
  }

  /** Writes a centred paragraph, in the largest letters up to a size with which it fits. */
  void paragraph(String text, Rectangle2D box, double largest, String color) {
    double size = largest;
    List<String> lines = wrapped(text, box.getWidth(), size);
    while (size > 8 && lines.size() * size * 1.2 > box.getHeight()) {
      size *= 0.92;
      lines = wrapped(text, box.getWidth(), size);
    }
    double y = box.getCenterY() - lines.size() * size * 0.6 + size * 0.1;
    for (String line : lines) {
      text(line, box(box.getX(), y, box.getWidth(), size), CENTRE, color);
      y += size * 1.2;
    }
  }

  private List<String> wrapped(String text, double width, double size) {
    return lines(text, line -> width(line, size) <= width);
  }

  private double width(String text, double size) {
    return font(size).getStringBounds(text, g.getFontRenderContext()).getWidth();
  }

  private Font font(double size) {
    return look.font((float) Math.max(1, Math.floor(size)), true);
  }
}
