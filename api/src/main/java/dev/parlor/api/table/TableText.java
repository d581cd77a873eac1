package dev.parlor.api.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws a table in box characters: cards of 8 by 4, in columns 11 apart and rows 5 apart. It never
 * shows a face-down card. Immutable.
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

  private static final int COLUMN = 11;
  private static final int ROW = 5;

  private final Table table;
  private final GridSettings settings;
  private final List<Mark> marks;

  private record GridSettings(boolean names, int margin, int rows) {}

  private enum MarkKind {
    SELECTOR,
    HELD,
    CHOSEN,
    INK
  }

  private record Mark(MarkKind kind, String pile, int index, Ink ink) {}

  private TableText(Table table, GridSettings settings, List<Mark> marks) {
    this.table = table;
    this.settings = settings;
    this.marks = marks;
  }

  /** Returns the plain drawing of a table. */
  public static TableText of(Table table) {
    return new TableText(table.masked(), new GridSettings(false, 0, Integer.MAX_VALUE), List.of());
  }

  /** Returns a copy that writes each pile's name on its top edge, for a player who types moves. */
  public TableText withNames() {
    return new TableText(table, new GridSettings(true, settings.margin(), settings.rows()), marks);
  }

  /**
   * Returns a copy for a screen of so many rows. It leaves one column on the left for the selector,
   * and gives face-down cards one row instead of two in a pile that would not fit.
   */
  public TableText onScreen(int rows) {
    return new TableText(table, new GridSettings(settings.names(), 1, rows), marks);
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
    return new TableText(table, settings, more);
  }

  /** Returns the column of a card's left edge, before any shift. */
  public int column(String name, int index) {
    Pile pile = table.pile(name);
    int column = settings.margin() + (int) Math.round(pile.x() * COLUMN);
    if (index >= firstShown(pile) && showsDepth(pile)) {
      column++;
    }
    for (int i = firstShown(pile); i < index && pile.fan() == Fan.RIGHT; i++) {
      int step = (i < pile.faceDown() ? 1 : 4) + (pile.hasGapBefore(i + 1) ? 2 : 0);
      column += pile.fansToLeft() ? -step : step;
    }
    return column;
  }

  /** Returns the column of a sign's left edge. */
  public int column(Sign sign) {
    return settings.margin() + (int) Math.round(sign.x() * COLUMN);
  }

  /**
   * Returns the row of a sign's top edge. Each of its lines takes a row, as does its bottom edge.
   */
  public int row(Sign sign) {
    return (int) Math.round(sign.y() * ROW);
  }

  /** Returns the columns that a sign takes. */
  public int width(Sign sign) {
    return Math.max(CARD_WIDTH, (int) Math.round(sign.width() * COLUMN) - 1);
  }

  /** Returns the rows that a sign takes. */
  public int height(Sign sign) {
    return BoxSign.height(sign);
  }

  /** Returns the row of a card's top edge. */
  public int row(String name, int index) {
    Pile pile = table.pile(name);
    int row = (int) Math.round(pile.y() * ROW);
    int first = firstShown(pile);
    boolean squeezed = row + 2 * (pile.size() - 1 - first) + ROW > settings.rows();
    for (int i = first; i < index && pile.fan() == Fan.DOWN; i++) {
      row += squeezed && i < pile.faceDown() ? 1 : 2;
    }
    return row;
  }

  private static int firstShown(Pile pile) {
    return Math.max(0, pile.size() - (pile.fan() == Fan.NONE ? 1 : pile.spread()));
  }

  /** A stock or waste with more cards than it shows has a second left edge. */
  private static boolean showsDepth(Pile pile) {
    return firstShown(pile) > 0 && (pile.role() == Role.STOCK || pile.role() == Role.WASTE);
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
      BoxCard.place(grid, left, top, pile.mark(), outline(pile, -1));
    }
    if (firstShown(pile) > 0) {
      BoxCard.frame(grid, left, top, Ink.PLAIN);
    }
    for (int i = firstShown(pile); i < pile.size(); i++) {
      boolean halfCovered = i < pile.size() - 1 && pile.fan() == Fan.RIGHT && !pile.fansToLeft();
      int x = column(pile.name(), i) + shift(pile, i);
      int y = row(pile.name(), i) - (isChosen(pile, i) ? 1 : 0);
      BoxCard.frame(grid, x, y, outline(pile, i));
      BoxCard.face(grid, x, y, pile.card(i), halfCovered);
      if (pile.isMarked(i)) {
        grid.put(x + 2, y + CARD_HEIGHT - 1, "*", Ink.ACCENT);
      }
      if (pile.showsCount() && i == pile.size() - 1) {
        grid.put(x + 2, y + CARD_HEIGHT - 1, " " + pile.size() + " ", Ink.PLAIN);
      }
      if (pile.fan() == Fan.NONE && table.isCovered(pile)) {
        // Scraps of the lower index would show between the cards on top, and a 10 read as a 1.
        grid.put(x + 1, y + 2, " ".repeat(CARD_WIDTH - 2), Ink.PLAIN);
      }
    }
    if (!pile.caption().isEmpty()) {
      int under = row(pile.name(), pile.size() - 1) + CARD_HEIGHT;
      grid.put(left, under, pile.caption(), pile.isLit() ? Ink.ACCENT : Ink.PLAIN);
    }
    if (pile.isLit() && pile.caption().isEmpty()) {
      grid.put(left + 1, top, "*", Ink.ACCENT);
    }
    if (settings.names() && (pile.hasOutline() || !pile.isEmpty())) {
      grid.put(left + 2, top, pile.name(), Ink.ACCENT);
    }
  }

  private void drawSelector(CharGrid grid, Pile pile, int index) {
    String name = pile.name();
    int bottom = row(name, pile.size() - 1) + CARD_HEIGHT - 1;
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
    String bar = card < pile.size() - 1 ? "╘══╛" : "╘══════╛";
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
