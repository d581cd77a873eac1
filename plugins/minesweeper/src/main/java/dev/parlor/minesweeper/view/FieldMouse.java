package dev.parlor.minesweeper.view;

import dev.parlor.minesweeper.control.FieldButtons;
import dev.parlor.minesweeper.rules.ClickDecoder.Button;
import dev.parlor.minesweeper.rules.Size;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Optional;

/**
 * Feeds presses and releases to the {@link FieldButtons}. It never uses Swing's "clicked" event,
 * which is not sent if the pointer moves in between.
 */
final class FieldMouse extends MouseAdapter {
  private static final int ANY_BUTTON =
      InputEvent.BUTTON1_DOWN_MASK | InputEvent.BUTTON2_DOWN_MASK | InputEvent.BUTTON3_DOWN_MASK;
  private static final int ROWS_PER_NOTCH = 3;

  private final FieldPanel panel;
  private final FieldButtons buttons;

  /** The first button went down with Control, which on a one-button mouse is a right click. */
  private boolean controlClick;

  FieldMouse(FieldPanel panel) {
    this.panel = panel;
    buttons = panel.buttons;
  }

  private Optional<Button> button(MouseEvent event) {
    return switch (event.getButton()) {
      case MouseEvent.BUTTON1 -> Optional.of(controlClick ? Button.RIGHT : Button.LEFT);
      case MouseEvent.BUTTON2 -> Optional.of(Button.MIDDLE);
      case MouseEvent.BUTTON3 -> Optional.of(Button.RIGHT);
      default -> Optional.empty();
    };
  }

  @Override
  public void mousePressed(MouseEvent event) {
    panel.requestFocusInWindow();
    if (event.getButton() == MouseEvent.BUTTON1) {
      controlClick = event.isControlDown();
    }
    // A release can be lost to a dialog or another window, but each press tells what is down.
    if (Integer.bitCount(event.getModifiersEx() & ANY_BUTTON) <= 1) {
      buttons.reset();
    }
    follow(event);
    panel.repaint();
    button(event).ifPresent(down -> buttons.press(down, event.isShiftDown()));
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    follow(event);
    panel.repaint();
    button(event).ifPresent(buttons::release);
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    follow(event);
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    if (buttons.isPushing() && (event.getModifiersEx() & ANY_BUTTON) == 0) {
      buttons.reset();
      panel.repaint();
    }
    follow(event);
  }

  @Override
  public void mouseExited(MouseEvent event) {
    moveTo(Size.NOWHERE);
  }

  private void follow(MouseEvent event) {
    moveTo(panel.viewport.cellAt(event.getPoint()));
  }

  private void moveTo(int cell) {
    if (cell != buttons.pointer()) {
      repaintAround(buttons.pointer());
      repaintAround(cell);
      buttons.moveTo(cell);
    }
  }

  private void repaintAround(int cell) {
    if (cell == Size.NOWHERE) {
      panel.repaint(panel.viewport.header());
    } else {
      Rectangle box = panel.viewport.bounds(cell);
      box.grow(box.width, box.height);
      panel.repaint(box);
    }
  }

  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    if (event.isControlDown() || event.isMetaDown()) {
      if (event.getWheelRotation() != 0) {
        panel.zoom(-Integer.signum(event.getWheelRotation()), event.getPoint());
      }
      return;
    }
    Viewport viewport = panel.viewport;
    int distance =
        (int) (event.getPreciseWheelRotation() * ROWS_PER_NOTCH * viewport.bounds(0).height);
    boolean sideways = event.isShiftDown() || viewport.whole().height == viewport.window().height;
    Point scroll = viewport.scroll();
    viewport.scrollTo(scroll.x + (sideways ? distance : 0), scroll.y + (sideways ? 0 : distance));
    panel.scrolled();
    follow(event);
  }
}
