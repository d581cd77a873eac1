package dev.parlor.app.window.lobby;

import dev.parlor.app.window.widgets.Widgets;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Moves the focus among the tiles of a panel by arrows, Home, End and the page keys. */
final class ArrowKeys {
  private final JComponent panel;
  private final Runnable leaveAtTop;

  private ArrowKeys(JComponent panel, Runnable leaveAtTop) {
    this.panel = panel;
    this.leaveAtTop = leaveAtTop;
  }

  /** Binds the keys. The action runs when Up is pressed in the first row. */
  static void install(JComponent panel, Runnable leaveAtTop) {
    ArrowKeys keys = new ArrowKeys(panel, leaveAtTop);
    int[] codes = {
      KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT, KeyEvent.VK_UP, KeyEvent.VK_DOWN,
      KeyEvent.VK_HOME, KeyEvent.VK_END, KeyEvent.VK_PAGE_UP, KeyEvent.VK_PAGE_DOWN
    };
    for (int code : codes) {
      Widgets.onKey(panel, code, () -> keys.press(code));
    }
  }

  private void press(int code) {
    Component focused = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    List<Component> tiles = new ArrayList<>();
    int at = 0;
    for (Component part : panel.getComponents()) {
      if (part instanceof LargeTile || part instanceof SmallTile) {
        at = focused != null && SwingUtilities.isDescendingFrom(focused, part) ? tiles.size() : at;
        tiles.add(part);
      }
    }
    if (tiles.isEmpty()) {
      return;
    }
    Component from = tiles.get(at);
    int page = panel.getVisibleRect().height * 3 / 4;
    Component to =
        switch (code) {
          case KeyEvent.VK_LEFT -> tiles.get(Math.max(0, at - 1));
          case KeyEvent.VK_RIGHT -> tiles.get(Math.min(tiles.size() - 1, at + 1));
          case KeyEvent.VK_HOME -> tiles.get(0);
          case KeyEvent.VK_END -> tiles.get(tiles.size() - 1);
          case KeyEvent.VK_UP -> nearest(tiles, from, -1);
          case KeyEvent.VK_DOWN -> nearest(tiles, from, 1);
          default -> nearest(tiles, from, code == KeyEvent.VK_PAGE_UP ? -page : page);
        };
    if (to.equals(from) && code == KeyEvent.VK_UP) {
      leaveAtTop.run();
    } else {
      (to instanceof LargeTile large ? large.playButton() : to).requestFocusInWindow();
    }
  }

  /** Returns the tile, of another row, that is nearest to a point so far below a tile's top. */
  private static Component nearest(List<Component> tiles, Component from, int below) {
    double middle = from.getBounds().getCenterX();
    return tiles.stream()
        .filter(tile -> Integer.signum(tile.getY() - from.getY()) == Integer.signum(below))
        .min(
            Comparator.<Component>comparingInt(tile -> Math.abs(tile.getY() - from.getY() - below))
                .thenComparingDouble(tile -> Math.abs(tile.getBounds().getCenterX() - middle)))
        .orElse(from);
  }
}
