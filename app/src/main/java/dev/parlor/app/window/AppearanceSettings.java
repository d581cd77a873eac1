package dev.parlor.app.window;

import dev.parlor.app.window.services.AppServices;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.theme.Themes;
import dev.parlor.app.window.widgets.CurrentTheme;
import javax.swing.UIManager;

/** The appearance that the player has chosen: kept in the settings, and used by every window. */
final class AppearanceSettings {
  private static final String SECTION = "appearance";

  private final AppServices services;
  private Appearance current = Appearance.DEFAULT;

  AppearanceSettings(AppServices services) {
    this.services = services;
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
    // A game's own Swing classes would otherwise look for the theme's delegates in its jar.
    UIManager.put("ClassLoader", AppearanceSettings.class.getClassLoader());
    services.sounds().setMuted(chosen.muted());
  }
}
