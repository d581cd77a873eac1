package dev.parlor.app.window.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Fact;
import dev.parlor.api.Ink;
import dev.parlor.api.table.Sign;
import dev.parlor.api.view.Look;
import dev.parlor.app.window.deck.CardBlank;
import dev.parlor.app.window.theme.Themes;
import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;

/** A sign, painted as a panel with a title bar and a line for each figure. */
record SignDrawable(Sign sign, Rectangle bounds) implements Drawable {

  @Override
  public Rectangle paintBounds() {
    return new Rectangle(bounds.x - 2, bounds.y - 2, bounds.width + 4, bounds.height + 4);
  }

  @Override
  public void paint(Graphics2D g, Look look) {
    CardBlank.smooth(g);
    float line = bounds.height / (sign.lines().size() + 1f);
    Shape panel =
        new RoundRectangle2D.Float(
            bounds.x, bounds.y, bounds.width, bounds.height, line / 2, line / 2);
    g.setColor(Themes.COLORS.get("sign", look));
    g.fill(panel);
    g.setColor(Themes.COLORS.get("place.line", look));
    g.setStroke(new BasicStroke(Math.max(1, line / 18)));
    g.draw(panel);
    g.draw(new Line2D.Float(bounds.x, bounds.y + line, bounds.x + bounds.width, bounds.y + line));
    g.setFont(fitted(g, look.font(line * 0.62f, true), bounds.width - line));
    g.setColor(look.color(Ink.ACCENT));
    write(g, sign.title(), "", bounds.y, line);
    for (int i = 0; i < sign.lines().size(); i++) {
      float top = bounds.y + (i + 1) * line;
      g.setColor(look.color(Ink.PLAIN));
      if (i == sign.lit()) {
        g.setColor(look.color(Ink.ACCENT));
        g.fill(
            new RoundRectangle2D.Float(
                bounds.x + 3, top + 2, bounds.width - 6, line - 4, line / 4, line / 4));
        g.setColor(Themes.COLORS.get("halo", look));
      }
      Fact fact = sign.lines().get(i);
      write(g, fact.label(), fact.value(), top, line);
    }
  }

  /** One size for all lines, at which the longest fits. */
  private Font fitted(Graphics2D g, Font font, float width) {
    FontMetrics metrics = g.getFontMetrics(font);
    int longest = metrics.stringWidth(sign.title());
    for (Fact fact : sign.lines()) {
      longest = Math.max(longest, metrics.stringWidth(fact.label() + "  " + fact.value()));
    }
    return longest <= width ? font : font.deriveFont(font.getSize2D() * width / longest);
  }

  private void write(Graphics2D g, String left, String right, float top, float line) {
    float base = top + line / 2 + g.getFont().getSize2D() * 0.36f;
    float end = bounds.x + bounds.width - line / 2;
    g.drawString(CharGrid.printable(left), bounds.x + line / 2, base);
    g.drawString(CharGrid.printable(right), end - g.getFontMetrics().stringWidth(right), base);
  }
}
