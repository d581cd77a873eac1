package dev.parlor.app.window.table;

import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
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
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns mouse events on the table into clicks and drags. The right button peeks or sends cards up.
 */
final class TableMouse extends MouseAdapter {
  /** A press that moves fewer pixels than this is a click, and not a drag. */
  private static final int DRAG_THRESHOLD = 5;

  private static final int DOUBLE_CLICK_MILLIS = 300;

  /** If a dropped run has brought no new state by now, the shell has refused it. */
  private static final Duration DROP_TIMEOUT = Duration.ofMillis(700);

  private final Host host;
  private final TableController controller;
  private final CardAnimations animations;
  private final Supplier<TableLayout> layout;
  private final Runnable redraw;
  private Point pressedAt = new Point();
  private @Nullable Spot pressed;
  private @Nullable Spot peeked;
  private boolean dragging;
  private long lastCardClick;
  private Ticket awaitedDrop = Ticket.NONE;

  TableMouse(
      Host host,
      TableController controller,
      CardAnimations animations,
      Supplier<TableLayout> layout,
      Runnable redraw) {
    this.host = host;
    this.controller = controller;
    this.animations = animations;
    this.layout = layout;
    this.redraw = redraw;
  }

  /** The table has changed under the mouse, so what it pressed may be another card by now. */
  void forgetPress() {
    awaitedDrop.cancel();
    pressed = null;
    peeked = null;
    dragging = false;
  }

  /** Keeps a press, or a drag, only if its pile is as it was. An automatic move leaves it alone. */
  void tableChanged(Table before, Table after) {
    awaitedDrop.cancel();
    Spot spot = pressed == null ? peeked : pressed;
    if (spot != null && !after.piles().contains(before.pile(spot.pile()))) {
      forgetPress();
    }
  }

  /** Takes a drag up again after the controller was given a new table. */
  void resume(boolean wasDragging) {
    if (wasDragging && dragging && pressed != null && controller.canDrag(pressed)) {
      drag(pressed);
    } else {
      dragging = false;
    }
  }

  /**
   * What the mouse adds to the picture: a card that is peeked at, or where a card will go in its
   * hand.
   */
  List<Drawable> drawables() {
    TableLayout now = layout.get();
    if (peeked != null) {
      return now.looseCard(
          now.table().pile(peeked.pile()).card(peeked.index()), now.bounds(peeked).getLocation());
    }
    Spot card = pressed;
    OptionalInt place =
        card != null && dragging && controller.isDragging()
            ? placeInHand(card)
            : OptionalInt.empty();
    if (card == null || place.isEmpty() || place.getAsInt() == card.index()) {
      return List.of();
    }
    Pile hand = now.table().pile(card.pile());
    int before = place.getAsInt() + (place.getAsInt() > card.index() ? 1 : 0);
    Rectangle next = now.bounds(new Spot(hand.name(), Math.min(before, hand.size() - 1)));
    int edge = before < hand.size() ? next.x : next.x + next.width;
    next.x = edge - next.width / 6;
    return hand.fan() == Fan.RIGHT ? List.of(new CardExtras.CardMark(next)) : List.of();
  }

  @Override
  public void mousePressed(MouseEvent event) {
    event.getComponent().requestFocusInWindow();
    boolean wasHolding = controller.isHolding();
    forgetPress();
    Optional<Spot> spot = layout.get().spotAt(event.getPoint());
    boolean right = event.getButton() == MouseEvent.BUTTON3 || event.isPopupTrigger();
    if (right) {
      peeked = spot.filter(this::isCoveredFace).orElse(null);
    } else if (event.getButton() == MouseEvent.BUTTON1) {
      pressedAt = event.getPoint();
      pressed = spot.orElse(null);
    }
    if (pressed == null) {
      controller.cancel();
    }
    controller.useMouse();
    if (right && peeked == null && !wasHolding) {
      controller.sendUp();
    }
  }

