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
import dev.parlor.app.table.LegalMoves;
import dev.parlor.app.table.PileGeometry;
import dev.parlor.app.table.Spot;
import dev.parlor.app.table.TableController;
import dev.parlor.app.table.TableFrontEnd;
import dev.parlor.app.table.TableKey;
import dev.parlor.app.table.TableOverlay;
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
  private final TableCanvas canvas;
  private final ButtonRow buttons;
  private final TableController controller;
  private final TableMouse mouse;
  private final CardAnimations animations = new CardAnimations();
  private Table state;
  private Table shown;
  private TableBounds tableBounds;
  private TableLayout layout;
  private Ticket animation = Ticket.NONE;
  private Ticket awaitedWinAnimation = Ticket.NONE;
  private @Nullable List<AccessibleSpot> nodes;

  /** A view of an empty table, until it is shown one. */
  public TableView(TableGame game, Host host) {
    this.game = game;
    this.host = host;
    state = game.start(game.info().defaults());
    shown = state;
    tableBounds = TableBounds.of(shown);
    canvas = new TableCanvas(host, this::resized, this::nodes);
    controller = new TableController(new WindowFrontEnd(), shown, new LegalMoves(game, state));
    buttons = new ButtonRow(canvas, index -> controller.click(Spot.button(index)));
    layout = new PileLayout(shown, tableBounds, new Rectangle(canvas.usableSize()));
    mouse = new TableMouse(host, controller, animations, this::layout);
    canvas.addMouseListener(mouse);
    canvas.addMouseMotionListener(mouse);
    canvas.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            canvas.stopWinAnimation();
          }
        });
    canvas.addKeyListener(new TableKeys(controller));
  }

  @Override
  public JComponent component() {
    return canvas;
  }

  @Override
  public void show(Table table) {
    mouse.forgetPress();
    stopMoving();
    setTable(table, false);
    redraw();
  }

  @Override
  public void show(Table table, Step step) {
    Table before = state;
    TableLayout old = layout;
    TableOverlay overlay = controller.overlay();
    stopCelebrating();
    setTable(table, step.isDeal());
    mouse.tableChanged(old.table(), shown);
    Map<Spot, CardAnimations.AnimationStart> starts = Map.of();
    if (old instanceof PileLayout from && layout instanceof PileLayout to) {
      starts =
          step.isDeal()
              ? AnimationStarts.ofDeal(to)
              : AnimationStarts.ofMove(
                  PreviousPlaces.between(before, table), from, overlay, animations, to);
    }
    host.play(step.isDeal() ? Sound.DEAL : soundOf(before, table));
    animate(starts, step.isDeal());
    mouse.resume(overlay.dragging());
  }

  private static Sound soundOf(Table before, Table after) {
    if (before.cardsOn(Role.STOCK) != after.cardsOn(Role.STOCK)) {
      return Sound.FLIP;
    }
    boolean moved = !PreviousPlaces.cards(before).equals(PreviousPlaces.cards(after));
    return moved ? Sound.PLACE : after.score() > before.score() ? Sound.CHIPS : Sound.CLICK;
  }

  private void setTable(Table table, boolean resetBounds) {
    boolean first = state.isDealDue() && PreviousPlaces.cards(state).isEmpty();
    state = table;
    shown = PileGeometry.forDisplay(table, host.look().isLeftHanded());
    tableBounds =
        resetBounds || first ? TableBounds.of(shown) : tableBounds.union(TableBounds.of(shown));
    LegalMoves legalMoves = new LegalMoves(game, table);
    controller.reset(shown, legalMoves);
    if (!legalMoves.buttons().isEmpty()) {
      buttons.reserve();
    }
    buttons.show(host.isLive() ? legalMoves.buttons() : List.of());
    layOut();
  }

  private void layOut() {
    Look look = host.look();
    Rectangle area = buttons.layOut(canvas.usableSize(), look);
    layout =
        look.isTerminal()
            ? new TextLayout(shown, tableBounds, area, look)
            : new PileLayout(shown, tableBounds, area);
    nodes = null;
    canvas.tableChanged();
  }

  private void resized() {
    mouse.forgetPress();
    if (controller.isDragging()) {
      controller.cancel();
    }
    layOut();
    redraw();
    if (canvas.stopWinAnimation()) {
      // The end-of-game panel may have taken some of the room.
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
    List<Drawable> drawables = new ArrayList<>(buttons.rings(overlay));
    drawables.addAll(layout.drawables(overlay, animations));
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
    setTable(state, true);
    redraw();
    canvas.repaint();
  }

  @Override
  public Map<String, String> keys() {
    return TableKey.help();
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
      nodes = AccessibleSpot.all(canvas, layout, controller);
    }
    return nodes;
  }

  private final class WindowFrontEnd implements TableFrontEnd {
    @Override
    public boolean isLive() {
      return host.isLive();
    }

    @Override
    public void submit(String move) {
      host.submit(move);
    }

    @Override
    public void say(String sentence) {
      host.say(sentence);
    }

    @Override
    public void announce(String sentence) {
      host.announce(sentence);
    }

    @Override
    public void play(Sound sound) {
      host.play(sound);
    }

    @Override
    public boolean alwaysShowsSelector() {
      return host.look().isTerminal();
    }

    @Override
    public void overlayChanged() {
      redraw();
    }

    @Override
    public void putBack(TableOverlay before) {
      Map<Spot, CardAnimations.AnimationStart> starts = Map.of();
      if (layout instanceof PileLayout piles) {
        starts =
            AnimationStarts.ofMove(
                PreviousPlaces.between(state, state), piles, before, animations, piles);
      }
      animate(starts, false);
    }
  }
}
