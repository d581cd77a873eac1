package dev.parlor.app.window.table;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.table.PileGeometry;
import dev.parlor.app.table.Spot;
import dev.parlor.app.table.TableController;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns mouse events on the table into clicks and drags. */
final class TableMouse extends MouseAdapter {
  /** A press that moves fewer pixels than this is a click, and not a drag. */
  private static final int DRAG_THRESHOLD = 5;

  private static final int DOUBLE_CLICK_MILLIS = 300;

  /** If a dropped run has brought no new state by now, the shell has refused it. */
  private static final Duration DROP_TIMEOUT = Duration.ofMillis(700);

  private final Host host;
  private final CardAnimations animations;
  private final TableController controller;
  private final Supplier<TableLayout> layout;
  private Point pressedAt = new Point();
  private @Nullable Spot pressed;
  private boolean dragging;
  private long lastCardClick;
  private Ticket awaitedDrop = Ticket.NONE;

  TableMouse(
      Host host,
      TableController controller,
      CardAnimations animations,
      Supplier<TableLayout> layout) {
    this.controller = controller;
    this.layout = layout;
    this.host = host;
    this.animations = animations;
  }

  /** The table has changed under the mouse, so what it pressed may be another card by now. */
  void forgetPress() {
    awaitedDrop.cancel();
    pressed = null;
    dragging = false;
  }

  /** Keeps a press, or a drag, only if its pile is as it was. An automatic move leaves it alone. */
  void tableChanged(Table before, Table after) {
    awaitedDrop.cancel();
    Spot spot = pressed;
    if (spot != null && !after.piles().contains(before.pile(spot.pile()))) {
      forgetPress();
    }
  }

  /** Takes a drag up again after the controller was reset. */
  void resume(boolean wasDragging) {
    if (wasDragging && dragging && pressed != null && controller.canDrag(pressed)) {
      drag(pressed);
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
      animations.setDragOffset(new Point(event.getX() - pressedAt.x, event.getY() - pressedAt.y));
      drag(spot);
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    Spot spot = pressed;
    boolean wasDragging = dragging;
    forgetPress();
    if (wasDragging && spot != null) {
      drop(spot);
    } else if (spot != null && layout.get().bounds(spot).contains(event.getPoint())) {
      click(spot, event);
    }
  }

  /** The target is the legal pile that the card overlaps most. */
  private void drag(Spot run) {
    controller.drag(run, mostOverlapped(run, controller.targets(run)));
  }

  private void drop(Spot run) {
    awaitedDrop = host.after(DROP_TIMEOUT, controller::cancel);
    List<Pile> piles = layout.get().table().piles().stream().filter(PileGeometry::isDrawn).toList();
    controller.drop(mostOverlapped(run, piles));
    if (!controller.isDragging()) {
      awaitedDrop.cancel();
    }
  }

  private Optional<Pile> mostOverlapped(Spot run, List<Pile> piles) {
    Rectangle card = layout.get().bounds(run);
    card.translate(animations.dragOffset().x, animations.dragOffset().y);
    return layout.get().mostOverlapped(card, piles);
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
