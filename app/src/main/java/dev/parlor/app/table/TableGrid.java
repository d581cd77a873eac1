package dev.parlor.app.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableText;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A table with its selector and highlights, drawn in characters. The Terminal theme paints it, and
 * a real terminal prints it.
 */
public final class TableGrid {
  private final Table table;
  private final UnaryOperator<TableText> onScreen;
  private final TableText plain;

  private TableGrid(Table table, UnaryOperator<TableText> onScreen) {
    this.table = table;
    this.onScreen = onScreen;
    plain = onScreen.apply(TableText.of(table));
  }

  /**
   * Lays out a masked table with cards of a steady size, and squeezes its fans into so many cells.
   */
  public static TableGrid squeezed(Table table, int columns, int rows) {
    return new TableGrid(table, text -> text.squeezed(columns, rows));
  }

  /** Lays out a masked table for a screen whose characters cannot shrink, so that its cards do. */
  public static TableGrid fitted(Table table, int columns, int rows) {
    return new TableGrid(table, text -> text.fitted(columns, rows));
  }

  /** Gives the column and row of each card and sign. */
  public TableText places() {
    return plain;
  }

  /** The uppermost card or empty place at a cell. */
  public Optional<Spot> spotAt(int column, int row) {
    Spot found = null;
    for (Pile pile : table.piles()) {
      int first = pile.isEmpty() && pile.hasOutline() ? -1 : PileGeometry.firstShown(pile);
      for (int i = first; i < pile.size(); i++) {
        int across = column - plain.column(pile.name(), i);
        int down = row - plain.row(pile.name(), i);
        if (across >= 0 && across < plain.cardWidth() && down >= 0 && down < plain.cardHeight()) {
          found = new Spot(pile.name(), i);
        }
      }
    }
    return Optional.ofNullable(found);
  }

  /** Draws the table. Cards that are being dragged are left out. */
  public CharGrid grid(TableOverlay overlay) {
    Spot held = overlay.held();
    boolean dragging = held != null && overlay.dragging();
    TableText text = held != null && dragging ? onScreen.apply(TableText.of(without(held))) : plain;
    for (TableOverlay.HighlightedSpot marked : overlay.highlights()) {
      if (!marked.spot().isButton()) {
        Ink ink = marked.highlight() == Highlight.TARGET ? Ink.BRIGHT : Ink.CYAN;
        text = text.withInk(marked.spot().pile(), marked.spot().index(), ink);
      }
    }
    for (Spot idle : dragging ? Set.<Spot>of() : overlay.unplayable()) {
      text = text.withInk(idle.pile(), idle.index(), Ink.DIM);
    }
    if (held != null) {
      // Dragged cards have left their pile, and then nothing there is to be shifted.
      text = text.withHeld(held.pile(), dragging ? Integer.MAX_VALUE : held.index());
    }
    for (Spot chosen : dragging ? Set.<Spot>of() : overlay.chosen()) {
      text = text.withChosen(chosen.pile(), chosen.index());
    }
    Spot selector = overlay.selector();
    if (selector != null && !selector.isButton()) {
      text = text.withSelector(selector.pile(), selector.index());
    }
    CharGrid grid = text.grid();
    for (TableOverlay.HighlightedSpot marked : overlay.highlights()) {
      if (!marked.spot().isButton() && marked.highlight() != Highlight.EVIDENCE) {
        point(grid, marked);
      }
    }
    return grid;
  }

  /** A pointer in the card's top edge, so that the colour is not the only sign. */
  private void point(CharGrid grid, TableOverlay.HighlightedSpot marked) {
    Spot spot = marked.spot();
    Ink ink = marked.highlight() == Highlight.TARGET ? Ink.BRIGHT : Ink.CYAN;
    String pointer = marked.highlight() == Highlight.HINT ? "▲" : "▼";
    int column = plain.column(spot.pile(), spot.index());
    int row = plain.row(spot.pile(), spot.index());
    if (plain.hasIndexInEdge(spot.pile(), spot.index())) {
      grid.put(column, row, pointer, ink);
    } else {
      grid.put(column + 2, row, pointer + pointer, ink);
    }
  }

  private Table without(Spot run) {
    Pile pile = table.pile(run.pile());
    int[] left =
        IntStream.range(0, pile.size())
            .filter(i -> !run.carries(new Spot(pile.name(), i), table))
            .map(pile::card)
            .toArray();
    Pile lighter = pile.withCards(pile.faceDown(), left);
    return table.with(lighter.withSpread(pile.spread() - (pile.size() - left.length)));
  }
}
