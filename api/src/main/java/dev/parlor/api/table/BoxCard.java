package dev.parlor.api.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.cards.Cards;

/**
 * Draws cards of one size, each from its top left corner. The full size is 8 by 4. A smaller card,
 * or one of which little shows, has its rank and suit in its top edge.
 */
record BoxCard(int width, int height) {
  static final BoxCard FULL = new BoxCard(8, 4);

  /** The columns that a full card needs to show its rank and suit inside its left edge. */
  static final int WHOLE_INDEX = 4;

  /**
   * The part of a card that the next one leaves in view.
   *
   * @param atRight whether the columns are those at the card's right edge
   */
  record Uncovered(int columns, int rows, boolean atRight) {}

  void frame(CharGrid grid, int x, int y, Ink ink) {
    box(grid, x, y, "─", "│", ink);
  }

  void place(CharGrid grid, int x, int y, String mark, Ink ink) {
    box(grid, x, y, "┄", "┆", ink);
    int indent = width / 2 - 1;
    String shown = mark.substring(0, Math.min(mark.length(), width - 1 - indent));
    grid.put(x + indent, y + (height > 2 ? 1 : 0), shown, ink);
  }

  private void box(CharGrid grid, int x, int y, String across, String down, Ink ink) {
    grid.put(x, y, "╭" + across.repeat(width - 2) + "╮", ink);
    for (int row = 1; row < height - 1; row++) {
      grid.put(x, y + row, down + " ".repeat(width - 2) + down, ink);
    }
    grid.put(x, y + height - 1, "╰" + across.repeat(width - 2) + "╯", ink);
  }

  /** Returns whether a face-up card has its rank in its top edge. */
  boolean hasIndexInEdge(Uncovered part) {
    return height < FULL.height || part.rows() < 2 || part.columns() < WHOLE_INDEX;
  }

  void face(CharGrid grid, int x, int y, int card, Uncovered part) {
    int inset = width == FULL.width ? 2 : 1;
    if (card == Cards.HIDDEN) {
      for (int row = height > 2 && part.rows() > 1 ? 1 : 0; row < height - 1; row++) {
        grid.put(x + inset, y + row, "░".repeat(width - 2 * inset), Ink.BLUE);
      }
      return;
    }
    String rank = Cards.rankIndex(card);
    String suit = String.valueOf(Cards.suit(card).symbol());
    Ink ink = Cards.suit(card).ink();
    boolean whole = part.columns() >= width;
    if (!hasIndexInEdge(part)) {
      grid.put(x + inset, y + 1, rank, ink);
      grid.put(x + inset, y + 2, suit, ink);
      if (whole || part.atRight()) {
        grid.put(x + width - inset - 1, y + 1, suit, ink);
        grid.put(x + width - inset - rank.length(), y + 2, rank, ink);
      }
      return;
    }
    // In a narrow strip the suit goes under the rank, and in the narrowest a ten is a T.
    boolean narrow = part.columns() < WHOLE_INDEX;
    String index = !narrow ? rank + suit : part.columns() < 3 ? rank.replace("10", "T") : rank;
    int start =
        part.atRight()
            ? x + width - 1 - index.length()
            : x + Math.min(inset, narrow || !whole ? 1 : 2);
    grid.put(start, y, index, ink);
    if (narrow) {
      grid.put(part.atRight() ? x + width - 2 : x + 1, y + 1, suit, ink);
    } else if (whole && height > 2) {
      grid.put(x + width - inset - 1, y + height - 2, suit, ink);
    }
  }
}
