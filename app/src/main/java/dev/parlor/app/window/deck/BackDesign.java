package dev.parlor.app.window.deck;

import dev.parlor.api.Texts;
import java.util.Locale;

/** The designs for the back of the cards. */
public enum BackDesign {
  LATTICE,
  HARLEQUIN,
  SUNBURST,
  WAVES,
  TARTAN,
  MIDNIGHT,
  ARCADE;

  /** The name in settings and resource files. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The name for players. */
  public String title() {
    return Texts.of(BackDesign.class).get("back." + id());
  }
}
