package dev.parlor.app.window.lobby;

import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.Look;
import dev.parlor.app.window.widgets.CurrentTheme;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;

/** The name over the lobby, between the four suits. */
final class LobbyTitle extends JComponent {
  private static final String NAME = "PARLOR";
  private static final List<Suit> SUITS =
      List.of(Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS);

  private boolean paintedOnce;

  @Override
  protected void paintComponent(Graphics graphics) {
    if (!paintedOnce) {
      // Its font and pips are slow to load, so the tiles are shown and clickable before.
      paintedOnce = true;
      repaint();
      return;
    }
    Graphics2D g = CurrentTheme.smooth(graphics);
    Look look = CurrentTheme.look();
    float size = Math.min(getHeight() * 0.56f, getWidth() / 11f);
    Font face = look.isTerminal() ? look.font(size, true) : new Font(Font.SERIF, Font.BOLD, 1);
    Font font = face.deriveFont(size).deriveFont(Map.of(TextAttribute.TRACKING, 0.14));
    Shape word = new TextLayout(NAME, font, g.getFontRenderContext()).getOutline(null);
    Rectangle2D box = word.getBounds2D();
    g.translate(getWidth() / 2.0 - box.getCenterX(), getHeight() * 0.52 - box.getCenterY());

    Path2D trim = new Path2D.Double();
    double pip = box.getHeight() * 0.62;
    double pitch = pip * 1.4;
    double reach = box.getWidth() / 2 + 2 * pitch + pip * 0.3;
    for (int i = 0; i < SUITS.size(); i++) {
      double offset = i < 2 ? -reach + i * pitch : reach - pip - (3 - i) * pitch;
      Rectangle2D place =
          new Rectangle2D.Double(box.getCenterX() + offset, box.getCenterY() - pip / 2, pip, pip);
      trim.append(look.pip(SUITS.get(i), place), false);
    }
    double rule = Math.max(1, size / 26);
    for (double y : new double[] {box.getMinY() - size * 0.26, box.getMaxY() + size * 0.22}) {
      trim.append(new Rectangle2D.Double(box.getCenterX() - reach, y, 2 * reach, rule), false);
    }

    AffineTransform below = AffineTransform.getTranslateInstance(size / 22, size / 22);
    g.setColor(CurrentTheme.color("shadow"));
    g.fill(below.createTransformedShape(word));
    g.setColor(CurrentTheme.color("sign.rule"));
    g.fill(trim);
    g.setColor(CurrentTheme.color("sign"));
    g.fill(word);
    g.dispose();
  }
}
