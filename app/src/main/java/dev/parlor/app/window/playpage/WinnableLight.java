package dev.parlor.app.window.playpage;

import com.formdev.flatlaf.util.UIScale;
import dev.parlor.api.Outlook;
import dev.parlor.app.window.widgets.CurrentTheme;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import javax.swing.Icon;
import javax.swing.JLabel;

/** Shows whether the game can still be won, in words as well as in colour. */
final class WinnableLight extends JLabel {
  private String colour = "unsure";

  WinnableLight() {
    setName("light");
    setVisible(false);
    setIcon(new Lamp());
  }

  void showLooking() {
    set("looking", "unsure");
  }

  void showOutlook(Outlook outlook) {
    if (outlook.isWinnable()) {
      set("winnable", "good");
    } else if (outlook.isLost()) {
      set("lost", "bad");
    } else {
      set("unknown", "unsure");
    }
  }

  private void set(String text, String colourKey) {
    colour = colourKey;
    setText(PlayPage.TEXTS.get("light." + text));
    repaint();
  }

  private final class Lamp implements Icon {
    @Override
    public void paintIcon(Component c, Graphics graphics, int x, int y) {
      Graphics2D g = CurrentTheme.smooth(graphics);
      Shape lamp = new Ellipse2D.Float(x + 1f, y + 1f, getIconWidth() - 2f, getIconHeight() - 2f);
      g.setColor(CurrentTheme.color(colour));
      g.fill(lamp);
      g.setColor(getForeground());
      g.draw(lamp);
      g.dispose();
    }

    @Override
    public int getIconWidth() {
      return UIScale.scale(14);
    }

    @Override
    public int getIconHeight() {
      return getIconWidth();
    }
  }
}
