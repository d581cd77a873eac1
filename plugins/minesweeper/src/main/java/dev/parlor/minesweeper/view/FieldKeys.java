package dev.parlor.minesweeper.view;

import dev.parlor.api.KeyLayouts;
import dev.parlor.minesweeper.control.FieldController;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.Size;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;

/** The keys of the drawn field. The cursor follows typed digits, and letters act at once. */
final class FieldKeys extends KeyAdapter {
  /** Digits belong to one number only if they come this quickly. */
  private static final long PATIENCE_MILLIS = 1000;

  private static final int LONGEST_PLACE = 9;

  private final FieldPanel panel;
  private final FieldController controller;
  private String typed = "";
  private long lastTyped;

  FieldKeys(FieldPanel panel) {
    this.panel = panel;
    controller = panel.controller;
  }

  @Override
  public void keyPressed(KeyEvent event) {
    if (event.isAltDown()) {
      return;
    }
    char character = KeyLayouts.latin(event.getKeyChar());
    boolean used;
    if (event.isControlDown() || event.isMetaDown()) {
      used = zoomKey(event.getKeyCode());
    } else if (character == ',' || (character >= '0' && character <= '9')) {
      typePlace(event.getWhen() - lastTyped <= PATIENCE_MILLIS ? typed : "", character);
      lastTyped = event.getWhen();
      used = true;
    } else {
      used = cursorKey(event) || letterKey(character);
      typed = used ? "" : typed;
    }
    if (used) {
      event.consume();
    }
  }

  private boolean zoomKey(int code) {
    switch (code) {
      case KeyEvent.VK_EQUALS, KeyEvent.VK_PLUS, KeyEvent.VK_ADD -> panel.zoom(1);
      case KeyEvent.VK_MINUS, KeyEvent.VK_SUBTRACT -> panel.zoom(-1);
      case KeyEvent.VK_0, KeyEvent.VK_NUMPAD0 -> panel.zoom(0);
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean cursorKey(KeyEvent event) {
    int step = event.isShiftDown() ? FieldController.LONG_STEP : 1;
    int page = Math.max(1, panel.viewport.cellsIn(panel.viewport.window()).height - 1);
    switch (event.getKeyCode()) {
      case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> controller.walk(-step, 0);
      case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> controller.walk(step, 0);
      case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> controller.walk(0, -step);
      case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> controller.walk(0, step);
      case KeyEvent.VK_HOME -> controller.walk(-Size.LONGEST_SIDE, 0);
      case KeyEvent.VK_END -> controller.walk(Size.LONGEST_SIDE, 0);
      case KeyEvent.VK_PAGE_UP -> controller.walk(0, -page);
      case KeyEvent.VK_PAGE_DOWN -> controller.walk(0, page);
      case KeyEvent.VK_SPACE, KeyEvent.VK_ENTER -> {
        if (!controller.acceptsMoves()) {
          return false;
        }
        if (event.isShiftDown()) {
          controller.flagAtCursor();
        } else {
          controller.openAtCursor();
        }
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean letterKey(char character) {
    switch (character) {
      case 'f' -> controller.flagAtCursor();
      case 'c' -> controller.playAtCursor(Action.CHORD);
      case '?' -> controller.playAtCursor(Action.MARK);
      case 'm' -> panel.flagButton.doClick(0);
      case 'o', '%' -> panel.oddsButton.doClick(0);
      case '+', '=' -> panel.zoom(1);
      case '-' -> panel.zoom(-1);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void typePlace(String before, char character) {
    typed = (before.length() < LONGEST_PLACE ? before : "") + character;
    if (controller.acceptsMoves() && !controller.jump(typed) && typed.matches("[0-9]{2,}")) {
      // No column has that number, so the last digit was meant as a new one.
      typePlace("", character);
    }
  }
}
