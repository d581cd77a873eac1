package dev.parlor.app.window.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.view.Look;
import dev.parlor.app.table.Highlight;
import dev.parlor.app.window.deck.CardBlank;
import dev.parlor.app.window.theme.Themes;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One thing painted on the table. Drawables are values, so what differs between two lists of them
 * is exactly what must be repainted.
 */
interface Drawable {

  /** Every pixel that it may touch. */
  Rectangle paintBounds();

  /** May leave the graphics changed. */
  void paint(Graphics2D g, Look look);

  static Rectangle grown(Rectangle bounds, int by) {
    Rectangle grown = new Rectangle(bounds);
    grown.grow(by, by);
    return grown;
  }

  private static Shape rounded(Rectangle bounds, int cardHeight, double out) {
    double corner = cardHeight * CardBlank.CORNER + 2 * out;
    return new RoundRectangle2D.Double(
        bounds.x - out,
        bounds.y - out,
        bounds.width + 2 * out,
        bounds.height + 2 * out,
        corner,
        corner);
  }

  private static float ringWidth(int cardHeight, boolean thick) {
    return Math.max(2.5f, cardHeight / 42f) * (thick ? 1.5f : 1);
  }

  /**
   * A card.
   *
   * @param showing the part that the next card leaves uncovered, which alone is copied
   */
  record Card(int card, Rectangle bounds, Rectangle showing) implements Drawable {
    static Card whole(int card, Rectangle bounds) {
      return new Card(card, bounds, bounds);
    }

    @Override
    public Rectangle paintBounds() {
      return grown(showing, 1);
    }

    @Override
    public void paint(Graphics2D g, Look look) {
      g.clip(paintBounds());
      look.paintCard(g, card, bounds);
    }
  }

  /** An empty place. */
  record Place(String mark, Rectangle bounds) implements Drawable {
    @Override
    public Rectangle paintBounds() {
      return grown(bounds, 1);
    }

    @Override
    public void paint(Graphics2D g, Look look) {
      look.paintPlace(g, mark, bounds);
    }
  }

  /**
   * The shadow of lifted cards. The part that they hide is left out, as blending it would be slow.
   */
  record Shadow(Rectangle cards, int cardHeight) implements Drawable {
    private Rectangle bounds() {
      return new Rectangle(
          cards.x + cardHeight / 30, cards.y + cardHeight / 22, cards.width, cards.height);
    }

    @Override
    public Rectangle paintBounds() {
      return grown(bounds(), 1);
    }

    @Override
    public void paint(Graphics2D g, Look look) {
      Path2D rim = new Path2D.Double(Path2D.WIND_EVEN_ODD);
      rim.append(rounded(bounds(), cardHeight, 0), false);
      rim.append(grown(cards, -cardHeight / 16), false);
      CardBlank.smooth(g);
      g.setColor(Themes.COLORS.get("shadow", look));
      g.fill(rim);
    }
  }

  /** A see-through colour over cards. */
  record Tint(String colour, Rectangle bounds, int cardHeight) implements Drawable {
    @Override
    public Rectangle paintBounds() {
      return grown(bounds, 1);
    }

    @Override
    public void paint(Graphics2D g, Look look) {
      CardBlank.smooth(g);
      g.setColor(Themes.COLORS.get(colour, look));
      g.fill(rounded(bounds, cardHeight, 0));
    }
  }

  /** A line around cards, on a dark band so that it shows against both the felt and the cards. */
  record Ring(Highlight highlight, Rectangle bounds, int cardHeight) implements Drawable {
    @Override
    public Rectangle paintBounds() {
      return grown(bounds, (int) ringWidth(cardHeight, true) + 4);
    }

    @Override
    public void paint(Graphics2D g, Look look) {
      CardBlank.smooth(g);
      BasicStroke pen = RingStyle.of(highlight).pen(ringWidth(cardHeight, look.isHighContrast()));
      Shape ring = rounded(bounds, cardHeight, pen.getLineWidth() / 2 + 0.5);
      g.setColor(Themes.COLORS.get("halo", look));
      g.setStroke(new BasicStroke(pen.getLineWidth() + 2));
      g.draw(ring);
      g.setColor(RingStyle.of(highlight).colour(look));
      g.setStroke(pen);
      g.draw(ring);
    }
  }

