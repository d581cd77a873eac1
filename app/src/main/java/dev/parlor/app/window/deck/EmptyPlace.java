package dev.parlor.app.window.deck;

import static dev.parlor.app.window.deck.Artwork.MARKS;
import static dev.parlor.app.window.deck.CardBlank.HEIGHT;
import static dev.parlor.app.window.deck.CardBlank.WIDTH;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.table.Pile;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;

/** The outline where a pile has no cards, with a mark for what it takes. */
public final class EmptyPlace {
  private EmptyPlace() {}

  /** Ranks, suits, the turning arrow and the cross are drawn. Any other mark is set in the font. */
  public static BufferedImage render(
      int width, int height, String mark, Color floor, Color line, Font font) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D g = image.createGraphics();
    CardBlank.smooth(g);
    int edge = Math.max(1, Math.round(width / 60f));
    Shape outline = CardBlank.outline(edge / 2.0, edge / 2.0, width - edge, height - edge);
    g.setColor(floor);
    g.fill(outline);
    g.setColor(line);
    g.setStroke(new BasicStroke(edge));
    g.draw(outline);
    g.translate(width / 2.0, height / 2.0);
    double scale = Math.min(width / WIDTH, height / HEIGHT);
    g.scale(scale, scale);
    if (!mark.isBlank() && !drawSign(g, mark, line)) {
      drawLabel(g, mark, font);
    }
    g.dispose();
    return image;
  }

  private static boolean drawSign(Graphics2D g, String mark, Color colour) {
    if (mark.equals(Pile.REFILL) || mark.equals(Pile.SPENT)) {
      MARKS.stamp(g, mark.equals(Pile.REFILL) ? "refill" : "cross", colour, 0, 0, 0.9);
      return true;
    }
    for (int rank = 0; rank < Cards.KING; rank++) {
      if (mark.equals(Cards.rankIndex(rank))) {
        MARKS.stamp(g, "rank." + rank, colour, -12 * 2.4, -15 * 2.4, 2.4);
        return true;
      }
    }
    for (Suit suit : Suit.ALL) {
      if (mark.equals(String.valueOf(suit.symbol()))) {
        MARKS.stamp(g, "suit." + suit.ordinal(), colour, 0, 0, 0.66);
        return true;
      }
    }
    return false;
  }

  private static void drawLabel(Graphics2D g, String mark, Font font) {
    Shape text =
        font.deriveFont(64f).createGlyphVector(g.getFontRenderContext(), mark).getOutline();
    Rectangle2D size = text.getBounds2D();
    double fit = Math.min(1, WIDTH * 0.74 / size.getWidth());
    g.scale(fit, fit);
    g.translate(-size.getCenterX(), -size.getCenterY());
    g.fill(text);
  }
}
