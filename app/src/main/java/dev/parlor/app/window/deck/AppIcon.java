package dev.parlor.app.window.deck;

import java.awt.BasicStroke;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** The application's icon: a heart and a spade fanned on green felt. */
public final class AppIcon {
  private static final int DETAILED_FROM = 48;

  private AppIcon() {}

  /** The sizes that a window offers to the desktop. */
  public static List<Image> forWindow() {
    return List.of(at(16), at(32), at(64), at(128));
  }

  /** The icon, this many pixels square. */
  public static BufferedImage at(int size) {
    BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = image.createGraphics();
    CardBlank.smooth(g);
    g.scale(size / 100.0, size / 100.0);
    Shape table = new RoundRectangle2D.Double(2, 2, 96, 96, 30, 30);
    g.setPaint(
        new GradientPaint(
            0, 0, CardColors.DAY.colour("icon.top"), 0, 100, CardColors.DAY.colour("icon.bottom")));
    g.fill(table);
    g.setColor(CardColors.DAY.colour("trim"));
    g.setStroke(new BasicStroke(3));
    g.draw(table);
    drawAce(g, 2, 37, -0.27, size);
    drawAce(g, 3, 59, 0.17, size);
    g.dispose();
    return image;
  }

  private static void drawAce(Graphics2D table, int suit, double x, double turn, int size) {
    Graphics2D g = (Graphics2D) table.create();
    g.translate(x, 50);
    g.rotate(turn);
    Shape card = CardBlank.outline(-24, -34, 48, 68);
    g.setColor(CardColors.DAY.paper());
    g.fill(card);
    g.setColor(CardColors.DAY.colour("edge"));
    g.setStroke(new BasicStroke(Math.max(1.2f, 70f / size)));
    g.draw(card);
    boolean front = suit == 3;
    g.setColor(CardColors.DAY.suitColour(suit, false));
    if (size >= DETAILED_FROM) {
      Artwork.MARKS.stamp(g, "rank.0", g.getColor(), -20, -30, 0.42);
    }
    Artwork.MARKS.stamp(
        g, "suit." + suit, g.getColor(), front ? 0 : -13.5, front ? 4 : -6, front ? 0.36 : 0.16);
    g.dispose();
  }
}
