package dev.parlor.app.window.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;

/**
 * A column of character cards that runs off the table even at one row a card. It is drawn in lower
 * rows than the rest of the grid, so that no other pile has to move or shrink.
 *
 * @param cells its part of the grid, with the room for the selector
 * @param corner the pixel at which that part begins
 * @param cell the pixels of one of its characters
 */
record LongColumn(Rectangle cells, Point corner, Dimension cell) {

  Rectangle toPixels(Rectangle part) {
    return new Rectangle(
        corner.x + (part.x - cells.x) * cell.width,
        corner.y + (part.y - cells.y) * cell.height,
        part.width * cell.width,
        part.height * cell.height);
  }

  /** Blanks its characters in the table's grid, and returns them as rows of its own height. */
  List<Drawable> takeFrom(CharGrid table) {
    CharGrid own = new CharGrid();
    Rectangle used = cells.intersection(new Rectangle(table.width(), table.height()));
    for (int y = used.y; y < used.y + used.height; y++) {
      for (int x = used.x; x < used.x + used.width; x++) {
        own.put(x - cells.x, y - cells.y, String.valueOf(table.charAt(x, y)), table.inkAt(x, y));
        table.put(x, y, " ", Ink.PLAIN);
      }
    }
    return Drawable.TextRow.of(own, corner, cell, false);
  }
}
