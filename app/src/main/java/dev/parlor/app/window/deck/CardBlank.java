package dev.parlor.app.window.deck;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/** The blank card that faces and backs are drawn on. Its drawings use 140 by 200 units. */
public final class CardBlank {
  static final double WIDTH = 140;
  static final double HEIGHT = 200;

  /** A card's width over its height. */
  public static final double ASPECT = WIDTH / HEIGHT;

  /** The diameter of the corners over the height. */
  public static final double CORNER = 0.095;

  private CardBlank() {}

  /** The rounded outline of a card. */
  public static Shape outline(double x, double y, double width, double height) {
    double corner = height * CORNER;
    return new RoundRectangle2D.Double(x, y, width, height, corner, corner);
  }

  /** Turns on smooth edges that keep their exact place. */
  public static void smooth(Graphics2D g) {
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
  }

  /** A card of this many pixels, with an edge of whole pixels so that it stays crisp. */
  static BufferedImage render(
      int width, int height, CardColors cardColors, Consumer<Graphics2D> drawing) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D g = image.createGraphics();
    smooth(g);
    int edge = Math.max(1, Math.round(width / (cardColors == CardColors.CONTRAST ? 50f : 92f)));
    Shape outline = outline(edge / 2.0, edge / 2.0, width - edge, height - edge);
    g.setColor(cardColors.paper());
    g.fill(outline);
    Graphics2D units = (Graphics2D) g.create();
    units.scale(width / WIDTH, height / HEIGHT);
    drawing.accept(units);
    units.dispose();
    g.setColor(cardColors.colour("edge"));
    g.setStroke(new BasicStroke(edge));
    g.draw(outline);
    g.dispose();
    return image;
  }
}
