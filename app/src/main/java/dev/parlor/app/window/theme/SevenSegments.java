package dev.parlor.app.window.theme;

import dev.parlor.app.window.deck.CardBlank;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** Paints seven-segment digits. A digit is drawn in a box 16 wide and 28 tall. */
final class SevenSegments {
  /** A lower counter has no room for a frame. */
  static final int FRAMED_HEIGHT = 28;

  private static final String SIGNS = "0123456789-";

  /** The lit bars of each sign: a is the top, b to f go clockwise, and g is the middle. */
  private static final String[] LIT = {
    "abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg", "g"
  };

  /** Each bar's two ends, as x, y, x, y. */
  private static final int[][] BARS = {
    {3, 4, 13, 4},
    {13, 4, 13, 14},
    {13, 14, 13, 24},
    {3, 24, 13, 24},
    {3, 14, 3, 24},
    {3, 4, 3, 14},
    {3, 14, 13, 14}
  };

  private SevenSegments() {}

  static void paint(Graphics2D target, String digits, Rectangle bounds, Color on, Color off) {
    Graphics2D g = (Graphics2D) target.create();
    CardBlank.smooth(g);
    double width = 16.0 * digits.length();
    double scale = Math.min(bounds.width / (width + 4), bounds.height / 30.0);
    g.translate(bounds.getCenterX(), bounds.getCenterY());
    g.scale(scale, scale);
    g.translate(-width / 2, -14);
    for (int i = 0; i < digits.length(); i++) {
      paintSign(g, digits.charAt(i), on, off);
      g.translate(16, 0);
    }
    g.dispose();
  }

  private static void paintSign(Graphics2D g, char sign, Color on, Color off) {
    if (sign == ':') {
      g.setColor(on);
      g.fill(new Rectangle2D.Double(6.5, 8, 3, 3));
      g.fill(new Rectangle2D.Double(6.5, 17, 3, 3));
      return;
    }
    String lit = SIGNS.indexOf(sign) < 0 ? "" : LIT[SIGNS.indexOf(sign)];
    for (int bar = 0; bar < BARS.length; bar++) {
      g.setColor(lit.indexOf('a' + bar) < 0 ? off : on);
      g.fill(bar(BARS[bar]));
    }
  }

  private static Path2D bar(int[] ends) {
    double alongX = Math.signum(ends[2] - ends[0]);
    double alongY = Math.signum(ends[3] - ends[1]);
    double[][] corners = {{0.4, 0}, {1.9, 1.5}, {8.1, 1.5}, {9.6, 0}, {8.1, -1.5}, {1.9, -1.5}};
    Path2D path = new Path2D.Double();
    path.moveTo(ends[0] + 0.4 * alongX, ends[1] + 0.4 * alongY);
    for (double[] corner : corners) {
      path.lineTo(
          ends[0] + corner[0] * alongX + corner[1] * alongY,
          ends[1] + corner[0] * alongY + corner[1] * alongX);
    }
    path.closePath();
    return path;
  }
}
