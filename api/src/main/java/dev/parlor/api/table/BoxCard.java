package dev.parlor.api.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.cards.Cards;

/** The characters of one card, from its top left corner. */
final class BoxCard {
  private BoxCard() {}

  static void frame(CharGrid grid, int x, int y, Ink ink) {
    grid.put(x, y, "╭──────╮", ink);
    grid.put(x, y + 1, "│      │", ink);
    grid.put(x, y + 2, "│      │", ink);
    grid.put(x, y + 3, "╰──────╯", ink);
  }

  static void place(CharGrid grid, int x, int y, String mark, Ink ink) {
    grid.put(x, y, "╭┄┄┄┄┄┄╮", ink);
    grid.put(x, y + 1, "┆  " + (mark + "    ").substring(0, 4) + "┆", ink);
    grid.put(x, y + 2, "┆      ┆", ink);
    grid.put(x, y + 3, "╰┄┄┄┄┄┄╯", ink);
  }

  static void face(CharGrid grid, int x, int y, int card, boolean leftIndexOnly) {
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
