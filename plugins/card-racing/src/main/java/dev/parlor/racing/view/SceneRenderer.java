package dev.parlor.racing.view;

import dev.parlor.api.cards.Suit;
import java.awt.Graphics2D;
import java.awt.Point;

/** A {@link RaceScene} laid out at one size, to be painted or pointed at. */
interface SceneRenderer {
  void paint(Graphics2D g);

  /** Returns the horse that a click here picks, or {@code NONE}. */
  Suit horseAt(Point point);

  boolean isPile(Point point);

  boolean isDiscards(Point point);
}
