package dev.parlor.app.window.theme;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import com.formdev.flatlaf.ui.FlatMarginBorder;
import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.UIManager;
import javax.swing.plaf.UIResource;
import javax.swing.plaf.basic.BasicGraphicsUtils;

/** The borders and icons that ClassicLaf.properties names. */
public final class ClassicChrome {
  private static final int BOX = 14;

  private ClassicChrome() {}

  /** A button: raised until pressed, ringed when it is the default, dotted when focused. */
  public static final class ButtonBorder extends FlatMarginBorder {
    /** For the look and feel. */
    public ButtonBorder() {
      super(new Insets(3, 2, 3, 2));
    }

    @Override
    public void paintBorder(Component c, Graphics g, int x, int y, int width, int height) {
      if (!(c instanceof AbstractButton button)) {
        return;
      }
      int ring = c instanceof JButton plain && plain.isDefaultButton() ? 1 : 0;
      g.setColor(UIManager.getColor("controlDkShadow"));
      if (ring > 0) {
        g.fillRect(x, y, width, 1);
        g.fillRect(x, y, 1, height);
        g.fillRect(x, y + height - 1, width, 1);
        g.fillRect(x + width - 1, y, 1, height);
      }
      if (button.isFocusPainted() && FlatUIUtils.isPermanentFocusOwner(c)) {
        int in = UIScale.scale(4);
        BasicGraphicsUtils.drawDashedRect(g, x + in, y + in, width - 2 * in, height - 2 * in);
      }
      BevelPainter bevel =
          isHeld(button) || button.isSelected() ? BevelPainter.PRESSED : BevelPainter.RAISED;
      bevel.paint(g, x + ring, y + ring, width - 2 * ring, height - 2 * ring);
    }
  }

  /** A sunken border for text, lists and bars. */
  public static final class SunkenBorder extends FlatMarginBorder {
    /** For the look and feel. */
    public SunkenBorder() {
      super(new Insets(2, 2, 2, 2));
    }

    @Override
    public void paintBorder(Component c, Graphics g, int x, int y, int width, int height) {
      BevelPainter.SUNKEN.paint(g, x, y, width, height);
    }
  }

  /** A raised border, as on a menu or a table's heading. */
  public static final class RaisedBorder extends FlatMarginBorder {
    /** For the look and feel. */
    public RaisedBorder() {
      super(new Insets(3, 3, 3, 3));
    }

    @Override
    public void paintBorder(Component c, Graphics g, int x, int y, int width, int height) {
      BevelPainter.RAISED.paint(g, x, y, width, height);
    }
  }

  /** A sunken white box with a black tick. */
  public static final class CheckBoxIcon implements Icon, UIResource {
    @Override
    public void paintIcon(Component c, Graphics g, int x, int y) {
      int size = getIconWidth();
      g.setColor(UIManager.getColor(wellColour(c)));
      g.fillRect(x, y, size, size);
      BevelPainter.SUNKEN.paint(g, x, y, size, size);
      Graphics2D mark = (Graphics2D) g.create();
      FlatUIUtils.setRenderingHints(mark);
      mark.translate(x, y);
      UIScale.scaleGraphics(mark);
      if (c instanceof AbstractButton button && button.isSelected()) {
        mark.setColor(UIManager.getColor(markColour(c)));
        mark.fill(FlatUIUtils.createPath(3, 5.5, 6, 8, 11, 3, 11, 6, 6, 11, 3, 8.5));
      }
      mark.dispose();
      paintFocus(c, g, x + size);
    }

    @Override
    public int getIconWidth() {
      return UIScale.scale(BOX);
    }

    @Override
    public int getIconHeight() {
      return getIconWidth();
    }
  }

  /** A sunken circle with a black dot. */
  public static final class RadioIcon extends FlatAbstractIcon {
    /** For the look and feel. */
    public RadioIcon() {
      super(BOX, BOX, null);
    }

    @Override
    public void paintIcon(Component c, Graphics g, int x, int y) {
      super.paintIcon(c, g, x, y);
      paintFocus(c, g, x + getIconWidth());
    }

    @Override
    protected void paintIcon(Component c, Graphics2D g) {
      g.setColor(UIManager.getColor(wellColour(c)));
      g.fill(new Ellipse2D.Double(1, 1, BOX - 2, BOX - 2));
      g.setStroke(new BasicStroke(1));
      arc(g, 0.5, 45, "controlShadow");
      arc(g, 1.5, 45, "controlDkShadow");
      arc(g, 0.5, 225, "controlLtHighlight");
      arc(g, 1.5, 225, "controlHighlight");
      if (c instanceof AbstractButton button && button.isSelected()) {
        g.setColor(UIManager.getColor(markColour(c)));
        g.fill(new Ellipse2D.Double(4.5, 4.5, 5, 5));
      }
    }

    private static void arc(Graphics2D g, double in, int from, String colour) {
      g.setColor(UIManager.getColor(colour));
      g.draw(new Arc2D.Double(in, in, BOX - 2 * in, BOX - 2 * in, from, 180, Arc2D.OPEN));
    }
  }

  /** Dots around the label of a check box or radio button. */
  private static void paintFocus(Component c, Graphics g, int iconRight) {
    if (c instanceof AbstractButton button && FlatUIUtils.isPermanentFocusOwner(c)) {
      String label = button.getText() == null ? "" : button.getText();
      int textWidth = c.getFontMetrics(c.getFont()).stringWidth(label);
      int left = textWidth == 0 ? 0 : iconRight + button.getIconTextGap() - 2;
      int width = textWidth == 0 ? iconRight + 2 : Math.min(textWidth + 4, c.getWidth() - left);
      g.setColor(UIManager.getColor("controlDkShadow"));
      BasicGraphicsUtils.drawDashedRect(g, left, 1, width, c.getHeight() - 2);
    }
  }

  private static boolean isHeld(Component c) {
    return c instanceof AbstractButton button
        && button.getModel().isArmed()
        && button.getModel().isPressed();
  }

  private static String wellColour(Component c) {
    return c.isEnabled() && !isHeld(c) ? "TextField.background" : "control";
  }

  private static String markColour(Component c) {
    return c.isEnabled() ? "controlDkShadow" : "controlShadow";
  }
}
