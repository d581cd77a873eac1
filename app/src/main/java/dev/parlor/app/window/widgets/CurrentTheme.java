package dev.parlor.app.window.widgets;

import dev.parlor.api.view.Look;
import dev.parlor.api.view.Palette;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.Objects;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The present theme, for widgets that paint themselves. They ask on every paint. */
public final class CurrentTheme {

  private static final Palette PALETTE = Palette.of(CurrentTheme.class);

  // Not in Swing's defaults: touching those before a theme is set would load Metal.
  private static volatile @Nullable Look current;

  private CurrentTheme() {}

  /** Makes a look the present one. */
  public static void use(Look look) {
    current = look;
  }

  public static Look look() {
    return Objects.requireNonNull(current, "No theme has been set");
  }

  /** Returns a colour of this package's {@code colors.properties}. */
  public static Color color(String key) {
    return PALETTE.get(key, look());
  }

  /** Returns the theme's font for labels, at a multiple of its size. */
  public static Font font(float scale, boolean bold) {
    Font base = UIManager.getFont("Label.font");
    return base.deriveFont(bold ? Font.BOLD : Font.PLAIN, base.getSize2D() * scale);
  }

  /** Returns a copy of the graphics, with smooth edges and text, for the caller to dispose of. */
  public static Graphics2D smooth(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    return g;
  }
}
