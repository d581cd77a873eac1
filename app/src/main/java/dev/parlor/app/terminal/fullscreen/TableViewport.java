package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableText;
import dev.parlor.app.table.Highlight;
import dev.parlor.app.table.Spot;
import dev.parlor.app.table.TableButton;
import dev.parlor.app.table.TableGrid;
import dev.parlor.app.table.TableOverlay;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Places a table and its buttons on the screen. The table is centred, and scrolls to the selector
 * if even its smallest cards do not fit.
 */
final class TableViewport {
  /** How far beside or below a pile the mouse may drop cards on it. */
  private static final int NEAR = 3;

  private @Nullable TableGrid drawn;
  private ButtonLine buttons = new ButtonLine(List.of(), 0);
  private List<Integer> screenSize = List.of();
  private @Nullable Spot followed;
  private int tableRows;

  /** The most room that was needed at this size. Giving it back would make the table jump. */
  private int widest;

  private int buttonRows;

  /** The screen's cell for the table's first. They are negative once it has scrolled. */
  private int left;

  private int top;

  CharGrid draw(
      Table table, List<TableButton> offered, TableOverlay overlay, int columns, int rows) {
    if (!screenSize.equals(List.of(columns, rows))) {
      screenSize = List.of(columns, rows);
      widest = 0;
      buttonRows = 0;
      followed = null;
    }
    buttons = new ButtonLine(offered, columns);
    buttonRows = Math.min(rows / 2, Math.max(buttonRows, buttons.rows()));
    tableRows = rows - buttonRows;
    TableGrid grid = TableGrid.fitted(table, columns, tableRows);
    drawn = grid;
    TableText places = grid.places();
    widest = Math.max(widest, Math.min(columns, places.width()));
    follow(places, overlay, columns);
    left =
        places.width() <= columns
            ? (columns - widest) / 2
            : Math.max(columns - places.width(), Math.min(0, left));
    int spare = tableRows - places.height();
    top =
        spare >= 0
            ? Math.min(spare, rows > GridView.LEAST_ROWS + 3 ? 1 : 0)
            : Math.max(spare, Math.min(0, top));
    CharGrid screen = new CharGrid();
    // The mouse cannot carry cards between cells, so dragged cards are shown as held ones are.
    TableOverlay still =
        new TableOverlay(
            overlay.selector(),
            overlay.held(),
            false,
            overlay.highlights(),
            overlay.chosen(),
            overlay.unplayable());
    Drawing.CellArea area =
        new Drawing.CellArea(
            Math.max(0, left), Math.max(0, top), columns, tableRows - Math.max(0, top));
    Drawing.copy(grid.grid(still), Math.max(0, -left), Math.max(0, -top), screen, area);
    Drawing.scrollMarks(
        screen,
        new Drawing.CellArea(0, 0, columns - 2, tableRows),
        top < 0,
        top + places.height() - 1 > tableRows);
    buttons.draw(screen, tableRows, overlay);
    return screen;
  }

  /**
   * Scrolls to the selector or the hint when that moves, and otherwise leaves scrolling to the
   * player.
   */
  private void follow(TableText places, TableOverlay overlay, int columns) {
    Spot spot = overlay.highlighted(Highlight.HINT).orElse(overlay.selector());
    if (spot != null && !spot.isButton() && !spot.equals(followed)) {
      int column = places.column(spot.pile(), spot.index());
      int row = places.row(spot.pile(), spot.index());
      left = Math.max(1 - column, Math.min(left, columns - column - places.cardWidth() - 1));
      top = Math.max(-row, Math.min(top, tableRows - row - places.cardHeight() - 1));
    }
    followed = spot;
  }

  void scroll(int rows) {
    top -= rows;
  }

  Optional<Spot> spotAt(int column, int row) {
    return row >= tableRows
        ? buttons.spotAt(column, row - tableRows)
        : Optional.ofNullable(drawn).flatMap(grid -> grid.spotAt(column - left, row - top));
  }

  /** Returns the one of some piles that a cell is on, or else the nearest if that is close. */
  Optional<Pile> pileNear(int column, int row, List<Pile> piles) {
    TableText places = Objects.requireNonNull(drawn).places();
    ToIntFunction<Pile> distance =
        pile -> {
          String name = pile.name();
          int last = pile.size() - 1;
          int from = Math.min(places.column(name, -1), places.column(name, last));
          int to =
              Math.max(places.column(name, -1), places.column(name, last)) + places.cardWidth() - 1;
          int across = Math.max(0, Math.max(from - (column - left), column - left - to));
          int bottom = places.row(name, last) + places.cardHeight() - 1;
          return 2 * across
              + Math.max(0, Math.max(places.row(name, -1) - (row - top), row - top - bottom));
        };
    return piles.stream()
        .filter(pile -> distance.applyAsInt(pile) <= NEAR)
        .min(Comparator.comparingInt(distance));
  }
}
