package dev.parlor.app.window.view;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Hint;
import dev.parlor.api.Step;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.grid.GridViewable;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.MouseInput;
import dev.parlor.api.grid.MouseInput.Gesture;
import dev.parlor.api.grid.MouseInput.MouseButton;
import dev.parlor.api.view.GameView;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.AWTEvent;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Shows a game's {@link GridView} in the window, and gives it the keys and the mouse. */
final class GridCanvas<S> extends JPanel implements GameView<S> {
  private static final int SHORTCUT_MODIFIERS =
      InputEvent.CTRL_DOWN_MASK | InputEvent.ALT_DOWN_MASK | InputEvent.META_DOWN_MASK;

  private final ViewHost host;
  private final GridView<S> view;
  private boolean hasState;
  private CharGrid grid = new CharGrid();
  private Dimension cell = new Dimension(1, 1);
  private Point origin = new Point();

  GridCanvas(GridViewable<S> game, String name, ViewHost host, ViewOwner owner) {
    this.host = host;
    view = game.gridView(new WindowGridHost(host, owner, this::redraw));
    Widgets.named(this, "grid-board", name);
    setFocusable(true);
    // Tab is the view's, if it wants it.
    setFocusTraversalKeysEnabled(false);
    enableEvents(
        AWTEvent.KEY_EVENT_MASK
            | AWTEvent.MOUSE_EVENT_MASK
            | AWTEvent.MOUSE_MOTION_EVENT_MASK
            | AWTEvent.MOUSE_WHEEL_EVENT_MASK);
  }

  /** Asks the view for its grid, and repaints the rows that have changed. */
  private void redraw() {
    if (!hasState) {
      return;
    }
    int columns = Math.max(GridView.LEAST_COLUMNS, view.preferredColumns());
    int rows = Math.max(GridView.LEAST_ROWS, view.preferredRows());
    Dimension size = host.look().gridCell(columns, rows, getSize());
    columns = Math.max(columns, getWidth() / size.width);
    rows = Math.max(rows, getHeight() / size.height);
    Point corner =
        new Point(
            Math.max(0, getWidth() - columns * size.width) / 2,
            Math.max(0, getHeight() - rows * size.height) / 2);
    CharGrid before = grid;
    grid = view.draw(columns, rows);
    if (!size.equals(cell) || !corner.equals(origin) || grid == before) {
      cell = size;
      origin = corner;
      repaint();
    }
    for (int row = 0; row < rows; row++) {
      if (differs(before, row, columns)) {
        repaint(0, origin.y + row * cell.height - 1, getWidth(), cell.height + 2);
      }
    }
  }

  private boolean differs(CharGrid before, int row, int columns) {
    return IntStream.range(0, columns)
        .anyMatch(
            x ->
                before.charAt(x, row) != grid.charAt(x, row)
                    || before.inkAt(x, row) != grid.inkAt(x, row));
  }

  @Override
  public void doLayout() {
    host.guard(this::redraw);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    host.look().paintBackground(g, getWidth(), getHeight());
    host.look().paintGrid(g, grid, origin.x, origin.y, cell);
    g.dispose();
  }

  @Override
  protected void processComponentKeyEvent(KeyEvent event) {
    int held = event.getModifiersEx() & SHORTCUT_MODIFIERS;
    // Windows reports AltGr as Control and Alt.
    boolean altGraph = held == (InputEvent.CTRL_DOWN_MASK | InputEvent.ALT_DOWN_MASK);
    if (held == 0 || (altGraph && event.getID() == KeyEvent.KEY_TYPED)) {
      keyPress(event).ifPresent(key -> host.guard(() -> press(key, event)));
    }
  }

  private void press(KeyPress key, KeyEvent event) {
    if (view.key(key)) {
      event.consume();
    } else if (key.code() == KeyPress.Code.TAB && key.hasShift()) {
      transferFocusBackward();
    } else if (key.code() == KeyPress.Code.TAB) {
      transferFocus();
    }
    redraw();
  }

