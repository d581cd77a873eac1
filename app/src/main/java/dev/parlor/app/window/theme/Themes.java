package dev.parlor.app.window.theme;

import com.formdev.flatlaf.FlatLaf;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Palette;
import javax.swing.LookAndFeel;

/** Turns an {@link Appearance} into what is on the screen. */
public final class Themes {
  /** The table's colours in every theme. */
  public static final Palette COLORS = Palette.of(Themes.class);

  private static String installed = "";

  private Themes() {}

  /** Gives Swing the theme's chrome, in open windows too, and returns the look for boards. */
  public static Look install(Appearance appearance) {
    LookAndFeel chrome = appearance.theme().lookAndFeel();
    // Asking Swing for its look and feel before one is set would load Metal, which takes time.
    if (!chrome.getName().equals(installed)) {
      FlatLaf.setup(chrome);
      installed = chrome.getName();
      FlatLaf.updateUI();
    }
    return look(appearance);
  }

  /** Returns the look for boards and leaves Swing alone. It needs no display. */
  public static Look look(Appearance appearance) {
    return new ThemedLook(appearance);
  }
}