  private boolean isCoveredFace(Spot spot) {
    Table table = layout.get().table();
    Pile pile = table.pile(spot.pile());
    return spot.index() >= pile.faceDown()
        && (!spot.equals(Spot.top(pile)) || table.isCovered(pile));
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
    boolean wasPeeking = peeked != null;
    forgetPress();
    if (wasPeeking) {
      redraw.run();
    } else if (wasDragging && spot != null) {
      drop(spot, event);
    } else if (spot != null && layout.get().bounds(spot).contains(event.getPoint())) {
      click(spot, event);
    }
  }

  /** The target is the legal pile that the card overlaps most. */
  private void drag(Spot run) {
    controller.drag(
        run,
        placeInHand(run).isPresent()
            ? Optional.empty()
            : mostOverlapped(run, controller.targets(run)));
  }

  private void drop(Spot run, MouseEvent event) {
    // A hand that slips a little while it clicks still meant to click.
    if (controller.isDragging()
        && animations.dragOffset().distance(0, 0) < layout.get().bounds(run).width / 8.0) {
      controller.cancel();
      click(run, event);
      return;
    }
    OptionalInt place = placeInHand(run);
    if (place.isPresent()) {
      controller.dropInHand(place.getAsInt());
      return;
    }
    awaitedDrop = host.after(DROP_TIMEOUT, controller::cancel);
    List<Pile> piles = layout.get().table().piles().stream().filter(PileGeometry::isDrawn).toList();
    controller.drop(mostOverlapped(run, piles));
    if (!controller.isDragging()) {
      awaitedDrop.cancel();
    }
  }

  private Rectangle draggedBounds(Spot run) {
    Rectangle card = layout.get().bounds(run);
    card.translate(animations.dragOffset().x, animations.dragOffset().y);
    return card;
  }

  private Optional<Pile> mostOverlapped(Spot run, List<Pile> piles) {
    return layout.get().mostOverlapped(draggedBounds(run), piles);
  }

  /** The place in its own hand that a dragged card is nearest, while it is level with the hand. */
  private OptionalInt placeInHand(Spot card) {
    if (!controller.canArrange(card)) {
      return OptionalInt.empty();
    }
    Pile hand = layout.get().table().pile(card.pile());
    Rectangle dragged = draggedBounds(card);
    Rectangle zone = layout.get().pileBounds(hand);
    boolean sideways = hand.fan() == Fan.RIGHT;
    Point centre = new Point((int) dragged.getCenterX(), (int) dragged.getCenterY());
    boolean onTarget =
        controller.targets(card).stream()
            .anyMatch(pile -> layout.get().pileBounds(pile).contains(centre));
    zone.grow(sideways ? dragged.width : 0, sideways ? 0 : dragged.height);
    if (onTarget || !zone.contains(centre)) {
      return OptionalInt.empty();
    }
    return IntStream.range(0, hand.size())
        .boxed()
        .min(
            Comparator.comparingDouble(
                i ->
                    distanceAlong(
                        layout.get().bounds(new Spot(hand.name(), i)), dragged, sideways)))
        .stream()
        .mapToInt(Integer::intValue)
        .findFirst();
  }

  private static int distanceAlong(Rectangle one, Rectangle other, boolean sideways) {
    return Math.abs(sideways ? one.x - other.x : one.y - other.y);
  }

  /**
   * Players double-click from habit, and the second click must not play the card that was beneath.
   * If the first click only picked the card up, the second plays it.
   */
  private void click(Spot spot, MouseEvent event) {
    boolean second = event.getClickCount() == 2;
    if (second && spot.equals(controller.overlay().held())) {
      controller.cancel();
      controller.play(spot);
    } else if (!second || event.getWhen() - lastCardClick >= DOUBLE_CLICK_MILLIS) {
      lastCardClick = controller.takesQuickClicks(spot) ? 0 : event.getWhen();
      controller.click(spot);
    }
  }
}
