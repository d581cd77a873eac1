package dev.parlor.app.window.table;

import dev.parlor.app.table.Spot;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * The cards that are moving to their places. An animation stores only where it began, so it ends in
 * the right place even if the window is resized meanwhile.
 */
final class CardAnimations {
  private static final int GLIDE_MILLIS = 160;
  private static final int DEAL_GAP_MILLIS = 22;
  private static final int LONGEST_DEAL_MILLIS = 620;

  /**
   * Where a card sets out from.
   *
   * @param corner in card widths and heights
   * @param card the face that it shows at first, or the back
   * @param travels whether it passes over other piles, and so is painted above them
   */
  record AnimationStart(Point2D corner, int card, boolean travels) {}

  private record CardFlight(AnimationStart start, int delay) {}

  private final Map<Spot, CardFlight> flights = new HashMap<>();
  private int length;
  private double now;

  /** How far the mouse has carried the cards that it drags, in pixels. */
  private Point dragOffset = new Point();

  Point dragOffset() {
    return dragOffset;
  }

  void setDragOffset(Point offset) {
    dragOffset = offset;
  }

  /** Replaces all animations. Cards that are dealt leave one after another, in the order given. */
  void start(Map<Spot, AnimationStart> starts, boolean dealt) {
    finishAll();
    int gap =
        dealt ? Math.min(DEAL_GAP_MILLIS, LONGEST_DEAL_MILLIS / Math.max(1, starts.size())) : 0;
    starts.forEach((spot, start) -> flights.put(spot, new CardFlight(start, flights.size() * gap)));
    length = starts.isEmpty() ? 0 : (starts.size() - 1) * gap + GLIDE_MILLIS;
  }

  Duration length() {
    return Duration.ofMillis(length);
  }

  Duration remaining() {
    return Duration.ofMillis(length - (long) now);
  }

  /** Moves on to a share of the {@link #length}. */
  void advance(double share) {
    now = share * length;
    flights.values().removeIf(flight -> share >= 1 || progress(flight) >= 1);
  }

  void finishAll() {
    flights.clear();
    length = 0;
    now = 0;
  }

  boolean moves(Spot spot) {
    return flights.containsKey(spot);
  }

  boolean isTravelling(Spot spot) {
    CardFlight flight = flights.get(spot);
    return flight != null && flight.start().travels();
  }

  boolean isWaiting(Spot spot) {
    CardFlight flight = flights.get(spot);
    return flight != null && now < flight.delay();
  }

  Rectangle position(Spot spot, Rectangle home, PileLayout layout) {
    CardFlight flight = flights.get(spot);
    if (flight == null) {
      return home;
    }
    double left = Math.pow(1 - progress(flight), 2);
    Rectangle from = layout.toPixels(flight.start().corner());
    Rectangle here = new Rectangle(home);
    here.translate(
        (int) Math.round((from.x - home.x) * left), (int) Math.round((from.y - home.y) * left));
    return here;
  }

  /** The side that a card shows now: its first until it is half turned. */
  int showing(Spot spot, int card) {
    CardFlight flight = flights.get(spot);
    return flight != null && progress(flight) < 0.5 ? flight.start().card() : card;
  }

  /** The card at a position, narrowed if it is turning over. */
  Drawable drawableAt(Spot spot, int card, Rectangle position) {
    CardFlight flight = flights.get(spot);
    Rectangle bounds = new Rectangle(position);
    if (flight != null && flight.start().card() != card) {
      double width = Math.abs(Math.cos(progress(flight) * Math.PI));
      bounds.grow((int) (-position.width * (1 - width) / 2), 0);
    }
    return Drawable.Card.whole(showing(spot, card), bounds);
  }

  private double progress(CardFlight flight) {
    return Math.max(0, Math.min(1, (now - flight.delay()) / GLIDE_MILLIS));
  }
}
