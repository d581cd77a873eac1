package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Hint;
import dev.parlor.api.Ink;
import dev.parlor.api.KeyLayouts;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.grid.GridHost;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.MouseInput;
import dev.parlor.api.table.ShowButton;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.api.table.TableText;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.play.TableSwitches;
import dev.parlor.app.table.PileGeometry;
import dev.parlor.app.table.Spot;
import dev.parlor.app.table.TableController;
import dev.parlor.app.table.TableFrontEnd;
import dev.parlor.app.table.TableGrid;
import dev.parlor.app.table.TableKey;
import dev.parlor.app.table.TableOverlay;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays any game of piles in the terminal. The keys go to the window's {@link TableController}, and
 * the cards are drawn by the Terminal theme's {@link TableGrid}, as large as fits.
 */
final class TableGridView implements GridView<Table> {
  /** How long a move that follows by itself is seen, and a computer's beyond the game's pause. */
  private static final Duration SHORT_STEP = Duration.ofMillis(70);

  private static final Duration COMPUTERS_STEP = Duration.ofMillis(250);

  private final TableGame game;
  private final GridHost host;
  private final ScreenNavigator navigator;
  private final TableController controller;
  private final TableViewport viewport = new TableViewport();
  private Table state;
  private Ticket nextCardUp = Ticket.NONE;
  private @Nullable Spot pressed;

  TableGridView(TableGame game, GridHost host, ScreenNavigator navigator) {
    this.game = game;
    this.host = host;
    this.navigator = navigator;
    controller = new TableController(new TerminalFrontEnd(), game);
    state = controller.unmaskedTable();
  }

  @Override
  public void show(Table table) {
    controller.stopSendingUp();
    setTable(table);
  }

  @Override
  public void show(Table table, Step step) {
    setTable(table);
    if (controller.isSendingUp()) {
      nextCardUp = host.after(settleTime().plus(SHORT_STEP), controller::continueSendingUp);
    }
  }

  private void setTable(Table table) {
    nextCardUp.cancel();
    pressed = null;
    state = table;
    controller.setTable(table, navigator.appearance("left-handed"));
  }

  @Override
  public CharGrid draw(int columns, int rows) {
    TableOverlay overlay = game.status(state).isEnded() ? TableOverlay.NONE : controller.overlay();
    return viewport.draw(controller.table(), controller.buttons(), overlay, columns, rows);
  }

  @Override
  public boolean key(KeyPress key) {
    TableKey known =
        switch (key.code()) {
          case LEFT -> TableKey.LEFT;
          case RIGHT -> TableKey.RIGHT;
          case UP -> TableKey.UP;
          case DOWN -> TableKey.DOWN;
          case ENTER -> TableKey.ENTER;
          case HOME -> TableKey.HOME;
          case END -> TableKey.END;
          case ESCAPE -> TableKey.ESCAPE;
          default -> key.is(' ') ? TableKey.SPACE : null;
        };
    if (key.code() == KeyPress.Code.PAGE_UP || key.code() == KeyPress.Code.PAGE_DOWN) {
      viewport.scroll(key.code() == KeyPress.Code.PAGE_UP ? -5 : 5);
      return true;
    }
    return known != null
        ? controller.press(known)
        : key.code() == KeyPress.Code.CHARACTER
            && controller.type(KeyLayouts.latin(key.character()));
  }

  /** A click makes the obvious move. A drag picks cards up and drops them where it ends. */
  @Override
  public void mouse(MouseInput mouse) {
    Optional<Spot> spot = viewport.spotAt(mouse.column(), mouse.row());
    Spot from = pressed;
    switch (mouse.gesture()) {
      case PRESS -> press(mouse.button(), spot);
      case DRAG -> {
        if (from != null
            && !from.isButton()
            && controller.canDrag(from)
            && !spot.equals(Optional.of(from))) {
          controller.drag(
              from, viewport.pileNear(mouse.column(), mouse.row(), controller.targets(from)));
        }
      }
      case RELEASE -> {
        pressed = null;
        if (from != null) {
          release(from, spot, mouse);
        }
      }
      default -> viewport.scroll(2 * ListCursor.wheel(mouse));
    }
  }

  private void press(MouseInput.MouseButton button, Optional<Spot> spot) {
    boolean wasHolding = controller.isHolding();
    pressed = spot.filter(found -> button == MouseInput.MouseButton.LEFT).orElse(null);
    if (pressed == null) {
      controller.cancel();
    }
    controller.useMouse();
    if (button == MouseInput.MouseButton.RIGHT && !wasHolding) {
      controller.sendUp();
    }
  }

  private void release(Spot from, Optional<Spot> spot, MouseInput mouse) {
    if (spot.equals(Optional.of(from))) {
      if (controller.isDragging()) {
        controller.cancel();
      }
      controller.click(from);
    } else if (controller.isDragging()) {
      if (controller.canArrange(from)
          && spot.filter(to -> to.pile().equals(from.pile())).isPresent()) {
        controller.dropInHand(spot.get().index());
      } else {
        controller.drop(
            viewport.pileNear(
                mouse.column(), mouse.row(), PileGeometry.visiblePiles(controller.table())));
      }
    }
  }

  @Override
  public Duration settleTime() {
    if (game.status(state) == Status.AUTOMATIC) {
      return COMPUTERS_STEP.plus(game.pause(state, host.preferences()));
    }
    return host.reducesMotion() ? Duration.ZERO : SHORT_STEP;
  }

  @Override
  public void showHint(Hint hint) {
    controller.showHint(hint);
  }

  @Override
  public Map<String, String> keys() {
    return TableKey.helpWithoutPeeking();
  }

  private final class TerminalFrontEnd implements TableFrontEnd {
    @Override
    public boolean isLive() {
      return true;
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
    public boolean movesOnOneClick() {
      return navigator.switches().isOn(TableSwitches.ONE_CLICK);
    }

    /** The screen is drawn again after every key. */
    @Override
    public void overlayChanged() {}

    @Override
    public void show(ShowButton button) {
      BusyDialog.run(
          navigator,
          button::content,
          table ->
              navigator
                  .screens()
                  .open(new TextDialog(navigator.screens(), button.label(), page(table))));
    }
  }

  /** Draws what a button shows: its table, with its message underneath. */
  private static CharGrid page(Table table) {
    CharGrid page = TableText.of(table).fitted(TextDialog.WIDTH, Integer.MAX_VALUE).grid();
    Drawing.wrap(table.message(), TextDialog.WIDTH)
        .forEach(line -> page.put(0, page.height(), line, Ink.PLAIN));
    return page;
  }
}
