package dev.parlor.app.ui.kit;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Insets;
import java.awt.Rectangle;
import javax.swing.BorderFactory;
import javax.swing.border.AbstractBorder;
import javax.swing.border.Border;

/** A raised or sunken edge. A theme whose light and dark are alike gets a plain line. */
public final class Bevel extends AbstractBorder {
  private final boolean raised;
  private final int depth;

  private Bevel(boolean raised, int depth) {
    this.raised = raised;
    this.depth = depth;
  }

  /** Returns the edge of a panel that stands out, with padding inside it. */
  public static Border raised(int padding) {
    return padded(new Bevel(true, 2), padding, padding);
  }

  /** Returns the edge of a well, with padding inside it. */
  public static Border sunken(int vertical, int horizontal) {
    return padded(new Bevel(false, 1), vertical, horizontal);
  }

  private static Border padded(Bevel edge, int vertical, int horizontal) {
    return BorderFactory.createCompoundBorder(edge, Widgets.padding(vertical, horizontal));
  }

  @Override
  public Insets getBorderInsets(Component c, Insets insets) {
    insets.set(depth, depth, depth, depth);
    return insets;
  }

  @Override
  public void paintBorder(Component c, Graphics g, int x, int y, int width, int height) {
    Color light = Chrome.color("bevel.light");
    Color dark = Chrome.color("bevel.dark");
    if (raised) {
      ring(g, new Rectangle(x, y, width, height), light, Chrome.color("bevel.outline"));
      if (!light.equals(dark)) {
        ring(g, new Rectangle(x + 1, y + 1, width - 2, height - 2), light, dark);
      }
    } else {
      ring(g, new Rectangle(x, y, width, height), dark, light);
    }
  }

  private static void ring(Graphics g, Rectangle box, Color topLeft, Color bottomRight) {
    g.setColor(topLeft);
    g.fillRect(box.x, box.y, box.width, 1);
    g.fillRect(box.x, box.y, 1, box.height);
    g.setColor(bottomRight);
    g.fillRect(box.x, box.y + box.height - 1, box.width, 1);
    g.fillRect(box.x + box.width - 1, box.y, 1, box.height);
  }
}
