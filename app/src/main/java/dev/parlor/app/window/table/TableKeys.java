package dev.parlor.app.window.table;

import dev.parlor.app.table.TableController;
import dev.parlor.app.table.TableKey;
import java.awt.event.InputEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Gives the window's key presses to the controller. */
final class TableKeys extends KeyAdapter {
  /** Shift is allowed, as some keyboards need it for digits. */
  private static final int SHORTCUT_MODIFIERS =
      InputEvent.CTRL_DOWN_MASK | InputEvent.ALT_DOWN_MASK | InputEvent.META_DOWN_MASK;

  private final TableController controller;

  private final ShownTablePanel shown;

  TableKeys(TableController controller, ShownTablePanel shown) {
    this.shown = shown;
    this.controller = controller;
  }

  @Override
  public void keyPressed(KeyEvent event) {
    if ((event.getModifiersEx() & SHORTCUT_MODIFIERS) == 0 && handle(event)) {
      event.consume();
    }
  }

  private boolean handle(KeyEvent event) {
    TableKey key = tableKey(event.getKeyCode());
    if (shown.isOpen()) {
      boolean closes = key != null || Character.isLetterOrDigit(event.getKeyChar());
      if (closes) {
        shown.close();
      }
      return closes;
    }
    return key == null ? controller.type(event.getKeyChar()) : controller.press(key);
  }

  private static @Nullable TableKey tableKey(int code) {
    return switch (code) {
      case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> TableKey.LEFT;
      case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> TableKey.RIGHT;
      case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> TableKey.UP;
      case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> TableKey.DOWN;
      case KeyEvent.VK_SPACE -> TableKey.SPACE;
      case KeyEvent.VK_ENTER -> TableKey.ENTER;
      case KeyEvent.VK_HOME -> TableKey.HOME;
      case KeyEvent.VK_END -> TableKey.END;
      case KeyEvent.VK_ESCAPE -> TableKey.ESCAPE;
      default -> null;
    };
  }
}
