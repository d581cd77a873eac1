package dev.parlor.app.window.theme;

import dev.parlor.api.cards.Suit;
import dev.parlor.app.window.deck.CardBlank;
import dev.parlor.app.window.deck.DeckPainter;
import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.font.GlyphVector;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/**
 * Draws one character to fill a cell. Box lines, shades and suits are drawn as shapes: in fonts the
 * lines leave gaps, and the spade looks like the club.
 */
final class Glyph {
  private static final String BOXES = "─│┌┐└┘├┤┬┴┼═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡╢╣╤╥╦╧╨╩╪╫╬━┃┏┓┗┛";

  /** For each box character, its arms up, right, down and left: 1 single, 2 double, 3 heavy. */
  private static final String[] ARMS =
      ("0101 1010 0110 0011 1100 1001 1110 1011 0111 1101 1111 0202 2020 0210 0120 0220 0012 0021"
              + " 0022 1200 2100 2200 1002 2001 2002 1210 2120 2220 1012 2021 2022 0212 0121 0222"
              + " 1202 2101 2202 1212 2121 2222 0303 3030 0330 0033 3300 3003")
          .split(" ", -1);

  private static final String CORNERS = "╭╮╰╯";
  private static final String SHADES = "░▒▓";

  private final Graphics2D g;
  private final int width;
  private final int height;
  private final int line;

  Glyph(Graphics2D g, int width, int height) {
    this.g = g;
    this.width = width;
    this.height = height;
    line = Math.max(1, Math.round(width / 8.5f));
    CardBlank.smooth(g);
  }

  void draw(char character) {
    int suit = "♣♦♥♠".indexOf(character);
    if (BOXES.indexOf(character) >= 0) {
      drawBox(ARMS[BOXES.indexOf(character)]);
    } else if (CORNERS.indexOf(character) >= 0) {
      drawCorner(CORNERS.indexOf(character));
    } else if (SHADES.indexOf(character) >= 0) {
      drawShade(SHADES.indexOf(character));
    } else if (suit >= 0) {
      g.translate(width / 2.0, height / 2.0);
      g.scale(1, 1.15);
      g.fill(
          DeckPainter.pip(
              Suit.ALL.get(suit),
              new Rectangle2D.Double(-width / 2.0, -height, width, 2.0 * height)));
    } else {
      switch (character) {
        case '█' -> g.fillRect(0, 0, width, height);
        case '▀' -> g.fillRect(0, 0, width, height / 2);
        case '▄' -> g.fillRect(0, height / 2, width, height);
        case '┄' -> drawDashes(true);
        case '┆' -> drawDashes(false);
        default -> drawFromFont(character);
      }
    }
  }

  /** A double arm is a band three lines wide with its middle line cut out. */
  private void drawBox(String arms) {
    Area solid = new Area();
    Area bands = new Area();
    Area gaps = new Area();
    for (int side = 0; side < 4; side++) {
      char kind = arms.charAt(side);
      int crossing =
          Math.max(thickness(arms.charAt((side + 1) % 4)), thickness(arms.charAt((side + 3) % 4)));
      if (kind != '0') {
        (kind == '2' ? bands : solid).add(arm(side, thickness(kind), Math.max(line, crossing)));
      }
      if (kind == '2') {
        gaps.add(arm(side, line, line));
      }
    }
    bands.subtract(gaps);
    g.fill(bands);
    g.fill(solid);
  }

  private int thickness(char kind) {
    return kind == '0' ? 0 : kind == '1' ? line : kind == '2' ? 3 * line : 2 * line;
  }

  /** From one side of the cell to the far edge of whatever crosses the centre. */
  private Area arm(int side, int thickness, int crossing) {
    boolean upright = side % 2 == 0;
    int wide = upright ? thickness : crossing;
    int tall = upright ? crossing : thickness;
    Rectangle arm =
        new Rectangle(
            (width - line) / 2 - (wide - line) / 2,
            (height - line) / 2 - (tall - line) / 2,
            wide,
            tall);
    arm.add(upright ? arm.x : side == 1 ? width : 0, !upright ? arm.y : side == 2 ? height : 0);
    return new Area(arm);
  }

  private void drawCorner(int corner) {
    double x = Math.floorDiv(width - line, 2) + line / 2.0;
    double y = Math.floorDiv(height - line, 2) + line / 2.0;
    boolean right = corner % 2 == 0;
    boolean down = corner < 2;
    double radius = Math.min(x, y);
    Path2D path = new Path2D.Double();
    path.moveTo(x, down ? height : 0);
    path.lineTo(x, down ? y + radius : y - radius);
    path.quadTo(x, y, right ? x + radius : x - radius, y);
    path.lineTo(right ? width : 0, y);
    g.setStroke(new BasicStroke(line));
    g.draw(path);
  }

  /** Two dots across and an even number down, so that the pattern runs on into the next cell. */
  private void drawShade(int darkness) {
    int across = width < 8 ? 2 : 4;
    int down = 2 * across;
    for (int row = 0; row < down; row++) {
      for (int column = 0; column < across; column++) {
        boolean sparse = row % 2 == 0 && (column + row / 2) % 2 == 0;
        if (darkness == 0 ? sparse : darkness == 1 ? (row + column) % 2 == 0 : !sparse) {
          g.fillRect(
              column * width / across,
              row * height / down,
              Math.max(1, (width + darkness * 3 / 2) / across),
              Math.max(1, (height + darkness * 7 / 2) / down));
        }
      }
    }
  }

  private void drawDashes(boolean across) {
    if (across) {
      g.fillRect(width / 4, (height - line) / 2, width / 2, line);
    } else {
      g.fillRect((width - line) / 2, height / 8, line, height / 4);
      g.fillRect((width - line) / 2, height * 5 / 8, line, height / 4);
    }
  }

  private void drawFromFont(char character) {
    float size = Math.min(width / 0.6f, height * 0.86f);
    Font font = new Font(Font.MONOSPACED, Font.BOLD, 1).deriveFont(size);
    GlyphVector glyph = font.createGlyphVector(g.getFontRenderContext(), new char[] {character});
    double advance = glyph.getLogicalBounds().getWidth();
    // A symbol borrowed from another font may be wider than the cell.
    double fit = advance > width + 1 ? width / advance : 1;
    g.translate(
        Math.rint((width - advance * fit) / 2), Math.rint(height / 2.0 + size * fit * 0.33));
    g.scale(fit, fit);
    g.drawGlyphVector(glyph, 0, 0);
  }
}