  private static Optional<KeyPress> keyPress(KeyEvent event) {
    if (event.getID() == KeyEvent.KEY_TYPED) {
      return Optional.of(event.getKeyChar())
          .filter(c -> !Character.isISOControl(c))
          .map(KeyPress::of);
    }
    KeyPress.Code code =
        switch (event.getKeyCode()) {
          case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> KeyPress.Code.LEFT;
          case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> KeyPress.Code.RIGHT;
          case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> KeyPress.Code.UP;
          case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> KeyPress.Code.DOWN;
          case KeyEvent.VK_HOME -> KeyPress.Code.HOME;
          case KeyEvent.VK_END -> KeyPress.Code.END;
          case KeyEvent.VK_PAGE_UP -> KeyPress.Code.PAGE_UP;
          case KeyEvent.VK_PAGE_DOWN -> KeyPress.Code.PAGE_DOWN;
          case KeyEvent.VK_ENTER -> KeyPress.Code.ENTER;
          case KeyEvent.VK_ESCAPE -> KeyPress.Code.ESCAPE;
          case KeyEvent.VK_BACK_SPACE -> KeyPress.Code.BACKSPACE;
          case KeyEvent.VK_DELETE -> KeyPress.Code.DELETE;
          case KeyEvent.VK_TAB -> KeyPress.Code.TAB;
          default -> null;
        };
    return code == null || event.getID() != KeyEvent.KEY_PRESSED
        ? Optional.empty()
        : Optional.of(event.isShiftDown() ? KeyPress.of(code).withShift() : KeyPress.of(code));
  }

  @Override
  protected void processMouseEvent(MouseEvent event) {
    if (event.getID() == MouseEvent.MOUSE_PRESSED) {
      requestFocusInWindow();
      mouse(Gesture.PRESS, event);
    } else if (event.getID() == MouseEvent.MOUSE_RELEASED) {
      mouse(Gesture.RELEASE, event);
    }
    super.processMouseEvent(event);
  }

  @Override
  protected void processMouseMotionEvent(MouseEvent event) {
    if (event.getID() == MouseEvent.MOUSE_DRAGGED) {
      mouse(Gesture.DRAG, event);
    }
  }

  @Override
  protected void processMouseWheelEvent(MouseWheelEvent event) {
    if (event.getWheelRotation() != 0) {
      mouse(event.getWheelRotation() < 0 ? Gesture.WHEEL_UP : Gesture.WHEEL_DOWN, event);
    }
  }

  private void mouse(Gesture gesture, MouseEvent event) {
    int column = Math.floorDiv(event.getX() - origin.x, cell.width);
    int row = Math.floorDiv(event.getY() - origin.y, cell.height);
    host.guard(
        () -> {
          view.mouse(MouseInput.of(gesture, button(event), column, row));
          redraw();
        });
  }

  private static MouseButton button(MouseEvent event) {
    if (event.getID() == MouseEvent.MOUSE_DRAGGED) {
      return SwingUtilities.isLeftMouseButton(event)
          ? MouseButton.LEFT
          : SwingUtilities.isRightMouseButton(event) ? MouseButton.RIGHT : MouseButton.MIDDLE;
    }
    return switch (event.getButton()) {
      case MouseEvent.BUTTON1 -> MouseButton.LEFT;
      case MouseEvent.BUTTON3 -> MouseButton.RIGHT;
      default -> MouseButton.MIDDLE;
    };
  }

  /** A screen reader can read the characters as the board's text. */
  @Override
  public AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext =
          new AccessibleJPanel() {
            @Override
            public String getAccessibleDescription() {
              return accessibleDescription == null ? grid.toString() : accessibleDescription;
            }
          };
    }
    return accessibleContext;
  }

  /** Returns the characters that are shown. */
  @Override
  public String toString() {
    return grid.toString();
  }

  @Override
  public JComponent component() {
    return this;
  }

  @Override
  public void show(S state) {
    view.show(state);
    hasState = true;
    redraw();
  }

  @Override
  public void show(S state, Step step) {
    view.show(state, step);
    redraw();
  }

  @Override
  public Duration settleTime() {
    return view.settleTime();
  }

  @Override
  public void showHint(Hint hint) {
    view.showHint(hint);
    redraw();
  }

  @Override
  public void restyle() {
    redraw();
    repaint();
  }

  @Override
  public Map<String, String> keys() {
    return view.keys();
  }

  @Override
  public void close() {
    hasState = false;
    view.close();
  }
}
