package dev.parlor.app.window.deck;

import dev.parlor.api.Texts;
import java.util.Locale;

/** The designs for the face of the cards. */
public enum FaceDesign {
  /** Large indexes on small cards, and traditional faces on the rest. */
  AUTOMATIC,
  TRADITIONAL,
  LARGE_INDEX;

  private static final int SMALLEST_TRADITIONAL_HEIGHT = 104;

  /** The name in settings and resource files. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The name for players. */
  public String title() {
    return Texts.of(FaceDesign.class).get("face." + id());
  }

  /** The height is before screen scaling, so every screen shows the same design. */
  boolean hasLargeIndex(int cardHeight) {
    return this == LARGE_INDEX || (this == AUTOMATIC && cardHeight < SMALLEST_TRADITIONAL_HEIGHT);
  }
}
