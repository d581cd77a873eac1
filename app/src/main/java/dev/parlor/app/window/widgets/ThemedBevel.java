package dev.parlor.app.window.widgets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Insets;
import javax.swing.UIManager;
import javax.swing.border.AbstractBorder;
import javax.swing.border.Border;
import javax.swing.border.CompoundBorder;

/** A raised or sunken edge, as the present theme draws it. */
public final class ThemedBevel extends AbstractBorder {
  private static final int DEPTH = 2;

  private final String themeKey;

  private ThemedBevel(String themeKey) {
    this.themeKey = themeKey;
  }

  /** Returns the edge of a panel that stands out, with padding inside it. */
  public static Border raised(int padding) {
    return new CompoundBorder(
        new ThemedBevel("PopupMenu.border"), Widgets.padding(padding, padding));
  }

  /** Returns the edge of a well, with padding inside it. */
  public static Border sunken(int vertical, int horizontal) {
    return new CompoundBorder(
        new ThemedBevel("TextField.border"), Widgets.padding(vertical, horizontal));
  }

  @Override
  public Insets getBorderInsets(Component c, Insets insets) {
    int depth = UIScale.scale(DEPTH);
    insets.set(depth, depth, depth, depth);
    return insets;
  }

  @Override
  public void paintBorder(Component c, Graphics g, int x, int y, int width, int height) {
    UIManager.getBorder(themeKey).paintBorder(c, g, x, y, width, height);
  }
}
