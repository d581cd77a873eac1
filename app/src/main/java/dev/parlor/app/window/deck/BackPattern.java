package dev.parlor.app.window.deck;

import static dev.parlor.app.window.deck.Artwork.MARKS;
import static dev.parlor.app.window.deck.CardBlank.HEIGHT;
import static dev.parlor.app.window.deck.CardBlank.WIDTH;
import static dev.parlor.app.window.deck.PathText.ellipse;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** Draws the back of a card. Patterns are laid out from the card's centre. */
final class BackPattern {
  private static final Shape PANEL = new RoundRectangle2D.Double(-65, -95, 130, 190, 11, 11);

  private final Graphics2D g;
  private final Color ground;
  private final Color pattern;
  private final Color accent;

  private BackPattern(Graphics2D g, List<Color> colours) {
    this.g = g;
    ground = colours.get(0);
    pattern = colours.get(1);
    accent = colours.get(2);
  }

  static void draw(Graphics2D card, BackDesign back, CardColors cardColors) {
    if (cardColors == CardColors.PHOSPHOR) {
      inPanel(card, cardColors, g -> stipple(g, cardColors.colour("edge")));
    } else {
      inPanel(
          card,
          cardColors,
          g -> new BackPattern(g, cardColors.colours("back." + back.id())).draw(back));
    }
  }

