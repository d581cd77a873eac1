package dev.parlor.app.window.table;

import dev.parlor.api.Hint;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.ShowButton;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.api.view.GameView;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Sound;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.table.Spot;
import dev.parlor.app.table.TableButton;
import dev.parlor.app.table.TableController;
import dev.parlor.app.table.TableKey;
import dev.parlor.app.table.TableOverlay;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/**
 * Plays any {@link TableGame}. Only the rules and {@link PreviousPlaces} get the real table;
 * everything that paints or speaks gets it masked.
 */
public final class TableView implements GameView<Table> {
  /** A client property of the view's parent, which is true while a button's panel is open. */
  public static final String PANEL_OPEN = "table.panelOpen";

  private static final Duration SHORTEST_STEP = Duration.ofMillis(60);

  private final TableGame game;
  private final Host host;
  private final TableCanvas canvas;
  private final ButtonRow buttons;
  private final TableController controller;
  private final TableMouse mouse;
  private final CardAnimations animations = new CardAnimations();
  private final ShownTablePanel shownPanel;
  private final BooleanSupplier oneClick;
  private Table state;

  /** The real cards and the overlay as they were last drawn, from which an animation starts. */
  private Table drawnCards;

  private TableOverlay drawnOverlay = TableOverlay.NONE;

  /** Null until a state of the match has given its options. */
  private @Nullable TableMeasure measure;

  private TableLayout layout;
  private Ticket animation = Ticket.NONE;
  private Ticket awaitedWinAnimation = Ticket.NONE;
  private Ticket nextCardUp = Ticket.NONE;
  private @Nullable List<AccessibleSpot> nodes;

