package dev.parlor.app.window.theme;

import dev.parlor.api.view.Look;
import java.awt.Graphics2D;
import java.awt.Rectangle;

/** What the shell's own views ask of a theme, beyond what the API offers every game. */
public interface TableLook extends Look {
  /** Paints a face-up card of which only a strip shows, with an index that fits the strip. */
  void paintSqueezedCard(Graphics2D g, int card, Rectangle bounds, Rectangle strip);

  /** The speed that the player has chosen for animations. */
  AnimationSpeed animationSpeed();
}
