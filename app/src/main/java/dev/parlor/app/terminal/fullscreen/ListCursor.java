package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.MouseInput;

/** The chosen row of a list, and how far the list is scrolled to keep it in view. */
final class ListCursor {
  private int index;
  private int first;
  private int shown = 1;

  int index() {
    return index;
  }

  void moveTo(int wanted, int size) {
    index = Math.max(0, Math.min(size - 1, wanted));
  }

  /** Handles a key that moves in a list, and returns whether it was one. The arrows wrap round. */
  boolean key(KeyPress key, int size) {
    int count = Math.max(1, size);
    switch (key.code()) {
      case UP -> index = Math.floorMod(index - 1, count);
      case DOWN -> index = (index + 1) % count;
      case TAB -> index = Math.floorMod(index + (key.hasShift() ? -1 : 1), count);
      case PAGE_UP -> moveTo(index - shown, size);
      case PAGE_DOWN -> moveTo(index + shown, size);
      case HOME -> index = 0;
      case END -> index = count - 1;
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Handles the wheel and a click on a list that is drawn in an area. It is true for a click. */
  boolean mouse(MouseInput mouse, Drawing.CellArea area, int size) {
    int row = first + mouse.row() - area.top();
    boolean click = mouse.gesture() == MouseInput.Gesture.PRESS && area.holds(mouse) && row < size;
    if (click) {
      index = row;
    } else {
      moveTo(index + wheel(mouse), size);
    }
    return click;
  }

  /** Returns -1 for the wheel turned up, 1 for down, and 0 for anything else. */
  static int wheel(MouseInput mouse) {
    return mouse.gesture() == MouseInput.Gesture.WHEEL_UP
        ? -1
        : mouse.gesture() == MouseInput.Gesture.WHEEL_DOWN ? 1 : 0;
  }

  /** Scrolls as little as is needed, and returns the first row to draw. */
  int firstShown(int rows, int size) {
    shown = Math.max(1, rows);
    first =
        Math.max(0, Math.min(size - shown, Math.max(index - shown + 1, Math.min(first, index))));
    return first;
  }
}
