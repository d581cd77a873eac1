package dev.parlor.app.ui;

import dev.parlor.app.theme.Appearance;
import dev.parlor.app.theme.Themes;
import dev.parlor.app.ui.house.House;
import dev.parlor.app.ui.kit.Chrome;
import javax.swing.UIManager;

/** The appearance that the player has chosen: kept in the settings, and worn by every window. */
final class Wardrobe {
  private static final String SECTION = "appearance";

  private final House house;
  private Appearance worn = Appearance.DEFAULT;

  Wardrobe(House house) {
    this.house = house;
  }

  Appearance worn() {
    return worn;
  }

  /** Puts on what the settings say. */
  void install() {
    putOn(Appearance.fromMap(house.settings().section(SECTION)));
  }

  void change(Appearance chosen) {
    house.settings().putSection(SECTION, chosen.toMap());
    putOn(chosen);
  }

  private void putOn(Appearance chosen) {
    worn = chosen;
    // Swing's components ask for colours while they take up a theme.
    Chrome.use(Themes.look(chosen));
    Chrome.use(Themes.install(chosen));
    // A game's own Swing classes would otherwise look for the theme's delegates in its jar.
    UIManager.put("ClassLoader", Wardrobe.class.getClassLoader());
    house.speaker().setMuted(chosen.muted());
  }
}
