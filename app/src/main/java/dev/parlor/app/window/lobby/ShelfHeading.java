package dev.parlor.app.window.lobby;

import com.formdev.flatlaf.util.UIScale;
import dev.parlor.app.window.widgets.CurrentTheme;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JLabel;

/** A heading on the felt, over a row of small tiles, with a rule that runs to the row's end. */
final class ShelfHeading extends JLabel {
  private static final int HEIGHT = 26;

  private final String aside;

  /** Makes a heading, with a few words at the far end of its rule unless they are empty. */
  ShelfHeading(String text, String aside) {
    this.aside = aside;
    Widgets.withoutHtml(this).setText(text);
  }

  static int height() {
    return UIScale.scale(HEIGHT);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = CurrentTheme.smooth(graphics);
    Font plain = CurrentTheme.font(1.1f, true);
    g.setFont(
        CurrentTheme.look().isTerminal()
            ? plain
            : new Font(Font.SERIF, Font.BOLD, 1).deriveFont(plain.getSize2D() * 1.1f));
    int gap = UIScale.scale(8);
    int baseline = getHeight() - UIScale.scale(7);
    int left = g.getFontMetrics().stringWidth(getText()) + gap;
    g.setColor(CurrentTheme.color("sign"));
    g.drawString(getText(), 0, baseline);
    g.setFont(CurrentTheme.font(0.92f, false));
    int right = getWidth();
    int asideWidth = g.getFontMetrics().stringWidth(aside);
    if (!aside.isEmpty() && left + asideWidth + gap < right) {
      g.drawString(aside, right - asideWidth, baseline);
      right -= asideWidth + gap;
    }
    g.setColor(CurrentTheme.color("sign.rule"));
    g.fillRect(left, baseline - UIScale.scale(5), right - left, UIScale.scale(1));
    g.dispose();
  }
}
