package dev.parlor.app.window.table;

import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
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
import java.util.Set;

/** Lays out drawn cards, as large as the area allows. */
final class PileLayout implements TableLayout {
  /** In card heights, on every side. */
  private static final double MARGIN = 0.1;

  private static final int SMALLEST_CARD = 10;

  /** A table of a few cards would otherwise blow them up to the size of the window. */
  private static final double FEWEST_ROWS = 2.6;

  /** The least of a covered card, in pixels, that is comfortable to read. */
  private static final int READABLE_STRIP = 13;

  private static final double MOST_OVERHANG = 0.6;

  /** In a wide window columns and seats move apart, up to this many times their usual distance. */
  private static final double MOST_STRETCH = 1.22;

  private static final int CARDS_PER_LAYER = 8;
  private static final int MOST_LAYERS = 3;

  private final Table table;
  private final Rectangle area;
  private final int width;
  private final int height;
  private final double stretch;
  private final Point origin;
  private final Set<Spot> chosen;
  private final Map<String, Double> handLengths = new HashMap<>();
  private final Map<String, FanSteps> steps = new HashMap<>();

  PileLayout(Table table, TableBounds tableBounds, Rectangle area) {
    this(table, tableBounds, area, Set.of(), area.y + area.height, FEWEST_ROWS);
  }

  /** Lays out a table as large as an area that was measured for it. */
  static PileLayout filling(Table table, TableBounds tableBounds, Rectangle area) {
    return new PileLayout(table, tableBounds, area, Set.of(), area.y + area.height, 0);
  }

  /**
   * Lays out a table in play.
   *
   * @param chosen the cards that rise from their hand
   * @param floor where columns must end, which is above any buttons that lie over the table
   */
  PileLayout(Table table, TableBounds tableBounds, Rectangle area, Set<Spot> chosen, int floor) {
    this(table, tableBounds, area, chosen, floor, FEWEST_ROWS);
  }

  private PileLayout(
      Table table,
      TableBounds tableBounds,
      Rectangle area,
      Set<Spot> chosen,
      int floor,
      double fewestRows) {
    this.chosen = chosen;

    this.table = table;
    this.area = area;
    Rectangle2D needed = tableBounds.cards();
    double byWidth = area.width / (needed.getWidth() * Look.CARD_ASPECT + 2 * MARGIN);
    double byHeight = area.height / Math.max(fewestRows, needed.getHeight() + 2 * MARGIN);
    height = Math.max(SMALLEST_CARD, (int) Math.min(byWidth, byHeight));
    width = (int) Math.round(height * Look.CARD_ASPECT);
    double top =
        tableBounds.hasColumns()
            ? MARGIN * height
            : (area.height - needed.getHeight() * height) / 2;
    double span = Math.max(1, needed.getWidth() - 1);
    double fitting = ((area.width - 4 * MARGIN * height) / width - 1) / span;
    stretch =
        tableBounds.hasColumns() || !tableBounds.handLengths().isEmpty()
            ? Math.max(1, Math.min(MOST_STRETCH, fitting))
            : 1;
    double middle = (needed.getCenterX() - 0.5) * stretch + 0.5;
    origin =
        new Point(
            (int) Math.round(area.getCenterX() - middle * width),
            (int) Math.round(area.y + top - needed.getY() * height));
    for (Pile pile : table.piles()) {
      Double full = tableBounds.handLengths().get(pile.name());
      if (full != null) {
        handLengths.put(pile.name(), pile.fan() == Fan.RIGHT ? full * stretch : full);
      }
      steps.put(pile.name(), FanSteps.within(pile, room(pile, floor), full == null ? 1 : stretch));
    }
  }

  /** How far a pile's fan may reach, in card sides. */
  private double room(Pile pile, int floor) {
    Rectangle place = toPixels(corner(pile, 0));
    double toEdge;
    if (pile.fan() == Fan.DOWN) {
      double caption = pile.caption().isEmpty() ? 0 : TableBounds.ROW_PITCH - 1;
      toEdge = (floor - place.getMaxY()) / height - MARGIN / 2 - caption;
      // Rather than squeeze its cards past reading, a column lets its top card run over the edge.
      double readable =
          new FanSteps(FanSteps.THINNEST_BACK, (double) READABLE_STRIP / height, 0).length(pile);
      toEdge = caption > 0 ? toEdge : Math.max(toEdge, Math.min(toEdge + MOST_OVERHANG, readable));
    } else {
      double pixels = pile.fansToLeft() ? place.x - area.x : area.getMaxX() - place.getMaxX();
      toEdge = (pixels - MARGIN * height / 2) / width;
    }
    double toNeighbour = TableBounds.roomToNeighbour(table, pile);
    if (pile.role() == Role.HAND) {
      toNeighbour =
          Math.max(
              handLengths.getOrDefault(pile.name(), toNeighbour),
              FanSteps.tight(pile).length(pile));
    }
    return Math.min(toEdge, toNeighbour);
  }

  private Point2D corner(Pile pile, double offset) {
    double across = pile.fan() != Fan.RIGHT ? 0 : pile.fansToLeft() ? -offset : offset;
    return new Point2D.Double(
        pile.x() * TableBounds.COLUMN_PITCH * stretch + across,
        pile.y() * TableBounds.ROW_PITCH + (pile.fan() == Fan.DOWN ? offset : 0));
  }

  @Override
  public boolean showsEveryPile() {
    return PileGeometry.visiblePiles(table).stream()
        .allMatch(pile -> area.contains(toPixels(corner(pile, 0))));
  }

  /** A large hand keeps the room of its full size, and stays in the middle of that. */
  @Override
  public Rectangle reservedBounds(Pile pile) {
    Double full = handLengths.get(pile.name());
    return full == null
        ? pileBounds(pile)
        : toPixels(corner(pile, 0)).union(toPixels(corner(pile, full))).union(pileBounds(pile));
  }

  @Override
  public Table table() {
    return table;
  }

  @Override
  public Rectangle bounds(Spot spot) {
    Pile pile = table.pile(spot.pile());
    FanSteps fan = steps.getOrDefault(pile.name(), FanSteps.loose(pile));
    double spare = Math.max(0, handLengths.getOrDefault(pile.name(), 0.0) - fan.length(pile));
    Rectangle bounds = toPixels(corner(pile, spare / 2 + fan.offset(pile, spot.index())));
    if (chosen.contains(spot)) {
      bounds.translate(
          pile.fan() == Fan.DOWN ? width / 5 : 0, pile.fan() == Fan.DOWN ? 0 : -height / 5);
    }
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
    Rectangle bounds = toPixels(new Point2D.Double(inCards.getX() * stretch, inCards.getY()));
    bounds.setSize(
        (int) (inCards.getWidth() * width * stretch), (int) (inCards.getHeight() * height));
    // A sign that turns up or grows in mid-match is kept in view, rather than the table rescaled.
    bounds.setSize(Math.min(bounds.width, area.width), Math.min(bounds.height, area.height));
    bounds.x = Math.max(area.x, Math.min(bounds.x, area.x + area.width - bounds.width));
    bounds.y = Math.max(area.y, Math.min(bounds.y, area.y + area.height - bounds.height));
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
