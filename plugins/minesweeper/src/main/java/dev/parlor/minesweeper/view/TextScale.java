package dev.parlor.minesweeper.view;

import java.awt.Font;
import javax.swing.UIManager;

/** Sizes the counters, labels and buttons in step with the player's text size. */
final class TextScale {
  /** The size of the window's text, up to which nothing grows. */
  private static final float USUAL_TEXT = 14;

  private TextScale() {}

  /** Returns a length that is given for the usual text size, at the present one. */
  static int of(int usual) {
    Font font = UIManager.getFont("Label.font");
    return font == null ? usual : Math.round(usual * Math.max(1, font.getSize2D() / USUAL_TEXT));
  }
}
