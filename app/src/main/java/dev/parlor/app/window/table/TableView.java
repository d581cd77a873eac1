package dev.parlor.app.window.table;

import dev.parlor.api.Hint;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.api.view.GameView;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Sound;
import dev.parlor.api.view.Ticket;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/**
 * Plays any {@link TableGame}. Only the rules and {@link PreviousPlaces} get the real table;
 * everything that paints or speaks gets it masked.
 */
public final class TableView implements GameView<Table> {
  private static final Duration SHORTEST_STEP = Duration.ofMillis(60);

  private final TableGame game;
  private final Host host;
  private final TableCanvas board;
  private final ButtonRow buttons;
  private final TableController gestures;
  private final TableMouse mouse;
  private final CardAnimations flights = new CardAnimations();
  private Table state;
  private Table shown;
  private TableBounds extent;
  private TableLayout layout;
  private Ticket animation = Ticket.NONE;
  private Ticket awaitedCascade = Ticket.NONE;
  private @Nullable List<AccessibleSpot> nodes;

  /** A view of an empty table, until it is shown one. */
  public TableView(TableGame game, Host host) {
    this.game = game;
    this.host = host;
    state = game.start(game.info().defaults());
    shown = state;
    extent = TableBounds.of(shown);
    board = new TableCanvas(host, this::resized, this::nodes);
    gestures = new TableController(host, new Redrawing(), shown, new LegalMoves(game, state));
    buttons = new ButtonRow(board, index -> gestures.click(Spot.button(index)));
    layout = new PileLayout(shown, extent, new Rectangle(board.room()));
    mouse = new TableMouse(gestures, this::layout);
    board.addMouseListener(mouse);
    board.addMouseMotionListener(mouse);
    board.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            board.stopCascade();
          }
        });
    board.addKeyListener(new TableKeys(gestures));
  }

  @Override
  public JComponent component() {
    return board;
  }

  @Override
  public void show(Table table) {
    mouse.forget();
    stopMoving();
    adopt(table, false);
    redraw();
  }

  @Override
  public void show(Table table, Step step) {
    Table before = state;
    TableLayout old = layout;
    TableOverlay marks = gestures.marks();
    stopCelebrating();
    adopt(table, step.isDeal());
    mouse.tableChanged(old.table(), shown);
    Map<Spot, CardAnimations.Start> starts = Map.of();
    if (old instanceof PileLayout from && layout instanceof PileLayout to) {
      starts =
          step.isDeal()
              ? AnimationStarts.ofDeal(to)
              : AnimationStarts.ofMove(
                  PreviousPlaces.between(before, table), from, marks, flights, to);
    }
    host.play(step.isDeal() ? Sound.DEAL : soundOf(before, table));
    fly(starts, step.isDeal());
    mouse.resume(marks.drag());
  }

  private static Sound soundOf(Table before, Table after) {
    if (before.cardsOn(Role.STOCK) != after.cardsOn(Role.STOCK)) {
      return Sound.FLIP;
    }
    boolean moved = !PreviousPlaces.cards(before).equals(PreviousPlaces.cards(after));
    return moved ? Sound.PLACE : after.score() > before.score() ? Sound.CHIPS : Sound.CLICK;
  }

  private void adopt(Table table, boolean afresh) {
    boolean first = state.isDealDue() && PreviousPlaces.cards(state).isEmpty();
    state = table;
    shown = PileGeometry.shown(table, host.look().isLeftHanded());
    extent = afresh || first ? TableBounds.of(shown) : extent.union(TableBounds.of(shown));
    LegalMoves choices = new LegalMoves(game, table);
    gestures.reset(shown, choices);
    if (!choices.buttons().isEmpty()) {
      buttons.reserve();
    }
    buttons.show(host.isLive() ? choices.buttons() : List.of());
    layOut();
  }

  private void layOut() {
    Look look = host.look();
    Rectangle area = buttons.layOut(board.room(), look);
    layout =
        look.isTerminal()
            ? new TextLayout(shown, extent, area, look)
            : new PileLayout(shown, extent, area);
    nodes = null;
    board.tableChanged();
  }

  private void resized() {
    mouse.forget();
    if (gestures.marks().drag() != null) {
      gestures.cancel();
    }
    layOut();
    redraw();
    if (board.stopCascade()) {
      // The end-of-game panel may have taken some of the room.
      celebrate();
    }
  }

  private void fly(Map<Spot, CardAnimations.Start> starts, boolean dealt) {
    animation.cancel();
    flights.launch(host.look().reducesMotion() ? Map.of() : starts, dealt);
    redraw();
    if (!flights.length().isZero()) {
      animation =
          host.animate(
              flights.length(),
              share -> {
                flights.advance(share);
                redraw();
              });
    }
  }

  private void redraw() {
    TableOverlay marks = gestures.marks();
    List<Drawable> pieces = new ArrayList<>(buttons.rings(marks));
    pieces.addAll(layout.pieces(marks, flights));
    board.show(pieces);
  }

  private void stopMoving() {
    animation.cancel();
    flights.land();
    stopCelebrating();
  }

  private void stopCelebrating() {
    awaitedCascade.cancel();
    board.stopCascade();
  }

  @Override
  public Duration settleTime() {
    Duration glide = flights.remaining();
    if (game.status(state) == Status.AUTOMATIC) {
      return glide.plus(game.pause(state));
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
    gestures.showHint(hint);
  }

  @Override
  public void celebrate() {
    stopCelebrating();
    if (!host.look().reducesMotion()) {
      awaitedCascade =
          host.after(
              flights.remaining().plus(SHORTEST_STEP),
              () -> {
                stopMoving();
                board.show(layout.pieces(TableOverlay.NONE, flights));
                board.startCascade(layout);
              });
    }
  }

  @Override
  public void restyle() {
    mouse.forget();
    stopMoving();
    adopt(state, true);
    redraw();
    board.repaint();
  }

  @Override
  public Map<String, String> keys() {
    return TableKeys.listed();
  }

  @Override
  public void close() {
    stopMoving();
  }

  TableLayout layout() {
    return layout;
  }

  /** Built only if a screen reader asks. */
  private List<AccessibleSpot> nodes() {
    if (nodes == null) {
      nodes = AccessibleSpot.all(board, layout, gestures);
    }
    return nodes;
  }

  private final class Redrawing implements TableController.Listener {
    @Override
    public void marksChanged() {
      redraw();
    }

    @Override
    public void putBack(TableOverlay before) {
      Map<Spot, CardAnimations.Start> starts = Map.of();
      if (layout instanceof PileLayout piles) {
        starts =
            AnimationStarts.ofMove(
                PreviousPlaces.between(state, state), piles, before, flights, piles);
      }
      fly(starts, false);
    }
  }
}
