package dev.parlor.app.window.table;

import dev.parlor.api.Ink;
import dev.parlor.api.view.Look;
import dev.parlor.app.window.deck.CardBlank;
import dev.parlor.app.window.theme.TableLook;
import dev.parlor.app.window.theme.Themes;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;

/** What is drawn on a card besides its face: a smaller index, a pile's count, and a mark. */
final class CardExtras {
  private CardExtras() {}

  /**
   * A face-up card whose usual index would be covered, with an index that fits what shows of it.
   *
   * @param strip the part that the next card leaves uncovered
   * @param showing the strip with what shows through the next card's rounded corners
   */
  record SqueezedCard(int card, Rectangle bounds, Rectangle strip, Rectangle showing)
      implements Drawable {
    @Override
    public Rectangle paintBounds() {
      return Drawable.grown(showing, 1);
    }

    @Override
    public void paint(Graphics2D g, Look look) {
      g.clip(paintBounds());
      if (look instanceof TableLook own) {
        own.paintSqueezedCard(g, card, bounds, strip);
      } else {
        look.paintCard(g, card, bounds);
      }
    }
  }

  /** The number of cards in a pile, near the lower edge of its top card. */
  record CountBadge(int count, Rectangle card) implements Drawable {
    @Override
    public Rectangle paintBounds() {
      return card;
    }

    @Override
    public void paint(Graphics2D g, Look look) {
      CardBlank.smooth(g);
      float tall = Math.min(card.height / 2f, Math.max(15, card.height * 0.18f));
      g.setFont(look.font(tall * 0.72f, true));
      String text = String.valueOf(count);
      float textWidth = g.getFontMetrics().stringWidth(text);
      float wide = Math.min(card.width, textWidth + tall * 0.7f);
      float top = card.y + card.height * 0.93f - tall;
      g.setColor(Themes.COLORS.get("halo", look));
      g.fill(
          new RoundRectangle2D.Double(card.getCenterX() - wide / 2, top, wide, tall, tall, tall));
      g.setColor(look.color(Ink.BRIGHT));
      g.drawString(text, (float) card.getCenterX() - textWidth / 2, top + tall * 0.76f);
    }
  }

  /** A pointer on the top edge of a marked card, so that its tint is not the only sign. */
  record CardMark(Rectangle card) implements Drawable {
    private Path2D shape() {
      double size = Math.max(4, card.height * 0.06);
      double middle = card.x + card.width * 0.17;
      Path2D pointer = new Path2D.Double();
      pointer.moveTo(middle - size, card.y - size * 1.2);
      pointer.lineTo(middle + size, card.y - size * 1.2);
      pointer.lineTo(middle, card.y + size * 0.3);
      pointer.closePath();
      return pointer;
    }

    @Override
    public Rectangle paintBounds() {
      return Drawable.grown(shape().getBounds(), 2);
    }

    @Override
    public void paint(Graphics2D g, Look look) {
      CardBlank.smooth(g);
      g.setColor(look.color(Ink.ACCENT));
      g.fill(shape());
      g.setColor(Themes.COLORS.get("halo", look));
      g.setStroke(new BasicStroke(1));
      g.draw(shape());
    }
  }
}
