package dev.parlor.api.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.cards.Cards;

/**
 * Draws a table in box characters: cards of 8 by 4, in columns 11 apart and rows 5 apart. It never
 * shows a face-down card. Immutable.
 *
 * @since 1.0
 */
public final class TableText {
  private static final int COLUMN = 11;
  private static final int ROW = 5;

  private final Table table;
  private final boolean names;

  private TableText(Table table, boolean names) {
    this.table = table;
    this.names = names;
  }

  /** Returns the plain drawing of a table. */
  public static TableText of(Table table) {
    return new TableText(table.masked(), false);
  }

  /** Returns a copy that writes each pile's name on its top edge, for a player who types moves. */
  public TableText withNames() {
    return new TableText(table, true);
  }

  /** Draws the table. */
  public CharGrid grid() {
    CharGrid grid = new CharGrid();
    for (Pile pile : table.piles()) {
      draw(grid, pile);
    }
    return grid;
  }

  private void draw(CharGrid grid, Pile pile) {
    int left = (int) Math.round(pile.x() * COLUMN);
    int top = (int) Math.round(pile.y() * ROW);
    int x = left;
    int y = top;
    int shown = pile.fan() == Fan.NONE ? 1 : pile.spread();
    int first = Math.max(0, pile.size() - shown);
    if (pile.isEmpty() && pile.hasOutline()) {
      grid.put(x, y, "╭┄┄┄┄┄┄╮", Ink.DIM);
      grid.put(x, y + 1, "┆  " + (pile.mark() + "    ").substring(0, 4) + "┆", Ink.DIM);
      grid.put(x, y + 2, "┆      ┆", Ink.DIM);
      grid.put(x, y + 3, "╰┄┄┄┄┄┄╯", Ink.DIM);
    }
    if (first > 0 && (pile.role() == Role.STOCK || pile.role() == Role.WASTE)) {
      frame(grid, x++, y);
    }
    for (int i = first; i < pile.size(); i++) {
      boolean covered = i < pile.size() - 1;
      card(grid, x, y, pile.card(i), covered && pile.fan() == Fan.RIGHT);
      if (covered && pile.fan() == Fan.RIGHT) {
        x += i < pile.faceDown() ? 1 : 4;
      } else if (covered) {
        y += 2;
      }
    }
    if (!pile.caption().isEmpty()) {
      grid.put(left, y + 4, pile.caption(), pile.isLit() ? Ink.ACCENT : Ink.PLAIN);
    }
    if (names && (pile.hasOutline() || !pile.isEmpty())) {
      grid.put(left + 2, top, pile.name(), Ink.ACCENT);
    }
  }

  private static void frame(CharGrid grid, int x, int y) {
    grid.put(x, y, "╭──────╮", Ink.PLAIN);
    grid.put(x, y + 1, "│      │", Ink.PLAIN);
    grid.put(x, y + 2, "│      │", Ink.PLAIN);
    grid.put(x, y + 3, "╰──────╯", Ink.PLAIN);
  }

  private static void card(CharGrid grid, int x, int y, int card, boolean leftIndexOnly) {
    frame(grid, x, y);
    if (card == Cards.HIDDEN) {
      grid.put(x + 2, y + 1, "░░░░", Ink.BLUE);
      grid.put(x + 2, y + 2, "░░░░", Ink.BLUE);
      return;
    }
    String rank = Cards.rankIndex(card);
    String suit = String.valueOf(Cards.suit(card).symbol());
    Ink ink = Cards.suit(card).ink();
    grid.put(x + 2, y + 1, rank, ink);
    grid.put(x + 2, y + 2, suit, ink);
    if (!leftIndexOnly) {
      grid.put(x + 5, y + 1, suit, ink);
      grid.put(x + 6 - rank.length(), y + 2, rank, ink);
    }
  }
}
