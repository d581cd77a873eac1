package dev.parlor.minesweeper.view;

import dev.parlor.minesweeper.rules.Mouse;
import dev.parlor.minesweeper.rules.Mouse.Button;
import dev.parlor.minesweeper.rules.Size;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Optional;

/**
 * Feeds presses and releases to the {@link Mouse}. It never uses Swing's "clicked" event, which is
 * not sent if the pointer moves in between.
 */
final class Pointer extends MouseAdapter {
  private static final int ANY_BUTTON =
      InputEvent.BUTTON1_DOWN_MASK | InputEvent.BUTTON2_DOWN_MASK | InputEvent.BUTTON3_DOWN_MASK;
  private static final int ROWS_PER_NOTCH = 3;

  private final FieldPanel panel;
  private final Scene scene;
  private final Clicks clicks;

  /** The first button went down with Control, which on a one-button mouse is a right click. */
  private boolean standsInForRight;

  Pointer(FieldPanel panel, Clicks clicks) {
    this.panel = panel;
    this.clicks = clicks;
    scene = panel.scene;
  }

  private Optional<Button> button(MouseEvent event) {
    return switch (event.getButton()) {
      case MouseEvent.BUTTON1 -> Optional.of(standsInForRight ? Button.RIGHT : Button.LEFT);
      case MouseEvent.BUTTON2 -> Optional.of(Button.MIDDLE);
      case MouseEvent.BUTTON3 -> Optional.of(Button.RIGHT);
      default -> Optional.empty();
    };
  }

  @Override
  public void mousePressed(MouseEvent event) {
    panel.requestFocusInWindow();
    if (event.getButton() == MouseEvent.BUTTON1) {
      standsInForRight = event.isControlDown();
    }
    // A release can be lost to a dialog or another window, but each press tells what is down.
    if (Integer.bitCount(event.getModifiersEx() & ANY_BUTTON) <= 1) {
      scene.mouse.reset();
    }
    if (clicks.areTaken()) {
      int cell = follow(event);
      scene.cursorShown = false;
      panel.repaint();
      button(event)
          .flatMap(down -> scene.mouse.press(down, event.isShiftDown(), scene.field, cell))
          .ifPresent(this::play);
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    int cell = follow(event);
    panel.repaint();
    button(event).flatMap(up -> scene.mouse.release(up, scene.field, cell)).ifPresent(this::play);
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    follow(event);
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    if (scene.mouse.isPushing() && (event.getModifiersEx() & ANY_BUTTON) == 0) {
      scene.mouse.reset();
      panel.repaint();
    }
  }

  private int follow(MouseEvent event) {
    int cell = panel.port.cellAt(event.getPoint());
    if (cell != scene.pointer) {
      repaintAround(scene.pointer);
      repaintAround(cell);
      scene.pointer = cell;
    }
    return cell;
  }

  private void repaintAround(int cell) {
    if (cell == Size.NOWHERE) {
      panel.repaint(panel.port.header());
    } else {
      Rectangle box = panel.port.bounds(cell);
      box.grow(box.width, box.height);
      panel.repaint(box);
    }
  }

  private void play(Mouse.Click click) {
    scene.cursor = click.cell();
    clicks.play(click);
  }

  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    if (event.isControlDown() || event.isMetaDown()) {
      if (event.getWheelRotation() != 0) {
        panel.zoom(-Integer.signum(event.getWheelRotation()), event.getPoint());
      }
      return;
    }
    Viewport port = panel.port;
    int distance = (int) (event.getPreciseWheelRotation() * ROWS_PER_NOTCH * port.bounds(0).height);
    boolean sideways = event.isShiftDown() || port.whole().height == port.window().height;
    Point scroll = port.scroll();
    port.scrollTo(scroll.x + (sideways ? distance : 0), scroll.y + (sideways ? 0 : distance));
    panel.scrolled();
  }
}