  /**
   * Makes a view of an empty table, until it is shown one.
   *
   * @param oneClick whether a click makes a card's obvious move
   */
  public TableView(TableGame game, Host host, BooleanSupplier oneClick) {
    this.game = game;
    this.host = host;
    this.oneClick = oneClick;
    controller = new TableController(new WindowFrontEnd(), game);
    state = controller.unmaskedTable();
    drawnCards = state;

    canvas = new TableCanvas(host, this::resized, this::nodes);
    buttons = new ButtonRow(canvas, this::buttonClicked);
    shownPanel = new ShownTablePanel(host, canvas);
    layout =
        new PileLayout(
            controller.table(),
            TableBounds.withoutGrowth(controller.table()),
            new Rectangle(canvas.usableSize()));
    mouse = new TableMouse(host, controller, animations, this::layout, this::redraw);
    canvas.addMouseListener(mouse);
    canvas.addMouseMotionListener(mouse);
    canvas.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            canvas.stopWinAnimation();
          }
        });
    canvas.addKeyListener(new TableKeys(controller, shownPanel));
    canvas.whenInterrupted(this::endDrag);
  }

  private void buttonClicked(int index) {
    controller.useMouse();
    controller.play(Spot.button(index));
  }

  @Override
  public JComponent component() {
    return canvas;
  }

  @Override
  public void show(Table table) {
    Table before = drawnCards;
    TableLayout old = layout;
    TableOverlay overlay = controller.overlay();
    mouse.forgetPress();
    controller.stopSendingUp();
    shownPanel.close();
    stopCelebrating();
    setTable(table);
    if (PreviousPlaces.canShowJump(before, drawnCards)) {
      // The cards glide back after an undo, so that the player sees what was undone.
      animateFrom(before, old, overlay);
    } else {
      animate(Map.of(), false);
    }
  }

  @Override
  public void show(Table table, Step step) {
    Table before = drawnCards;
    TableLayout old = layout;
    TableOverlay overlay = controller.overlay();
    stopCelebrating();
    setTable(table);
    mouse.tableChanged(old.table(), layout.table());
    host.play(step.isDeal() ? Sound.DEAL : soundOf(before, table));
    if (step.isDeal() && layout instanceof PileLayout piles) {
      animate(AnimationStarts.ofDeal(piles), true);
    } else {
      animateFrom(before, old, overlay);
    }
    mouse.resume(overlay.dragging());
    nextCardUp.cancel();
    if (controller.isSendingUp()) {
      // A little later than any move that follows by itself, which starts this wait again.
      nextCardUp = host.after(settleTime().plus(SHORTEST_STEP), controller::continueSendingUp);
    }
  }

  /** Glides each card from where it was seen to where it lies now. */
  private void animateFrom(Table before, TableLayout old, TableOverlay overlay) {
    Map<Spot, CardAnimations.AnimationStart> starts = Map.of();
    if (old instanceof PileLayout from && layout instanceof PileLayout to) {
      starts =
          AnimationStarts.ofMove(
              PreviousPlaces.between(before, drawnCards), from, overlay, animations, to);
    }
    animate(starts, false);
  }

  private static Sound soundOf(Table before, Table after) {
    if (before.cardsOn(Role.STOCK) != after.cardsOn(Role.STOCK)) {
      return Sound.FLIP;
    }
    boolean moved = !PreviousPlaces.cards(before).equals(PreviousPlaces.cards(after));
    return moved ? Sound.PLACE : after.score() > before.score() ? Sound.CHIPS : Sound.CLICK;
  }

  private void setTable(Table table) {
    state = table;
    controller.setTable(table, host.look().isLeftHanded());
    if (measure == null) {
      measure = new TableMeasure(game, table, host.look().isLeftHanded());
    }
    layOut();
    if (!layout.showsEveryPile() && !table.isDealDue()) {
      measure.include(controller.table());
      layOut();
    }
  }

  private void layOut() {
    Dimension size = canvas.usableSize();
    buttons.show(controller.buttons());
    int stripTop = buttons.layOut(size, host.look());
    if (measure != null) {
      layout = measure.layOut(controller, size, stripTop, host.look());
    }
    drawnCards = controller.unmaskedTable();
    nodes = null;
    shownPanel.fit();
    canvas.tableChanged();
  }

  /** Puts dragged cards back at once, as timers may be paused, and ends a peek. */
  private void endDrag() {
    mouse.forgetPress();
    if (controller.isDragging()) {
      controller.cancel();
      animation.cancel();
      animations.finishAll();
    }
    redraw();
  }

  private void resized() {
    endDrag();
    layOut();
    redraw();
    if (canvas.stopWinAnimation()) {
      // Its trails are a picture of the old size.
      celebrate();
    }
  }

  private void animate(Map<Spot, CardAnimations.AnimationStart> starts, boolean dealt) {
    animation.cancel();
    animations.start(host.look().reducesMotion() ? Map.of() : starts, dealt);
    redraw();
    if (!animations.length().isZero()) {
      animation =
          host.animate(
              animations.length(),
              share -> {
                animations.advance(share);
                redraw();
              });
    }
  }

  private void redraw() {
    TableOverlay overlay = controller.overlay();
    drawnOverlay = overlay;
    List<Drawable> drawables = new ArrayList<>(buttons.rings(overlay));
    drawables.addAll(layout.drawables(overlay, animations));
    drawables.addAll(mouse.drawables());
    canvas.show(drawables);
  }

  private void stopMoving() {
    animation.cancel();
    animations.finishAll();
    stopCelebrating();
  }

  private void stopCelebrating() {
    awaitedWinAnimation.cancel();
    canvas.stopWinAnimation();
  }

  @Override
  public Duration settleTime() {
    Duration glide = animations.remaining();
    if (game.status(state) == Status.AUTOMATIC) {
      return glide.plus(game.pause(state, host.preferences()));
    }
    if (host.look().reducesMotion()) {
      return Duration.ZERO;
    }
    // The cards of a finish follow each other closely, two in the air at a time.
    boolean goesOn = game.status(state) == Status.PLAYING && glide.toMillis() < 200;
    return goesOn || glide.isZero() ? SHORTEST_STEP.plus(glide.dividedBy(6)) : glide;
  }

  @Override
  public void showHint(Hint hint) {
    controller.showHint(hint);
  }

  @Override
  public void celebrate() {
    stopCelebrating();
    if (!host.look().reducesMotion()) {
      awaitedWinAnimation =
          host.after(
              animations.remaining().plus(SHORTEST_STEP),
              () -> {
                stopMoving();
                canvas.show(layout.drawables(TableOverlay.NONE, animations));
                canvas.startWinAnimation(layout);
              });
    }
  }

  @Override
  public void restyle() {
    mouse.forgetPress();
    stopMoving();
    measure = null;
    setTable(state);
    redraw();
    canvas.repaint();
  }

  @Override
  public Map<String, String> keys() {
    Map<String, String> keys = TableKey.help();
    for (TableButton button : controller.buttons()) {
      button
          .key()
          .ifPresent(
              key -> keys.putIfAbsent(String.valueOf(Character.toUpperCase(key)), button.label()));
    }
    return keys;
  }

  @Override
  public void close() {
    shownPanel.close();
    stopMoving();
  }

  TableLayout layout() {
    return layout;
  }

  /** Built only if a screen reader asks. */
  private List<AccessibleSpot> nodes() {
    if (nodes == null) {
      nodes = AccessibleSpot.all(canvas, layout, controller);
    }
    return nodes;
  }

  private final class WindowFrontEnd extends HostFrontEnd {
    WindowFrontEnd() {
      super(TableView.this.host);
    }

    @Override
    public void overlayChanged() {
      redraw();
    }

    @Override
    public void putBack(TableOverlay before) {
      animateFrom(drawnCards, layout, before);
    }

    @Override
    public void handChanged() {
      Table before = drawnCards;
      TableLayout old = layout;
      layOut();
      animateFrom(before, old, drawnOverlay);
    }

    @Override
    public void show(ShowButton button) {
      canvas.stopWinAnimation();
      shownPanel.open(button);
    }

    @Override
    public boolean movesOnOneClick() {
      return oneClick.getAsBoolean();
    }
  }
}
