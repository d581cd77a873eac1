package dev.parlor.app.window;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import dev.parlor.app.window.services.AppServices;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.theme.Themes;
import dev.parlor.app.window.widgets.CurrentTheme;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsEnvironment;
import javax.swing.UIManager;

/** The appearance that the player has chosen: kept in the settings, and used by every window. */
final class AppearanceSettings {
  private static final String SECTION = "appearance";

  private final AppServices services;
  private volatile double desktopScale = 1;
  private final Thread scaleReader =
      new Thread(() -> desktopScale = DesktopScale.read(), "parlor-scale");
  private Appearance current = Appearance.DEFAULT;

  /** Begins to read the desktop's scale, while the toolkit starts. */
  AppearanceSettings(AppServices services) {
    this.services = services;
    scaleReader.setDaemon(true);
    scaleReader.start();
  }

  Appearance current() {
    return current;
  }

  /** Applies what the settings say. */
  void install() {
    apply(Appearance.fromMap(services.settings().section(SECTION)));
  }

  void change(Appearance chosen) {
    services.settings().putSection(SECTION, chosen.toMap());
    apply(chosen);
  }

  private void apply(Appearance chosen) {
    current = chosen;
    // Swing's components ask for colours while they take up a theme.
    CurrentTheme.use(Themes.look(chosen));
    CurrentTheme.use(Themes.install(chosen));
    applySize(chosen.size().factor());
    // A game's own Swing classes would otherwise look for the theme's delegates in its jar.
    UIManager.put("ClassLoader", AppearanceSettings.class.getClassLoader());
    services.sounds().setMuted(chosen.muted());
  }

  /**
   * Enlarges text and chrome by the player's size, and by what Java lacks of the desktop's scale.
   */
  private void applySize(double size) {
    WindowLauncher.await(scaleReader);
    GraphicsConfiguration screen =
        GraphicsEnvironment.getLocalGraphicsEnvironment()
            .getDefaultScreenDevice()
            .getDefaultConfiguration();
    double followed =
        UIScale.getSystemScaleFactor(screen)
            * UIScale.getUserScaleFactor()
            / UIScale.getZoomFactor();
    if (UIScale.setZoomFactor((float) (size * Math.max(1, desktopScale / followed)))) {
      FlatLaf.updateUI();
    }
  }
}
