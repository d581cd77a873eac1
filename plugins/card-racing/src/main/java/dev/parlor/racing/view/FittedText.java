package dev.parlor.racing.view;

import java.awt.Font;
import java.awt.Insets;
import javax.swing.JLabel;

/** Makes a label's letters smaller where a long name would be cut off. */
final class FittedText {
  private static final float SMALLEST = 8;

  private FittedText() {}

  /** Gives a label the largest size of a font, up to its own, at which the text fits a width. */
  static void fit(JLabel label, Font font, int width) {
    Insets insets = label.getInsets();
    Font fitted = font;
    while (fitted.getSize2D() > SMALLEST
        && label.getFontMetrics(fitted).stringWidth(label.getText())
            > width - insets.left - insets.right - 2) {
      fitted = fitted.deriveFont(fitted.getSize2D() - 0.5f);
    }
    label.setFont(fitted);
  }
}
