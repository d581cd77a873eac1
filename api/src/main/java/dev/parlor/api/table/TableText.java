package dev.parlor.api.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws a table in box characters: cards of 8 by 4, in columns 11 apart and rows 5 apart. It never
 * shows a face-down card. {@link #fitted} gives smaller cards for a small screen. Immutable.
 *
 * <p>A card is given by its pile's name and its index from the bottom. The index -1 is the pile's
 * empty place.
 *
 * @hidden This is the shell's, and is public only as the shell is in another package. It is no part
 *     of the contract, and may change in any release.
 * @since 1.0
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc does take @hidden on a class.
public final class TableText {
  /** The columns that a card takes. */
  public static final int CARD_WIDTH = 8;

  /** The rows that a card takes. */
  public static final int CARD_HEIGHT = 4;

  private final Table table;
  private final CellLayout layout;
  private final boolean names;
  private final List<Mark> marks;

  private enum MarkKind {
    SELECTOR,
    HELD,
    CHOSEN,
    INK
  }

  private record Mark(MarkKind kind, String pile, int index, Ink ink) {}

  private TableText(Table table, CellLayout layout, boolean names, List<Mark> marks) {
    this.table = table;
    this.layout = layout;
    this.names = names;
    this.marks = marks;
  }

  /** Returns the plain drawing of a table. */
  public static TableText of(Table table) {
    Table masked = table.masked();
    return new TableText(
        masked, CellLayout.fullSize(masked, CellLayout.ScreenRoom.ENDLESS), false, List.of());
  }

  /** Returns a copy that writes each pile's name on its top edge, for a player who types moves. */
  public TableText withNames() {
    return new TableText(table, layout, true, marks);
  }

  /**
   * Returns a copy for a screen of so many rows. It leaves one column on the left for the selector,
   * and gives face-down cards one row instead of two in a pile that would not fit.
   */
  public TableText onScreen(int rows) {
    CellLayout.ScreenRoom room = new CellLayout.ScreenRoom(1, Integer.MAX_VALUE, rows, false);
    return new TableText(table, CellLayout.fullSize(table, room), names, marks);
  }

  /**
   * Returns a copy for a screen of a fixed size, as {@link #onScreen} does. Where the table would
   * not fit, its fans close up, and then its cards become narrower and lower.
   */
  public TableText fitted(int columns, int rows) {
    return new TableText(table, CellLayout.fitted(table, columns, rows), names, marks);
  }

  /**
   * Returns a copy whose fans close up to fit a screen, as for {@link #fitted}, but whose cards
   * keep their size.
   */
  public TableText squeezed(int columns, int rows) {
    CellLayout.ScreenRoom room = new CellLayout.ScreenRoom(1, columns, rows, true);
    return new TableText(table, CellLayout.byPlaces(table, room), names, marks);
  }

  /** Returns the plain drawing of another table, with cards of the size that they have here. */
  public TableText drawingOf(Table other) {
    Table masked = other.masked();
    return new TableText(masked, layout.of(masked), false, List.of());
  }

  /**
   * Returns a copy with the selector on a card. What it would lift is shifted one character to the
   * right. The selector stands beside a run in a column, and under anything else.
   */
  public TableText withSelector(String pile, int index) {
    return marked(new Mark(MarkKind.SELECTOR, pile, index, Ink.ACCENT));
  }

  /**
   * Returns a copy in which the run from a card is being moved. Only that run is shifted, and the
   * selector lies under the pile that it is on.
   */
  public TableText withHeld(String pile, int index) {
    return marked(new Mark(MarkKind.HELD, pile, index, Ink.ACCENT));
  }

  /** Returns a copy in which the run from a card is outlined in an ink. */
  public TableText withInk(String pile, int index, Ink ink) {
    return marked(new Mark(MarkKind.INK, pile, index, ink));
  }

  /** Returns a copy in which a card is chosen, so that it stands a row above its hand. */
  public TableText withChosen(String pile, int index) {
    return marked(new Mark(MarkKind.CHOSEN, pile, index, Ink.ACCENT));
  }

  private TableText marked(Mark mark) {
    List<Mark> more = new ArrayList<>(marks);
    more.add(mark);
    return new TableText(table, layout, names, more);
  }

  /** Returns the columns that the table takes. */
  public int width() {
    return layout.width();
  }

  /** Returns the columns that a sign takes. */
  public int width(Sign sign) {
    return layout.width(sign);
  }

  /** Returns the rows that the table takes. */
  public int height() {
    return layout.height();
  }

  /** Returns the rows that a sign takes. */
  public int height(Sign sign) {
    return BoxSign.height(sign);
  }

  /** Returns the columns that a card takes here. */
  public int cardWidth() {
    return layout.card().width();
  }

  /** Returns the rows that a card takes here. */
  public int cardHeight() {
    return layout.card().height();
  }

  /** Returns whether a card's rank is written in its top edge, which is then not free for marks. */
  public boolean hasIndexInEdge(String name, int index) {
    return layout.card().hasIndexInEdge(layout.uncovered(table.pile(name), index));
  }

  /** Returns the column of a card's left edge, before any shift. */
  public int column(String name, int index) {
    return layout.column(table.pile(name), index);
  }

  /** Returns the column of a sign's left edge. */
  public int column(Sign sign) {
    return layout.column(sign);
  }

  /** Returns the row of a sign's top edge. */
  public int row(Sign sign) {
    return layout.row(sign);
  }

  /** Returns the row of a card's top edge. */
  public int row(String name, int index) {
    return layout.row(table.pile(name), index);
  }

  /** Draws the table. */
  public CharGrid grid() {
    CharGrid grid = new CharGrid();
    for (Sign sign : table.signs()) {
      BoxSign.draw(grid, column(sign), row(sign), width(sign), sign);
    }
    for (Pile pile : table.piles()) {
      draw(grid, pile);
    }
    for (Mark mark : marks) {
      if (mark.kind() == MarkKind.SELECTOR) {
        drawSelector(grid, table.pile(mark.pile()), mark.index());
      }
    }
    return grid;
  }

  private void draw(CharGrid grid, Pile pile) {
    int left = column(pile.name(), -1);
    int top = row(pile.name(), -1);
    if (pile.isEmpty() && pile.hasOutline()) {
      layout.card().place(grid, left, top, pile.mark(), outline(pile, -1));
    }
    if (CellLayout.firstShown(pile) > 0) {
      layout.card().frame(grid, left, top, Ink.PLAIN);
    }
    for (int i = CellLayout.firstShown(pile); i < pile.size(); i++) {
      drawCard(grid, pile, i);
    }
    if (!pile.caption().isEmpty()) {
      int under = row(pile.name(), pile.size() - 1) + cardHeight();
      grid.put(left, under, pile.caption(), pile.isLit() ? Ink.ACCENT : Ink.PLAIN);
    }
    if (pile.isLit() && pile.caption().isEmpty()) {
      grid.put(left + 1, top, "*", Ink.ACCENT);
    }
    if (names && (pile.hasOutline() || !pile.isEmpty())) {
      grid.put(left + 2, top, pile.name(), Ink.ACCENT);
    }
  }

  private void drawCard(CharGrid grid, Pile pile, int index) {
    int x = layout.column(pile, index) + shift(pile, index);
    int y = layout.row(pile, index) - (isChosen(pile, index) ? 1 : 0);
    int inset = cardWidth() == CARD_WIDTH ? 2 : 1;
    int bottom = y + cardHeight() - 1;
    layout.card().frame(grid, x, y, outline(pile, index));
    layout.card().face(grid, x, y, pile.card(index), layout.uncovered(pile, index));
    if (pile.isMarked(index)) {
      grid.put(x + inset, bottom, "*", Ink.ACCENT);
    }
    if (pile.showsCount() && index == pile.size() - 1) {
      String count = inset == 2 ? " " + pile.size() + " " : String.valueOf(pile.size());
      grid.put(x + inset, bottom, count, Ink.PLAIN);
    }
    boolean lastFaceDown = pile.fan() == Fan.DOWN && index == pile.faceDown() - 1 && index > 0;
    if (lastFaceDown && layout.row(pile, index - 1) == y) {
      // The face-down cards share a row, so their number is written on it.
      grid.put(x + inset, y, String.valueOf(pile.faceDown()), Ink.PLAIN);
    }
    if (pile.fan() == Fan.NONE && cardHeight() > 2 && table.isCovered(pile)) {
      // Scraps of the lower index would show between the cards on top, and a 10 read as a 1.
      grid.put(x + 1, bottom - 1, " ".repeat(cardWidth() - 2), Ink.PLAIN);
    }
  }

  private void drawSelector(CharGrid grid, Pile pile, int index) {
    String name = pile.name();
    int bottom = row(name, pile.size() - 1) + cardHeight() - 1;
    if (pile.fan() == Fan.DOWN && index >= pile.faceDown() && !isHolding()) {
      int x = column(name, index) - 1;
      int top = row(name, index);
      for (int y = top; y <= bottom; y++) {
        grid.put(x, y, y == top ? "╓" : y == bottom ? "╙" : "║", Ink.ACCENT);
      }
      return;
    }
    int card = pile.fan() == Fan.DOWN ? pile.size() - 1 : index;
    int x = column(name, card) + shift(pile, card);
    int length = Math.max(2, layout.uncovered(pile, card).columns());
    String bar = "╘" + "═".repeat(length - 2) + "╛";
    x += layout.uncovered(pile, card).atRight() ? cardWidth() - length : 0;
    if (!pile.caption().isEmpty()) {
      // The selector has taken the caption's row, so the caption steps down.
      int left = column(name, -1);
      grid.put(left, bottom + 1, " ".repeat(pile.caption().length()), Ink.PLAIN);
      grid.put(left, bottom + 2, pile.caption(), pile.isLit() ? Ink.ACCENT : Ink.PLAIN);
    }
    grid.put(x, bottom + 1, bar, Ink.ACCENT);
  }

  private boolean isChosen(Pile pile, int index) {
    return marks.contains(new Mark(MarkKind.CHOSEN, pile.name(), index, Ink.ACCENT));
  }

  private boolean isHolding() {
    return marks.stream().anyMatch(mark -> mark.kind() == MarkKind.HELD);
  }

  private int shift(Pile pile, int index) {
    MarkKind shifting = isHolding() ? MarkKind.HELD : MarkKind.SELECTOR;
    for (Mark mark : marks) {
      boolean here = mark.kind() == shifting && mark.pile().equals(pile.name());
      if (here && mark.index() >= 0 && index >= mark.index()) {
        return 1;
      }
    }
    return 0;
  }

  private Ink outline(Pile pile, int index) {
    Ink ink = pile.isLit() ? Ink.ACCENT : index < 0 ? Ink.DIM : Ink.PLAIN;
    for (Mark mark : marks) {
      boolean inRun = pile.role() == Role.HAND ? index == mark.index() : index >= mark.index();
      if (mark.kind() != MarkKind.SELECTOR && mark.pile().equals(pile.name()) && inRun) {
        ink = mark.ink();
      }
    }
    return ink;
  }
}
