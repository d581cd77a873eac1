package dev.parlor.app.window.table;

import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import dev.parlor.api.view.Look;
import dev.parlor.app.table.PileGeometry;
import dev.parlor.app.table.Spot;
import dev.parlor.app.table.TableOverlay;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lays out drawn cards, as large as the area allows. */
final class PileLayout implements TableLayout {
  /** In card heights, on every side. */
  private static final double MARGIN = 0.1;

  private static final int SMALLEST_CARD = 10;

  /** A table of a few cards would otherwise blow them up to the size of the window. */
  private static final double FEWEST_ROWS = 2.6;

  private static final int CARDS_PER_LAYER = 8;
  private static final int MOST_LAYERS = 3;

  private final Table table;
  private final Rectangle area;
  private final int width;
  private final int height;
  private final Point origin;
  private final Map<String, FanSteps> steps = new HashMap<>();

  PileLayout(Table table, TableBounds tableBounds, Rectangle area) {
    this.table = table;
    this.area = area;
    Rectangle2D needed = tableBounds.cards();
    double byWidth = area.width / (needed.getWidth() * Look.CARD_ASPECT + 2 * MARGIN);
    double byHeight = area.height / Math.max(FEWEST_ROWS, needed.getHeight() + 2 * MARGIN);
    height = Math.max(SMALLEST_CARD, (int) Math.min(byWidth, byHeight));
    width = (int) Math.round(height * Look.CARD_ASPECT);
    double top =
        tableBounds.hasColumns()
            ? MARGIN * height
            : (area.height - needed.getHeight() * height) / 2;
    origin =
        new Point(
            (int) Math.round(area.getCenterX() - needed.getCenterX() * width),
            (int) Math.round(area.y + top - needed.getY() * height));
    for (Pile pile : table.piles()) {
      steps.put(pile.name(), FanSteps.within(pile, room(pile, needed)));
    }
  }

  private double room(Pile pile, Rectangle2D needed) {
    if (pile.fan() == Fan.DOWN) {
      double caption = pile.caption().isEmpty() ? 0 : TableBounds.ROW_PITCH - 1;
      double toBottom =
          (area.getMaxY() - origin.y) / height - MARGIN - pile.y() * TableBounds.ROW_PITCH;
      return Math.min(
          toBottom - 1 - caption,
          (PileGeometry.roomBelow(table, pile) - 1) * TableBounds.ROW_PITCH);
    }
    double toEdge = needed.getMaxX() - pile.x() * TableBounds.COLUMN_PITCH - 1;
    return Math.min(
        toEdge, (PileGeometry.roomToTheRight(table, pile) - 1) * TableBounds.COLUMN_PITCH);
  }

  @Override
  public Table table() {
    return table;
  }

  @Override
  public Rectangle bounds(Spot spot) {
    Pile pile = table.pile(spot.pile());
    double offset =
        steps.getOrDefault(pile.name(), FanSteps.loose(pile)).offset(pile, spot.index());
    double x = pile.x() * TableBounds.COLUMN_PITCH + (pile.fan() == Fan.RIGHT ? offset : 0);
    double y = pile.y() * TableBounds.ROW_PITCH + (pile.fan() == Fan.DOWN ? offset : 0);
    Rectangle bounds = toPixels(new Point2D.Double(x, y));
    if (pile.fan() == Fan.NONE && spot.index() >= 0 && spot.index() < pile.faceDown()) {
      // A face-down pile has thickness, which tells how much of it is left.
      int layers = Math.min(MOST_LAYERS, (spot.index() + CARDS_PER_LAYER - 1) / CARDS_PER_LAYER);
      bounds.translate(layers * Math.max(2, height / 55), 0);
    }
    return bounds;
  }

  @Override
  public Rectangle bounds(Sign sign) {
    Rectangle2D inCards = TableBounds.inCards(sign);
    Rectangle bounds = toPixels(new Point2D.Double(inCards.getX(), inCards.getY()));
    bounds.setSize((int) (inCards.getWidth() * width), (int) (inCards.getHeight() * height));
    return bounds;
  }

  /** A card's corner in card widths and heights, which a resize does not change. */
  Point2D toCards(Rectangle card) {
    return new Point2D.Double(
        (card.x - origin.x) / (double) width, (card.y - origin.y) / (double) height);
  }

  Rectangle toPixels(Point2D corner) {
    return new Rectangle(
        origin.x + (int) Math.round(corner.getX() * width),
        origin.y + (int) Math.round(corner.getY() * height),
        width,
        height);
  }

  Rectangle area() {
    return area;
  }

  int cardHeight() {
    return height;
  }

  @Override
  public List<Drawable> drawables(TableOverlay overlay, CardAnimations animations) {
    return new CardScene(this, overlay, animations).drawables();
  }

  @Override
  public List<Drawable> looseCard(int card, Point corner) {
    return List.of(Drawable.Card.whole(card, new Rectangle(corner.x, corner.y, width, height)));
  }
}
