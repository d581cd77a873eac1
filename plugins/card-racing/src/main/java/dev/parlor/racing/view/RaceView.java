package dev.parlor.racing.view;

import dev.parlor.api.Hint;
import dev.parlor.api.KeyLayouts;
import dev.parlor.api.Step;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.view.GameView;
import dev.parlor.api.view.Host;
import dev.parlor.racing.control.RaceController;
import dev.parlor.racing.control.RaceKeys;
import dev.parlor.racing.control.RoundAnimation;
import dev.parlor.racing.match.RaceMatch;
import java.awt.AWTEvent;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/** Card Racing in the window: the racecourse, its buttons and the betting panel. */
public final class RaceView implements GameView<RaceMatch> {
  private final Host host;
  private final JPanel board = new BackgroundPanel();
  private final RaceController controller;
  private final RaceCanvas canvas;
  private final RaceButtons controls;
  private final BettingPanel betting;

  public RaceView(Host host) {
    this.host = host;
    controller = new RaceController(host, this::animator, this::refresh, this::repaintCanvas);
    canvas = new RaceCanvas(host, controller::scene);
    controls = new RaceButtons(host, controller, board::requestFocusInWindow);
    betting = new BettingPanel(host, controller, board::requestFocusInWindow);
    JPanel course = new JPanel(new BorderLayout());
    course.setOpaque(false);
    course.add(canvas, BorderLayout.CENTER);
    course.add(controls, BorderLayout.SOUTH);
    board.add(course, BorderLayout.CENTER);
    board.setName("card-racing");
    board.setFocusable(true);
    board.getAccessibleContext().setAccessibleName(ShapePainter.TEXTS.get("spoken.board"));
    board.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            fitBetting();
          }
        });
    CanvasMouse mouse = new CanvasMouse();
    canvas.addMouseListener(mouse);
    canvas.addMouseMotionListener(mouse);
    restyle();
  }

  private Optional<RoundAnimation.Animator> animator() {
    return host.look().reducesMotion() ? Optional.empty() : Optional.of(host::animate);
  }

  private void repaintCanvas() {
    canvas.repaint();
  }

  private void refresh() {
    controls.refresh();
    betting.refresh();
    canvas.repaint();
  }

  private void fitBetting() {
    betting.fit(board.getSize(), controller.scene().large());
  }

  @Override
  public JComponent component() {
    return board;
  }

  @Override
  public void show(RaceMatch state) {
    controller.show(state);
    fitBetting();
  }

  @Override
  public void show(RaceMatch state, Step step) {
    controller.showNext(state);
  }

  @Override
  public Duration settleTime() {
    return controller.settleTime();
  }

  @Override
  public void showHint(Hint hint) {
    controller.showHint(hint);
  }

  @Override
  public void restyle() {
    controller.skipAnimation();
    board.add(betting, host.look().isLeftHanded() ? BorderLayout.WEST : BorderLayout.EAST);
    refresh();
    fitBetting();
    board.repaint();
  }

  @Override
  public Map<String, String> keys() {
    return RaceKeys.help(controller.scene().match().takesBets(), false);
  }

  /** Handles a key that was pressed on the board, or that one of its controls has passed up. */
  private boolean press(KeyEvent event) {
    char typed = KeyLayouts.latin(event.getKeyChar());
    if (event.isControlDown() || event.isMetaDown() || event.isAltDown()) {
      return false;
    }
    if (KeyLayouts.digit(typed) >= 0
        && typed != '-'
        && event.getComponent() instanceof StakeField) {
      return false;
    }
    if (typed == 'l') {
      controller.toggleLarge();
      return true;
    }
    if (RaceKeys.horseOf(typed) != Suit.NONE) {
      // Even when it is too late, so that the status line says why.
      controller.pick(RaceKeys.horseOf(typed));
      return true;
    }
    if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
      board.requestFocusInWindow();
    }
    KeyPress key =
        switch (event.getKeyCode()) {
          case KeyEvent.VK_LEFT -> KeyPress.of(KeyPress.Code.LEFT);
          case KeyEvent.VK_RIGHT -> KeyPress.of(KeyPress.Code.RIGHT);
          case KeyEvent.VK_UP -> KeyPress.of(KeyPress.Code.UP);
          case KeyEvent.VK_DOWN -> KeyPress.of(KeyPress.Code.DOWN);
          case KeyEvent.VK_ENTER -> KeyPress.of(KeyPress.Code.ENTER);
          case KeyEvent.VK_ESCAPE -> KeyPress.of(KeyPress.Code.ESCAPE);
          default -> KeyPress.of(typed);
        };
    return RaceKeys.press(controller, key);
  }

  /** Returns what a click at a point would do. */
  private Optional<Runnable> actionAt(Point point) {
    CourseRenderer renderer = canvas.renderer();
    Suit horse = renderer.horseAt(point);
    if (renderer.isDiscards(point)) {
      return Optional.of(controller::toggleDiscards);
    }
    if (!host.isLive() || controller.scene().match().status().isEnded()) {
      return Optional.empty();
    }
    if (horse != Suit.NONE && controller.scene().takesPicks()) {
      return Optional.of(() -> controller.pick(horse));
    }
    return renderer.isPile(point) ? Optional.of(controller::step) : Optional.empty();
  }

  private final class CanvasMouse extends MouseAdapter {
    @Override
    public void mousePressed(MouseEvent event) {
      board.requestFocusInWindow();
      if (SwingUtilities.isLeftMouseButton(event)) {
        actionAt(event.getPoint()).ifPresent(Runnable::run);
      }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
      boolean acts = actionAt(event.getPoint()).isPresent();
      canvas.setCursor(
          Cursor.getPredefinedCursor(acts ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR));
    }
  }

  private final class BackgroundPanel extends JPanel {
    BackgroundPanel() {
      super(new BorderLayout());
      enableEvents(AWTEvent.KEY_EVENT_MASK);
    }

    /** An input map goes by key codes, which a Russian or Greek layout does not give on X11. */
    @Override
    protected boolean processKeyBinding(
        KeyStroke stroke, KeyEvent event, int condition, boolean pressed) {
      return (condition == WHEN_ANCESTOR_OF_FOCUSED_COMPONENT
              && event.getID() == KeyEvent.KEY_PRESSED
              && press(event))
          || super.processKeyBinding(stroke, event, condition, pressed);
    }

    @Override
    protected void paintComponent(Graphics g) {
      host.look().paintBackground((Graphics2D) g, getWidth(), getHeight());
    }
  }
}
