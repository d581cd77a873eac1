package dev.parlor.app.window.theme;

import dev.parlor.api.Texts;
import java.util.Locale;

/** The colours of the table in the Classic and Night themes. The first is the theme's own. */
public enum FeltColor {
  THEME,
  BLUE,
  TEAL,
  RED,
  PURPLE,
  BROWN,
  GREY;

  /** The name in settings and resource files. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The name for players. */
  public String title() {
    return Texts.of(FeltColor.class).get("felt." + id());
  }
}
