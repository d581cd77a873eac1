package dev.parlor.app.window.table;

import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableText;
import dev.parlor.app.table.PileGeometry;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * The room that a game's table is given. A view works it out once, so that no pile moves and no
 * card changes size during a match: a pile that outgrows its room is squeezed.
 *
 * @param cards in card widths and heights
 * @param text in characters
 * @param hasColumns whether piles grow downwards, so that spare height belongs below them
 * @param handLengths for each large hand, how far its fan reaches when it is full
 */
record TableBounds(
    Rectangle2D cards, Rectangle text, boolean hasColumns, Map<String, Double> handLengths) {
  static final double COLUMN_PITCH = 1.15;
  static final double ROW_PITCH = 1.17;

  /** Kept free under a column, in card heights. */
  private static final double COLUMN_GROWTH = 1.7;

  /** Kept free beside a row that is built on, in card widths. */
  private static final double ROW_GROWTH = 2.4;

  private static final int TEXT_COLUMN_ROWS = 22;

  /** The columns of each covered card in a sideways fan that has been squeezed a little. */
  private static final int TEXT_STEP = 3;

  private static final double SIGN_LINE = 0.2;

  /** A longer row is squeezed before the table is widened. */
  private static final double LONGEST_LOOSE_ROW = 5.1;

  /** A smaller hand, as in Blackjack, grows from its place and is not kept centred. */
  private static final int SMALLEST_CENTRED_HAND = 6;

  /** The room for all of some tables, and for their piles to grow. */
  static TableBounds of(List<Table> tables) {
    boolean hasColumns = tables.stream().anyMatch(TableBounds::hasColumns);
    return tables.stream()
        .map(table -> of(table, hasColumns, true))
        .reduce(TableBounds::union)
        .orElseThrow();
  }

  /** The room for one table that will not change. */
  static TableBounds withoutGrowth(Table table) {
    TableBounds tight = of(table, hasColumns(table), false);
    return new TableBounds(tight.cards, tight.text, false, tight.handLengths);
  }

  static boolean hasColumns(Table table) {
    return table.piles().stream().anyMatch(pile -> isColumn(pile) && pile.size() > 1);
  }

  private static boolean isColumn(Pile pile) {
    return pile.fan() == Fan.DOWN && pile.role() != Role.HAND && pile.spread() > 1;
  }

  private static TableBounds of(Table table, boolean hasColumns, boolean growing) {
    TableText squeezed = TableText.of(table).squeezed(Short.MAX_VALUE, 0);
    return Stream.concat(
            PileGeometry.visiblePiles(table).stream()
                .map(pile -> of(table, pile, squeezed, hasColumns, growing)),
            table.signs().stream()
                .map(
                    sign ->
                        new TableBounds(inCards(sign), inCells(sign, squeezed), false, Map.of())))
        .reduce(TableBounds::union)
        .orElseGet(
            () -> new TableBounds(new Rectangle(1, 1), new Rectangle(1, 1), false, Map.of()));
  }

  private static TableBounds of(
      Table table, Pile pile, TableText text, boolean hasColumns, boolean growing) {
    boolean grows =
        growing
            && hasColumns
            && isColumn(pile)
            && Double.isInfinite(PileGeometry.roomBelow(table, pile));
    double length = fanLength(table, pile, growing);
    if (grows) {
      length =
          Math.max(FanSteps.tight(pile).length(pile), Math.min(COLUMN_GROWTH, fullLength(pile)));
    }
    double width = 1 + (pile.fan() == Fan.RIGHT ? length : 0);
    // Captions may come and go, so room is kept for them wherever height is not scarce.
    int captionRows = pile.caption().isEmpty() && (hasColumns || !growing) ? 0 : 1;
    double height = 1 + (pile.fan() == Fan.DOWN ? length : 0) + captionRows * (ROW_PITCH - 1);
    double left = pile.x() * COLUMN_PITCH - (pile.fansToLeft() ? length : 0);

    // The characters take in the selector, to the left and below, and the shift to the right.
    int top = pile.size() - 1;
    Rectangle cells =
        new Rectangle(text.column(pile.name(), -1) - 1, text.row(pile.name(), -1), 0, 0);
    cells.add(
        cells.x + Math.max(text.cardWidth() + 2, 1 + pile.caption().length()),
        cells.y + (grows ? TEXT_COLUMN_ROWS : 0));
    cells.add(text.column(pile.name(), top) - 1, cells.y);
    if (pile.fan() == Fan.RIGHT && pile.role() != Role.HAND) {
      int reach = (int) (length / FanSteps.loose(pile).faceUp() * TEXT_STEP);
      cells.add(
          text.column(pile.name(), -1)
              + (pile.fansToLeft() ? -reach : reach + text.cardWidth() + 1),
          cells.y);
    }
    cells.add(
        text.column(pile.name(), top) + text.cardWidth() + 1,
        text.row(pile.name(), top) + text.cardHeight() + 1 + captionRows);
    boolean centred = pile.role() == Role.HAND && pile.size() >= SMALLEST_CENTRED_HAND;
    return new TableBounds(
        new Rectangle2D.Double(left, pile.y() * ROW_PITCH, width, height),
        cells,
        hasColumns,
        centred ? Map.of(pile.name(), length) : Map.of());
  }

  /** How far a fan reaches with all the cards that its spread allows. */
  private static double fullLength(Pile pile) {
    return (pile.spread() - 1.0) * FanSteps.loose(pile).faceUp();
  }

  /** How far a fan may reach. A hand stays readable even if it then runs under a neighbour. */
  private static double fanLength(Table table, Pile pile, boolean growing) {
    double tight = FanSteps.tight(pile).length(pile);
    double wanted = Math.max(tight, Math.min(LONGEST_LOOSE_ROW, FanSteps.loose(pile).length(pile)));
    if (growing && pile.fan() == Fan.RIGHT && pile.role() != Role.HAND) {
      boolean limited = fullLength(pile) <= LONGEST_LOOSE_ROW;
      wanted =
          limited
              ? fullLength(pile)
              : pile.role() == Role.TABLEAU
                  ? roomOfOtherRows(table).orElse(Math.max(wanted, ROW_GROWTH))
                  : Math.min(wanted, ROW_GROWTH);
    }
    double room = roomToNeighbour(table, pile);
    return Math.min(wanted, pile.role() == Role.HAND ? Math.max(tight, room) : room);
  }

  /**
   * The last fan in a line of fans gets the same room as the others, which keeps the table even.
   */
  private static OptionalDouble roomOfOtherRows(Table table) {
    return table.piles(Role.TABLEAU).stream()
        .filter(pile -> pile.fan() == Fan.RIGHT)
        .mapToDouble(pile -> roomToNeighbour(table, pile))
        .filter(Double::isFinite)
        .min();
  }

  /** How far a fan can reach before it meets the next pile, in card sides, or infinity. */
  static double roomToNeighbour(Table table, Pile pile) {
    return pile.fan() == Fan.DOWN
        ? (PileGeometry.roomBelow(table, pile) - 1) * ROW_PITCH
        : (PileGeometry.roomAlongRow(table, pile) - 1) * COLUMN_PITCH;
  }

  static Rectangle2D inCards(Sign sign) {
    double rows = (sign.rows().size() + (sign.headings().isEmpty() ? 1 : 2)) * SIGN_LINE;
    return new Rectangle2D.Double(
        sign.x() * COLUMN_PITCH,
        sign.y() * ROW_PITCH,
        sign.width() * COLUMN_PITCH,
        rows * ROW_PITCH);
  }

  static Rectangle inCells(Sign sign, TableText text) {
    return new Rectangle(text.column(sign), text.row(sign), text.width(sign), text.height(sign));
  }

  TableBounds union(TableBounds other) {
    Map<String, Double> lengths = new HashMap<>(handLengths);
    other.handLengths.forEach((hand, length) -> lengths.merge(hand, length, Math::max));
    return new TableBounds(
        cards.createUnion(other.cards),
        text.union(other.text),
        hasColumns || other.hasColumns,
        lengths);
  }
}
