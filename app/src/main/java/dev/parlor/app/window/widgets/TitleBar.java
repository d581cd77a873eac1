package dev.parlor.app.window.widgets;

import java.awt.Color;
import javax.swing.JLabel;

/** The coloured band at the top of a tile or a page. */
public final class TitleBar extends JLabel {
  /** Makes a band, with its text at a percentage of the usual size. */
  public TitleBar(String text, int percent) {
    Widgets.styled(Widgets.withoutHtml(this), "font: " + percent + "% bold").setText(text);
    setBorder(Widgets.padding(3, 8));
    setOpaque(true);
  }

  @Override
  public Color getBackground() {
    return CurrentTheme.color("title.background");
  }

  @Override
  public Color getForeground() {
    return CurrentTheme.color("title.foreground");
  }
}