  /** A hint's arrow, curved so that it does not run along the cards between. */
  record Arrow(Point from, Point to, int cardHeight) implements Drawable {
    private Path2D path() {
      double bow = from.x < to.x ? 0.18 : -0.18;
      double viaX = (from.x + to.x) / 2.0 - (to.y - from.y) * bow;
      double viaY = (from.y + to.y) / 2.0 + (to.x - from.x) * bow;
      double back = Math.atan2(viaY - to.y, viaX - to.x);
      double head = cardHeight * 0.15;
      Path2D path = new Path2D.Double();
      path.moveTo(from.x, from.y);
      path.quadTo(viaX, viaY, to.x, to.y);
      path.moveTo(to.x + head * Math.cos(back - 0.5), to.y + head * Math.sin(back - 0.5));
      path.lineTo(to.x, to.y);
      path.lineTo(to.x + head * Math.cos(back + 0.5), to.y + head * Math.sin(back + 0.5));
      return path;
    }

    @Override
    public Rectangle paintBounds() {
      return grown(path().getBounds(), (int) ringWidth(cardHeight, true) + 4);
    }

    @Override
    public void paint(Graphics2D g, Look look) {
      CardBlank.smooth(g);
      float width = ringWidth(cardHeight, true);
      g.setColor(Themes.COLORS.get("halo", look));
      g.setStroke(new BasicStroke(width + 3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
      g.draw(path());
      g.setColor(RingStyle.of(Highlight.HINT).colour(look));
      g.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
      g.draw(path());
    }
  }

  /** A line of text centred on a point of its box, and made smaller if the box is too narrow. */
  record Caption(String text, Rectangle box, int centre, boolean lit) implements Drawable {
    @Override
    public Rectangle paintBounds() {
      return grown(box, 2);
    }

    @Override
    public void paint(Graphics2D g, Look look) {
      CardBlank.smooth(g);
      g.clip(paintBounds());
      Font font = look.font(box.height * 0.72f, true);
      float fit = Math.min(1, box.width / (float) g.getFontMetrics(font).stringWidth(text));
      g.setFont(font.deriveFont(font.getSize2D() * fit));
      int width = g.getFontMetrics().stringWidth(text);
      int left = Math.max(box.x, Math.min(centre - width / 2, box.x + box.width - width));
      g.setColor(look.color(lit ? Ink.ACCENT : Ink.PLAIN));
      g.drawString(text, left, box.y + box.height * 0.82f);
    }
  }

  /** A row of a character grid. A solid one hides what is under it. */
  record TextRow(String text, List<Ink> inks, Point corner, Dimension cell, boolean solid)
      implements Drawable {

    static List<Drawable> of(CharGrid grid, Point corner, Dimension cell, boolean solid) {
      List<Drawable> rows = new ArrayList<>();
      for (String line : grid.toString().lines().toList()) {
        int row = rows.size();
        List<Ink> inks =
            IntStream.range(0, line.length()).mapToObj(x -> grid.inkAt(x, row)).toList();
        rows.add(
            new TextRow(
                line, inks, new Point(corner.x, corner.y + row * cell.height), cell, solid));
      }
      return rows;
    }

    private Rectangle bounds() {
      return new Rectangle(corner.x, corner.y, text.length() * cell.width, cell.height);
    }

    @Override
    public Rectangle paintBounds() {
      return grown(bounds(), 1);
    }

    @Override
    public void paint(Graphics2D g, Look look) {
      if (solid) {
        g.setColor(look.background());
        g.fill(bounds());
      }
      CharGrid grid = new CharGrid();
      for (int i = text.length() - 1; i >= 0; i--) {
        grid.put(i, 0, text.substring(i, i + 1), inks.get(i));
      }
      look.paintGrid(g, grid, corner.x, corner.y, cell);
    }
  }

  /** Paints the drawables that touch the clip. */
  static void paintAll(List<Drawable> drawables, Graphics2D g, Look look) {
    Rectangle clip = g.getClipBounds();
    for (Drawable drawable : drawables) {
      if (clip == null || clip.intersects(drawable.paintBounds())) {
        Graphics2D own = (Graphics2D) g.create();
        drawable.paint(own, look);
        own.dispose();
      }
    }
  }
}
