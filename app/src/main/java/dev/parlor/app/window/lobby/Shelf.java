package dev.parlor.app.window.lobby;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.BiConsumer;

/** Small tiles under a heading. */
record Shelf(ShelfHeading heading, List<SmallTile> tiles) {
  private static final int GAP = 10;

  static int gap() {
    return UIScale.scale(GAP);
  }

  void addTo(Container parent) {
    parent.add(heading);
    tiles.forEach(parent::add);
  }

  /**
   * Arranges shelves in rows of equal tiles, and returns their height.
   *
   * @param area where they go; its height is not used
   * @param sideBySide whether a short shelf may take the rest of another's only row
   * @param place what is done with each part and its bounds
   */
  static int arrange(
      List<Shelf> shelves,
      Rectangle area,
      int columns,
      boolean sideBySide,
      BiConsumer<Component, Rectangle> place) {
    double pitch = (area.width + gap()) / (double) columns;
    int width = (int) pitch - gap();
    int height = SmallTile.heightFor(width);
    int top = area.y;
    int bottom = area.y;
    int column = columns;
    for (Shelf shelf : shelves) {
      int count = shelf.tiles.size();
      if (!sideBySide || column + Math.max(1, count) > columns) {
        column = 0;
        top = bottom;
      }
      int span = sideBySide && count > 0 ? Math.min(count, columns) : columns;
      int left = area.x + (int) (column * pitch);
      place.accept(
          shelf.heading,
          new Rectangle(left, top, (int) ((span - 1) * pitch) + width, ShelfHeading.height()));
      bottom = Math.max(bottom, top + ShelfHeading.height());
      for (int i = 0; i < count; i++) {
        int x = area.x + (int) ((column + i % columns) * pitch);
        int y = top + ShelfHeading.height() + i / columns * (height + gap());
        place.accept(shelf.tiles.get(i), new Rectangle(x, y, width, height));
        bottom = y + height + gap() / 2;
      }
      column += count;
    }
    return bottom - area.y;
  }
}