  /** The picture fills the panel, and what overhangs is cut off evenly. */
  static void draw(Graphics2D card, BufferedImage picture, CardColors cardColors) {
    double scale = Math.max(130.0 / picture.getWidth(), 190.0 / picture.getHeight());
    inPanel(
        card,
        cardColors,
        g -> {
          BufferedImage near =
              BackPicture.shrink(picture, scale * g.getTransform().getScaleX() * 1.5);
          g.setRenderingHint(
              RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
          g.scale(scale * picture.getWidth(), scale * picture.getHeight());
          g.translate(-0.5, -0.5);
          g.drawImage(near, 0, 0, 1, 1, null);
        });
  }

  private static void inPanel(
      Graphics2D card, CardColors cardColors, Consumer<Graphics2D> drawing) {
    card.translate(WIDTH / 2, HEIGHT / 2);
    Graphics2D inside = (Graphics2D) card.create();
    inside.clip(PANEL);
    drawing.accept(inside);
    inside.dispose();
    // A clip has a jagged edge, which this line covers.
    card.setColor(cardColors.paper());
    card.setStroke(new BasicStroke(2.5f));
    card.draw(PANEL);
  }

  private static void stipple(Graphics2D g, Color colour) {
    g.setColor(colour);
    for (int row = -10; row <= 10; row++) {
      for (int x = -54 + Math.abs(row % 2) * 6; x <= 54; x += 12) {
        g.fill(new Rectangle2D.Double(x - 1.5, row * 8 - 1.5, 3, 3));
      }
    }
  }

  private void draw(BackDesign back) {
    fill(ground, PANEL);
    switch (back) {
      case LATTICE -> lattice();
      case HARLEQUIN -> harlequin();
      case SUNBURST -> sunburst();
      case WAVES -> waves();
      case TARTAN -> tartan();
      case MIDNIGHT -> midnight();
      case ARCADE -> arcade();
    }
  }

  private void lattice() {
    for (int x = -70; x <= 70; x += 20) {
      for (int y = -100; y <= 100; y += 20) {
        stroke(pattern, 1, ellipse(x, y, 14.1, 14.1));
        fill(pattern, diamond(x, y, 2.4, 2.4));
      }
    }
    stroke(ground, 9, PANEL);
    stroke(accent, 1.3, new RoundRectangle2D.Double(-60, -90, 120, 180, 6, 6));
    fill(ground, diamond(0, 0, 45, 62));
    stroke(accent, 2, diamond(0, 0, 42, 58));
    stroke(accent, 0.8, diamond(0, 0, 37, 51));
    MARKS.stamp(g, "suit.3", accent, 0, -23, 0.2);
    MARKS.stamp(g, "suit.0", accent, 0, 23, -0.2);
    MARKS.stamp(g, "suit.2", accent, -17, 0, 0.18);
    MARKS.stamp(g, "suit.1", accent, 17, 0, 0.19);
  }

  private void harlequin() {
    for (int x = -78; x <= 78; x += 26) {
      for (int y = -114; y <= 114; y += 38) {
        fill(pattern, diamond(x, y, 13, 19));
        stroke(accent, 0.6, diamond(x, y, 13, 19));
        fill(accent, ellipse(x - 13, y, 2.2, 2.2));
        fill(accent, ellipse(x, y - 19, 2.2, 2.2));
      }
    }
  }

  private void sunburst() {
    Shape ray = PathText.parse("M0 0 L-5 -120 L5 -120 Z");
    for (int i = 0; i < 32; i++) {
      fill(pattern, ray);
      g.rotate(Math.PI / 16);
    }
    stroke(ground, 12, PANEL);
    stroke(accent, 1.3, new Rectangle2D.Double(-58, -88, 116, 176));
    fill(ground, ellipse(0, 0, 33, 33));
    stroke(accent, 2, ellipse(0, 0, 29, 29));
    fill(accent, diamond(0, 0, 7, 25));
    fill(accent, diamond(0, 0, 25, 7));
    fill(pattern, ellipse(0, 0, 5, 5));
  }

  private void waves() {
    for (int row = -10; row <= 11; row++) {
      if (row == -1) {
        fill(accent, ellipse(0, -32, 30, 30));
      }
      for (int x = -80 + Math.abs(row % 2) * 20; x <= 80; x += 40) {
        fill(ground, ellipse(x, row * 10, 20, 20));
        for (int radius = 19; radius > 0; radius -= 6) {
          stroke(pattern, radius == 19 ? 1.7 : 0.9, ellipse(x, row * 10, radius, radius));
        }
      }
    }
  }

  private void tartan() {
    Color thread = new Color(pattern.getRed(), pattern.getGreen(), pattern.getBlue(), 150);
    for (int turn = 0; turn < 2; turn++) {
      for (int at = -88; at <= 88; at += 44) {
        fill(thread, new Rectangle2D.Double(at - 12, -100, 24, 200));
        stroke(accent, 1.4, new Line2D.Double(at + 22, -100, at + 22, 100));
        stroke(accent.darker(), 0.5, new Line2D.Double(at - 3, -100, at - 3, 100));
        stroke(accent.darker(), 0.5, new Line2D.Double(at + 3, -100, at + 3, 100));
      }
      g.rotate(Math.PI / 2);
    }
  }

  private void midnight() {
    g.setPaint(new GradientPaint(0, -60, ground, 0, 80, accent));
    g.fill(PANEL);
    Random sky = new Random(11);
    for (int i = 0; i < 46; i++) {
      double x = sky.nextDouble(-60, 60);
      double y = sky.nextDouble(-90, 50);
      double size = sky.nextDouble(1, 4);
      if (Math.hypot(x, y + 30) > 34) {
        fill(pattern, diamond(x, y, size / 3, size));
        fill(pattern, diamond(x, y, size, size / 3));
      }
    }
    Area moon = new Area(ellipse(0, -30, 28, 28));
    moon.subtract(new Area(ellipse(12, -37, 24, 24)));
    fill(pattern, moon);
    fill(
        ground.darker(),
        PathText.parse(
            "M-66 96 L-66 66 L-52 52 L-38 66 L-38 58 L-26 58 L-26 72 L-14 72 L-14 46 L-5 24 L4 46"
                + " L4 68 L18 56 L26 63 L26 54 L31 54 L31 67 L40 72 L40 50 L58 50 L58 64 L66 64"
                + " L66 96 Z"));
    for (int[] window : new int[][] {{-54, 68}, {-7, 52}, {16, 70}, {47, 58}, {-34, 76}}) {
      fill(pattern, new Rectangle2D.Double(window[0], window[1], 4, 6));
    }
  }

  private void arcade() {
    g.setPaint(new GradientPaint(0, -58, accent.brighter(), 0, 20, accent.darker()));
    g.fill(ellipse(0, -16, 44, 44));
    for (int band = 0; band < 5; band++) {
      fill(ground, new Rectangle2D.Double(-50, -24 + band * 9, 100, 1.2 + band));
    }
    fill(ground, new Rectangle2D.Double(-70, 20, 140, 80));
    for (int line = -7; line <= 7; line++) {
      stroke(pattern, 0.9, new Line2D.Double(line * 9, 20, line * 32, 96));
    }
    for (int line = 0; line < 7; line++) {
      double y = 20 + line * 2.5 + line * line * 1.5;
      stroke(pattern, 0.9, new Line2D.Double(-70, y, 70, y));
    }
    stroke(pattern, 1.2, new RoundRectangle2D.Double(-61, -91, 122, 182, 7, 7));
  }

  private static Shape diamond(double x, double y, double halfWidth, double halfHeight) {
    Path2D path = new Path2D.Double();
    path.moveTo(x, y - halfHeight);
    path.lineTo(x + halfWidth, y);
    path.lineTo(x, y + halfHeight);
    path.lineTo(x - halfWidth, y);
    path.closePath();
    return path;
  }

  private void fill(Color colour, Shape shape) {
    g.setColor(colour);
    g.fill(shape);
  }

  private void stroke(Color colour, double width, Shape shape) {
    g.setColor(colour);
    g.setStroke(new BasicStroke((float) width));
    g.draw(shape);
  }
}
