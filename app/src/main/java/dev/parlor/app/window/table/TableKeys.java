package dev.parlor.app.window.table;

import java.awt.event.InputEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The keys of a table, and the list of them for the player. */
final class TableKeys extends KeyAdapter {
  private static final List<String> LISTED =
      List.of(
          "sideways",
          "upright",
          "space",
          "enter",
          "escape",
          "digits",
          "zero",
          "home",
          "end",
          "click",
          "drag");

  /** Shift is allowed, as some keyboards need it for digits. */
  private static final int SHORTCUT_MODIFIERS =
      InputEvent.CTRL_DOWN_MASK | InputEvent.ALT_DOWN_MASK | InputEvent.META_DOWN_MASK;

  private final TableController controller;

  TableKeys(TableController controller) {
    this.controller = controller;
  }

  static Map<String, String> listed() {
    Map<String, String> keys = new LinkedHashMap<>();
    for (String key : LISTED) {
      keys.put(AccessibleNames.TEXTS.get("key." + key), AccessibleNames.TEXTS.get("does." + key));
    }
    return keys;
  }

  @Override
  public void keyPressed(KeyEvent event) {
    if ((event.getModifiersEx() & SHORTCUT_MODIFIERS) == 0 && handle(event)) {
      event.consume();
    }
  }

  private boolean handle(KeyEvent event) {
    switch (event.getKeyCode()) {
      case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> controller.stepHorizontally(-1);
      case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> controller.stepHorizontally(1);
      case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> controller.stepVertically(-1);
      case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> controller.stepVertically(1);
      case KeyEvent.VK_SPACE -> controller.pickUpOrPutDown();
      case KeyEvent.VK_ENTER -> controller.playObvious();
      case KeyEvent.VK_HOME -> controller.jumpHome();
      case KeyEvent.VK_END -> controller.jumpToTarget();
      case KeyEvent.VK_ESCAPE -> {
        // With nothing held, Escape is left for the window.
        boolean holding = controller.isHolding();
        controller.escape();
        return holding;
      }
      default -> {
        int digit = Character.digit(event.getKeyChar(), 10);
        if (digit >= 0) {
          controller.jumpToNumber(digit);
        }
        return digit >= 0;
      }
    }
    return true;
  }
}
