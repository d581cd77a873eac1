package dev.parlor.minesweeper.view;

import dev.parlor.api.view.Host;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.CellMove;
import dev.parlor.minesweeper.rules.Size;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The cursor keys, and typed coordinates.
 *
 * <p>In every theme the cursor follows the digits that are typed. The Terminal theme shows them on
 * a line, which also takes words and is played by Enter. In the others, letters act at once.
 */
final class FieldKeys extends KeyAdapter {
  private static final Pattern PLACE =
      Pattern.compile("[a-z ]*([0-9]{1,4})(?:[ ,]+([0-9]{1,4})?)?");
  private static final int LONGEST_LINE = 20;
  private static final int STRIDE = 5;

  /** Digits that no line shows belong together only if they come this quickly. */
  private static final long PATIENCE_MILLIS = 1000;

  private final Host host;
  private final FieldPanel panel;
  private final FieldDisplay display;
  private final ClickSubmitter clicks;
  private long lastTyped;

  FieldKeys(Host host, FieldPanel panel, ClickSubmitter clicks) {
    this.host = host;
    this.panel = panel;
    this.clicks = clicks;
    display = panel.display;
  }

  private boolean hasLine() {
    return host.look().isTerminal() && !display.typed.isEmpty();
  }

  @Override
  public void keyPressed(KeyEvent event) {
    boolean command = event.isControlDown() || event.isMetaDown();
    if (!event.isAltDown() && (command ? zoomKey(event.getKeyCode()) : plainKey(event))) {
      event.consume();
    }
  }

  private boolean zoomKey(int code) {
    switch (code) {
      case KeyEvent.VK_EQUALS, KeyEvent.VK_PLUS, KeyEvent.VK_ADD -> panel.zoom(1);
      case KeyEvent.VK_MINUS, KeyEvent.VK_SUBTRACT -> panel.zoom(-1);
      case KeyEvent.VK_0, KeyEvent.VK_NUMPAD0 -> panel.zoom(0);
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean plainKey(KeyEvent event) {
    int step = event.isShiftDown() ? STRIDE : 1;
    int page = Math.max(1, panel.viewport.cellsIn(panel.viewport.window()).height - 1);
    switch (event.getKeyCode()) {
      case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> walk(-step, 0);
      case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> walk(step, 0);
      case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> walk(0, -step);
      case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> walk(0, step);
      case KeyEvent.VK_HOME -> walk(-Size.LONGEST_SIDE, 0);
      case KeyEvent.VK_END -> walk(Size.LONGEST_SIDE, 0);
      case KeyEvent.VK_PAGE_UP -> walk(0, -page);
      case KeyEvent.VK_PAGE_DOWN -> walk(0, page);
      case KeyEvent.VK_SPACE, KeyEvent.VK_ENTER -> {
        return confirm(event);
      }
      case KeyEvent.VK_BACK_SPACE, KeyEvent.VK_ESCAPE -> {
        if (!hasLine()) {
          return false;
        }
        boolean all = event.getKeyCode() == KeyEvent.VK_ESCAPE;
        type(display.typed.substring(0, all ? 0 : display.typed.length() - 1));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean confirm(KeyEvent event) {
    if (!clicks.acceptsMoves()) {
      return false;
    }
    if (!hasLine()) {
      Action plain = display.field.isOpen(display.cursor) ? Action.CHORD : Action.OPEN;
      act(event.isShiftDown() ? display.mouse.marking(display.field, display.cursor) : plain);
    } else if (event.getKeyCode() == KeyEvent.VK_SPACE) {
      type(display.typed + " ");
    } else {
      String line = display.typed.strip().replaceAll(" +", " ");
      type("");
      // A word alone, such as "f", is about the cell under the cursor.
      String atCursor = line + " " + display.field.size().name(display.cursor);
      host.submit(line.matches("[a-z]+") && CellMove.parse(atCursor).isPresent() ? atCursor : line);
    }
    return true;
  }

  @Override
  public void keyTyped(KeyEvent event) {
    if (event.isControlDown() || event.isMetaDown() || event.isAltDown()) {
      return;
    }
    char typed = Character.toLowerCase(event.getKeyChar());
    boolean terminal = host.look().isTerminal();
    if ((typed >= '0' && typed <= '9')
        || typed == ','
        || (terminal && typed >= 'a' && typed <= 'z')) {
      boolean goesOn = terminal || event.getWhen() - lastTyped <= PATIENCE_MILLIS;
      lastTyped = event.getWhen();
      if (clicks.acceptsMoves()) {
        type((goesOn ? display.typed : "") + typed);
      }
      return;
    }
    switch (typed) {
      case 'f' -> act(display.mouse.marking(display.field, display.cursor));
      case 'c' -> act(Action.CHORD);
      case '?' -> act(Action.MARK);
      case 'o', '%' -> panel.oddsButton.doClick(0);
      case '+', '=' -> panel.zoom(1);
      case '-' -> panel.zoom(-1);
      default -> {}
    }
  }

  private void type(String line) {
    display.typed = line.substring(0, Math.min(line.length(), LONGEST_LINE));
    Size size = display.field.size();
    Matcher place = PLACE.matcher(display.typed);
    if (place.matches()) {
      int y =
          place.group(2) == null ? size.y(display.cursor) : Integer.parseInt(place.group(2)) - 1;
      int cell = size.cell(Integer.parseInt(place.group(1)) - 1, y);
      if (cell != Size.NOWHERE) {
        visit(cell);
      } else if (!host.look().isTerminal() && line.matches("[0-9]{2,}")) {
        // No column has that number, so the last digit was meant as a new one.
        type(line.substring(line.length() - 1));
      }
    }
    panel.repaint();
  }

  private void walk(int dx, int dy) {
    Size size = display.field.size();
    display.typed = "";
    visit(
        size.cell(
            Math.max(0, Math.min(size.width() - 1, size.x(display.cursor) + dx)),
            Math.max(0, Math.min(size.height() - 1, size.y(display.cursor) + dy))));
  }

  private void visit(int cell) {
    panel.moveCursor(cell);
    host.announce(AccessibleCell.name(display, cell));
  }

  private void act(Action action) {
    display.typed = "";
    panel.moveCursor(display.cursor);
    clicks.playOrExplain(action, display.cursor);
  }
}
