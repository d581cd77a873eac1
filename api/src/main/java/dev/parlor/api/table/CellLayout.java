package dev.parlor.api.table;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives the column and row of each card and sign of a table, for one size of card. */
final class CellLayout {
  /** The widths of card to try, each with the columns from one pile to the next. */
  private static final int[][] WIDTHS = {{8, 11}, {8, 10}, {8, 9}, {6, 8}, {6, 7}, {4, 6}, {4, 5}};

  /** The rows of a face-down and of a face-up card in a column, from roomy to tight. */
  private static final int[][] DOWN_STEPS = {{2, 2}, {1, 2}, {1, 1}, {0, 1}};

  /** The fewest columns in which a covered card shows a ten as 10. */
  private static final int READABLE_STEP = 3;

  /** So many characters can be read across a small window. */
  private static final int USUAL_COLUMNS = 96;

  private static final int NARROWEST_PITCH = 7;

  private final Table table;
  private final BoxCard card;
  private final int pitch;
  private final ScreenRoom room;

  /**
   * The cells that a table has.
   *
   * @param margin the columns left free for the selector
   * @param squeezes whether fans close up as far as they must to stay on the screen and clear of
   *     other piles. If not, only face-down cards do, to one row each, and a column that would run
   *     into another pile.
   */
  record ScreenRoom(int margin, int columns, int rows, boolean squeezes) {
    static final ScreenRoom ENDLESS =
        new ScreenRoom(0, Integer.MAX_VALUE, Integer.MAX_VALUE, false);
  }

  private CellLayout(Table table, BoxCard card, int pitch, ScreenRoom room) {
    this.table = table;
    this.card = card;
    this.pitch = pitch;
    this.room = room;
  }

  static CellLayout fullSize(Table table, ScreenRoom room) {
    return new CellLayout(table, BoxCard.FULL, WIDTHS[0][1], room);
  }

  /**
   * Returns a layout whose cards are narrower on a table of many columns. Only the places of the
   * piles decide that, so the cards keep their size through a match.
   */
  static CellLayout byPlaces(Table table, ScreenRoom room) {
    double last = table.piles().stream().mapToDouble(Pile::x).max().orElse(0);
    int i = 0;
    while (WIDTHS[i][1] > NARROWEST_PITCH && last * WIDTHS[i][1] + WIDTHS[i][0] > USUAL_COLUMNS) {
      i++;
    }
    return new CellLayout(
        table, new BoxCard(WIDTHS[i][0], BoxCard.FULL.height()), WIDTHS[i][1], room);
  }

  /** Returns the layout of another table with cards of this size. */
  CellLayout of(Table other) {
    return new CellLayout(other, card, pitch, ScreenRoom.ENDLESS);
  }

  /** Returns the layout with the largest cards that fit, or with the smallest if none do. */
  static CellLayout fitted(Table table, int columns, int rows) {
    CellLayout layout = withWidth(table, WIDTHS[0], columns, rows);
    for (int i = 1; i < WIDTHS.length && layout.isTooWide(); i++) {
      layout = withWidth(table, WIDTHS[i], columns, rows);
    }
    while (layout.height() > rows && layout.card.height() > 2) {
      BoxCard lower = new BoxCard(layout.card.width(), layout.card.height() - 1);
      layout = new CellLayout(table, lower, layout.pitch, layout.room);
    }
    return layout;
  }

  /** The table moves to the right as far as a pile that fans to the left needs it to. */
  private static CellLayout withWidth(Table table, int[] widthAndPitch, int columns, int rows) {
    int width = widthAndPitch[0];
    int pitch = widthAndPitch[1];
    int overhang =
        table.piles().stream()
            .filter(Pile::fansToLeft)
            .mapToInt(
                pile ->
                    acrossTo(pile, pile.size() - 1, READABLE_STEP)
                        - (int) Math.round(pile.x() * pitch))
            .reduce(0, Math::max);
    BoxCard card = new BoxCard(width, width > BoxCard.WHOLE_INDEX ? 4 : 3);
    return new CellLayout(table, card, pitch, new ScreenRoom(1 + overhang, columns, rows, true));
  }

  /**
   * A fan that the screen's edge presses to two columns a card is harder to read than small cards.
   */
  private boolean isTooWide() {
    return width() > room.columns()
        || drawnPiles()
            .anyMatch(
                pile ->
                    pile.fan() == Fan.RIGHT
                        && acrossTo(pile, pile.size() - 1, READABLE_STEP) > toEdge(pile));
  }

  private int toEdge(Pile pile) {
    return pile.fansToLeft() ? left(pile) - 1 : room.columns() - left(pile) - card.width() - 2;
  }

  BoxCard card() {
    return card;
  }

  private Stream<Pile> drawnPiles() {
    return table.piles().stream().filter(pile -> !pile.isEmpty() || pile.hasOutline());
  }

  /** Returns the columns in use, with one for a card that the selector shifts. */
  int width() {
    IntStream piles =
        drawnPiles()
            .mapToInt(
                pile -> Math.max(left(pile), column(pile, pile.size() - 1)) + card.width() + 1);
    IntStream signs = table.signs().stream().mapToInt(sign -> column(sign) + width(sign));
    return IntStream.concat(piles, signs).max().orElse(0);
  }

