package dev.parlor.app.window.table;

import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableText;
import dev.parlor.app.table.PileGeometry;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.stream.Stream;

/**
 * The room that a table needs. A view keeps the union of all that it has shown, so that the cards
 * do not change size as fans come and go.
 *
 * @param cards in card widths and heights
 * @param text in characters
 * @param hasColumns whether piles grow downwards, so that spare height belongs below them
 */
record TableBounds(Rectangle2D cards, Rectangle text, boolean hasColumns) {
  static final double COLUMN_PITCH = 1.15;
  static final double ROW_PITCH = 1.17;

  /** Kept free under a column. Only the rare pile that needs more makes the cards smaller. */
  private static final double COLUMN_GROWTH = 1.9;

  private static final int TEXT_COLUMN_ROWS = 25;
  private static final double SIGN_LINE = 0.2;

  /** A longer row is squeezed before the table is widened. */
  private static final double LONGEST_LOOSE_ROW = 5.1;

  /** With room for the columns to grow. */
  static TableBounds of(Table table) {
    return of(table, COLUMN_GROWTH);
  }

  static TableBounds withoutGrowth(Table table) {
    return of(table, 0);
  }

  private static TableBounds of(Table table, double growth) {
    boolean hasColumns =
        table.piles().stream().anyMatch(pile -> pile.fan() == Fan.DOWN && pile.size() > 1);
    TableText squeezed = TableText.of(table).onScreen(0);
    return Stream.concat(
            PileGeometry.visiblePiles(table).stream()
                .map(pile -> of(table, pile, squeezed, hasColumns, growth)),
            table.signs().stream()
                .map(sign -> new TableBounds(inCards(sign), inCells(sign, squeezed), false)))
        .reduce(TableBounds::union)
        .orElseGet(() -> new TableBounds(new Rectangle(1, 1), new Rectangle(1, 1), false));
  }

  private static TableBounds of(
      Table table, Pile pile, TableText text, boolean hasColumns, double growth) {
    int top = pile.size() - 1;
    boolean grows =
        hasColumns
            && pile.fan() == Fan.DOWN
            && Double.isInfinite(PileGeometry.roomBelow(table, pile));
    double tight = FanSteps.tight(pile).offset(pile, top);
    double width = 1;
    double height = grows ? 1 + Math.max(growth, tight) : 1;
    if (pile.fan() == Fan.RIGHT && Double.isInfinite(PileGeometry.roomToTheRight(table, pile))) {
      width += Math.max(tight, Math.min(LONGEST_LOOSE_ROW, FanSteps.loose(pile).offset(pile, top)));
    }
    // Captions may come and go, so room is kept for them wherever height is not scarce.
    int captionRows = pile.caption().isEmpty() && (hasColumns || growth == 0) ? 0 : 1;
    height += captionRows * (ROW_PITCH - 1);

    // The characters take in the selector, to the left and below, and the shift to the right.
    Rectangle cells =
        new Rectangle(text.column(pile.name(), -1) - 1, text.row(pile.name(), -1), 0, 0);
    cells.add(cells.x + 1 + pile.caption().length(), cells.y + (grows ? TEXT_COLUMN_ROWS : 0));
    cells.add(
        text.column(pile.name(), top) + TableText.CARD_WIDTH + 1,
        text.row(pile.name(), top) + TableText.CARD_HEIGHT + 1 + captionRows);
    return new TableBounds(
        new Rectangle2D.Double(pile.x() * COLUMN_PITCH, pile.y() * ROW_PITCH, width, height),
        cells,
        hasColumns);
  }

  static Rectangle2D inCards(Sign sign) {
    double rows = (sign.lines().size() + 1) * SIGN_LINE;
    return new Rectangle2D.Double(
        sign.x() * COLUMN_PITCH,
        sign.y() * ROW_PITCH,
        sign.width() * COLUMN_PITCH,
        rows * ROW_PITCH);
  }

  static Rectangle inCells(Sign sign, TableText text) {
    return new Rectangle(
        text.column(sign), text.row(sign), text.width(sign), sign.lines().size() + 2);
  }

  TableBounds union(TableBounds other) {
    return new TableBounds(
        cards.createUnion(other.cards), text.union(other.text), hasColumns || other.hasColumns);
  }
}
