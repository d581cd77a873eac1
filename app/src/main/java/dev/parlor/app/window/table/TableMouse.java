package dev.parlor.app.window.table;

import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns mouse events on the table into clicks and drags. */
final class TableMouse extends MouseAdapter {
  /** A press that moves fewer pixels than this is a click, and not a drag. */
  private static final int DRAG_THRESHOLD = 5;

  private static final int DOUBLE_CLICK_MILLIS = 300;

  private final TableController controller;
  private final Supplier<TableLayout> layout;
  private Point pressedAt = new Point();
  private @Nullable Spot pressed;
  private boolean dragging;
  private long lastCardClick;

  TableMouse(TableController controller, Supplier<TableLayout> layout) {
    this.controller = controller;
    this.layout = layout;
  }

  /** The table has changed under the mouse, so what it pressed may be another card by now. */
  void forgetPress() {
    pressed = null;
    dragging = false;
  }

  /** Keeps a press, or a drag, only if its pile is as it was. An automatic move leaves it alone. */
  void tableChanged(Table before, Table after) {
    Spot spot = pressed;
    if (spot != null && !after.piles().contains(before.pile(spot.pile()))) {
      forgetPress();
    }
  }

  /** Takes a drag up again after the controller was reset. */
  void resume(@Nullable Point by) {
    if (dragging && pressed != null && by != null && controller.canDrag(pressed)) {
      controller.drag(pressed, by, layout.get());
    } else {
      dragging = false;
    }
  }

  @Override
  public void mousePressed(MouseEvent event) {
    event.getComponent().requestFocusInWindow();
    forgetPress();
    if (event.getButton() == MouseEvent.BUTTON1) {
      pressedAt = event.getPoint();
      pressed = layout.get().spotAt(pressedAt).orElse(null);
    }
    if (pressed == null) {
      controller.cancel();
    }
    controller.useMouse();
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    if (dragging && !controller.isHolding()) {
      // Escape has put the cards back.
      forgetPress();
    }
    Spot spot = pressed;
    if (spot != null
        && (dragging
            || (event.getPoint().distance(pressedAt) > DRAG_THRESHOLD
                && controller.canDrag(spot)))) {
      dragging = true;
      controller.drag(
          spot, new Point(event.getX() - pressedAt.x, event.getY() - pressedAt.y), layout.get());
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    Spot spot = pressed;
    boolean wasDragging = dragging;
    forgetPress();
    if (wasDragging) {
      controller.drop(layout.get());
    } else if (spot != null && layout.get().bounds(spot).contains(event.getPoint())) {
      click(spot, event);
    }
  }

  /** Players double-click from habit. The second click must not play the card that was beneath. */
  private void click(Spot spot, MouseEvent event) {
    if (event.getClickCount() == 2 && event.getWhen() - lastCardClick < DOUBLE_CLICK_MILLIS) {
      return;
    }
    Role role = layout.get().table().pile(spot.pile()).role();
    boolean draws = role == Role.STOCK && controller.isTap(spot);
    lastCardClick = draws ? 0 : event.getWhen();
    controller.click(spot);
  }
}