  /** Returns the rows in use, with one under each pile for the selector or a caption. */
  int height() {
    IntStream piles = drawnPiles().mapToInt(pile -> row(pile, pile.size() - 1) + card.height() + 1);
    IntStream signs = table.signs().stream().mapToInt(sign -> row(sign) + BoxSign.height(sign));
    return IntStream.concat(piles, signs).max().orElse(0);
  }

  int column(Sign sign) {
    return room.margin() + (int) Math.round(sign.x() * pitch);
  }

  int row(Sign sign) {
    return (int) Math.round(sign.y() * (card.height() + 1));
  }

  int width(Sign sign) {
    return Math.max(card.width(), (int) Math.round(sign.width() * pitch) - 1);
  }

  private int left(Pile pile) {
    return room.margin() + (int) Math.round(pile.x() * pitch);
  }

  private int top(Pile pile) {
    return (int) Math.round(pile.y() * (card.height() + 1));
  }

  static int firstShown(Pile pile) {
    return Math.max(0, pile.size() - (pile.fan() == Fan.NONE ? 1 : pile.spread()));
  }

  /** Returns the column of a card's left edge, or of the pile's place for the index -1. */
  int column(Pile pile, int index) {
    // A stock or waste with more cards than it shows has a second left edge.
    boolean deep = firstShown(pile) > 0 && (pile.role() == Role.STOCK || pile.role() == Role.WASTE);
    int column = left(pile) + (deep && index >= firstShown(pile) ? 1 : 0);
    int offset = pile.fan() == Fan.RIGHT ? acrossTo(pile, index, stepAcross(pile)) : 0;
    return pile.fansToLeft() ? column - offset : column + offset;
  }

  private static int acrossTo(Pile pile, int index, int step) {
    int columns = 0;
    for (int i = firstShown(pile); i < index; i++) {
      columns += (i < pile.faceDown() ? 1 : step) + (pile.hasGapBefore(i + 1) ? 2 : 0);
    }
    return columns;
  }

  private int stepAcross(Pile pile) {
    int step = Math.min(BoxCard.WHOLE_INDEX, card.width() - 1);
    if (room.squeezes() || pile.role() == Role.TABLEAU) {
      int free = freeAcross(pile);
      while (step > 2 && acrossTo(pile, pile.size() - 1, step) > free) {
        step--;
      }
    }
    return step;
  }

  /** Returns how far a pile may fan out before it meets another, a sign or the screen's edge. */
  private int freeAcross(Pile pile) {
    int direction = pile.fansToLeft() ? -1 : 1;
    IntStream piles =
        drawnPiles()
            .filter(other -> Math.abs(top(other) - top(pile)) < card.height())
            .mapToInt(other -> direction * (left(other) - left(pile)) - card.width());
    IntStream signs =
        table.signs().stream()
            .filter(
                sign ->
                    row(sign) < top(pile) + card.height()
                        && row(sign) + BoxSign.height(sign) > top(pile))
            .mapToInt(sign -> direction * (column(sign) - left(pile)) - card.width());
    return IntStream.concat(piles, signs).filter(gap -> gap >= 0).reduce(toEdge(pile), Math::min);
  }

  /** Returns the row of a card's top edge, or of the pile's place for the index -1. */
  int row(Pile pile, int index) {
    return top(pile) + (pile.fan() == Fan.DOWN ? downTo(pile, index, stepsDown(pile)) : 0);
  }

  /** With no row each, the face-down cards lie on one another and take a single row. */
  private static int downTo(Pile pile, int index, int[] steps) {
    int rows = 0;
    for (int i = firstShown(pile); i < index; i++) {
      rows +=
          i >= pile.faceDown()
              ? steps[1]
              : i == pile.faceDown() - 1 ? Math.max(1, steps[0]) : steps[0];
    }
    return rows;
  }

  private int[] stepsDown(Pile pile) {
    int toEdge = room.rows() - top(pile) - card.height() - 1;
    int toPile =
        room.squeezes() || pile.role() == Role.TABLEAU ? toPileBelow(pile) : Integer.MAX_VALUE;
    int chosen = card.height() < BoxCard.FULL.height() ? 2 : 0;
    while (chosen < DOWN_STEPS.length - 1) {
      int free = room.squeezes() || chosen == 0 ? Math.min(toEdge, toPile) : toPile;
      if (downTo(pile, pile.size() - 1, DOWN_STEPS[chosen]) <= free) {
        break;
      }
      chosen++;
    }
    return DOWN_STEPS[chosen];
  }

  private int toPileBelow(Pile pile) {
    return drawnPiles()
        .filter(other -> Math.abs(left(other) - left(pile)) < card.width())
        .mapToInt(other -> top(other) - top(pile) - card.height())
        .filter(gap -> gap >= 0)
        .reduce(Integer.MAX_VALUE, Math::min);
  }

  /** Returns the part of a card that the next one in its pile leaves in view. */
  BoxCard.Uncovered uncovered(Pile pile, int index) {
    boolean covered = index >= 0 && index < pile.size() - 1;
    boolean sideways = covered && pile.fan() == Fan.RIGHT;
    boolean down = covered && pile.fan() == Fan.DOWN;
    return new BoxCard.Uncovered(
        sideways
            ? Math.min(card.width() - 1, Math.abs(column(pile, index + 1) - column(pile, index)))
            : card.width(),
        down ? row(pile, index + 1) - row(pile, index) : card.height(),
        sideways && pile.fansToLeft());
  }
}
