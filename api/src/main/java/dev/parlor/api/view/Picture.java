package dev.parlor.api.view;

import java.awt.Graphics2D;

/**
 * A drawing that fits any size and theme.
 *
 * @since 1.0
 */
@FunctionalInterface
public interface Picture {
  /** Paints from the origin, over the table's background. It may be called on any thread. */
  void paint(Graphics2D g, int width, int height, Look look);
}
