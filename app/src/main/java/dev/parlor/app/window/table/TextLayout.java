package dev.parlor.app.window.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableText;
import dev.parlor.api.view.Look;
import dev.parlor.app.table.PileGeometry;
import dev.parlor.app.table.Spot;
import dev.parlor.app.table.TableGrid;
import dev.parlor.app.table.TableOverlay;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lays a table out on the Terminal theme's character grid. */
final class TextLayout implements TableLayout {
  /** The smallest grid, so that a small table does not get a huge font. */
  private static final Dimension FEWEST_CELLS = new Dimension(56, 18);

  private final Table table;
  private final TableGrid grid;
  private final TableText plain;
  private final Dimension cell;
  private final Point origin;
  private final Rectangle area;
  private final Map<String, LongColumn> longColumns = new LinkedHashMap<>();

  TextLayout(Table table, TableBounds tableBounds, Rectangle area, Look look) {
    this.table = table;
    this.area = area;
    Rectangle needed = tableBounds.text();

    cell =
        look.gridCell(
            Math.max(FEWEST_CELLS.width, needed.width + 1),
            Math.max(FEWEST_CELLS.height, needed.height),
            area.getSize());
    int spare = (area.height - needed.height * cell.height) / 2;
    origin =
        new Point(
            (int) (area.getCenterX() - needed.getCenterX() * cell.width),
            area.y
                + (tableBounds.hasColumns() ? Math.min(spare, cell.height) : spare)
                - needed.y * cell.height);
    grid =
        TableGrid.squeezed(
            table,
            (area.x + area.width - origin.x) / cell.width + 1,
            (area.y + area.height - origin.y) / cell.height);
    plain = grid.places();
    for (Pile pile : table.piles()) {
      if (pile.fan() == Fan.DOWN
          && area.contains(toPixels(cells(new Spot(pile.name(), -1))))
          && !showsIndex(toPixels(cells(Spot.top(pile))))) {
        longColumns.put(pile.name(), longColumn(pile));
      }
    }
  }

  private LongColumn longColumn(Pile pile) {
    Rectangle cells = cells(new Spot(pile.name(), -1)).union(cells(Spot.top(pile)));
    cells.grow(1, 0);
    cells.height++;
    Point corner = toPixels(cells).getLocation();
    int rowHeight = Math.max(1, (area.y + area.height - corner.y) / cells.height);
    return new LongColumn(cells, corner, new Dimension(cell.width, rowHeight));
  }

  @Override
  public Table table() {
    return table;
  }

  @Override
  public Rectangle bounds(Spot spot) {
    LongColumn column = longColumns.get(spot.pile());
    return column == null ? toPixels(cells(spot)) : column.toPixels(cells(spot));
  }

  private Rectangle cells(Spot spot) {
    return new Rectangle(
        plain.column(spot.pile(), spot.index()),
        plain.row(spot.pile(), spot.index()),
        plain.cardWidth(),
        plain.cardHeight());
  }

  @Override
  public Rectangle bounds(Sign sign) {
    return toPixels(TableBounds.inCells(sign, plain));
  }

  @Override
  public boolean showsEveryPile() {
    return PileGeometry.visiblePiles(table).stream()
        .allMatch(
            pile -> longColumns.containsKey(pile.name()) || showsIndex(bounds(Spot.top(pile))));
  }

  /** A card may run over the edge of the area, as long as its rank and suit show. */
  private boolean showsIndex(Rectangle card) {
    return area.contains(card.x + cell.width, card.y, 3 * cell.width, 2 * cell.height);
  }

  private Rectangle toPixels(Rectangle cells) {
    return new Rectangle(
        origin.x + cells.x * cell.width,
        origin.y + cells.y * cell.height,
        cells.width * cell.width,
        cells.height * cell.height);
  }

  /** A terminal redraws at once, so nothing is animated. */
  @Override
  public List<Drawable> drawables(TableOverlay overlay, CardAnimations animations) {
    CharGrid characters = grid.grid(overlay);
    List<Drawable> drawables = new ArrayList<>();
    longColumns.values().forEach(column -> drawables.addAll(column.takeFrom(characters)));
    drawables.addAll(Drawable.TextRow.of(characters, origin, cell, false));
    Spot held = overlay.held();
    Point drag = animations.dragOffset();
    if (held != null && overlay.dragging()) {
      Rectangle from = bounds(held);
      int[] run = Run.at(table.pile(held.pile()), held.index()).cards().toArray();
      drawables.addAll(loose(run, new Point(from.x + drag.x, from.y + drag.y), Ink.ACCENT));
    }
    return drawables;
  }

  @Override
  public List<Drawable> looseCard(int card, Point corner) {
    return loose(new int[] {card}, corner, Ink.PLAIN);
  }

  private List<Drawable> loose(int[] run, Point corner, Ink ink) {
    Pile pile = Pile.of("run", Role.TABLEAU, 0, 0).withCards(0, run);
    CharGrid cards =
        plain.drawingOf(Table.of(table.options()).with(pile)).withInk("run", 0, ink).grid();
    Point snapped =
        new Point(
            origin.x + Math.round((corner.x - origin.x) / (float) cell.width) * cell.width,
            origin.y + Math.round((corner.y - origin.y) / (float) cell.height) * cell.height);
    return Drawable.TextRow.of(cards, snapped, cell, true);
  }
}
