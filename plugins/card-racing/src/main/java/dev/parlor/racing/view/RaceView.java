package dev.parlor.racing.view;

import dev.parlor.api.Hint;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.GameView;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Sound;
import dev.parlor.api.view.Ticket;
import dev.parlor.racing.match.Moves;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.race.Variant;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Card Racing in the window: it shows each state, and turns keys and clicks into moves. */
public final class RaceView implements GameView<RaceMatch>, RaceActions {
  private final Host host;
  private final JPanel board = new BackgroundPanel();
  private final RaceCanvas canvas;
  private final RaceButtons controls;
  private final BettingPanel betting;
  private final RoundAnimation animation;
  private RaceMatch match = RaceMatch.of(Variant.CLASSIC, Optional.empty(), false);
  private Suit cursor = Suit.NONE;
  private boolean reviewing;
  private boolean running;
  private Ticket nextDraw = Ticket.NONE;

  public RaceView(Host host) {
    this.host = host;
    canvas = new RaceCanvas(host, this::scene);
    animation = new RoundAnimation(host, canvas::repaint);
    controls = new RaceButtons(host, this);
    betting = new BettingPanel(host, match, board::requestFocusInWindow);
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
            betting.fit(board.getSize(), scene().large());
          }
        });
    CanvasMouse pointer = new CanvasMouse();
    canvas.addMouseListener(pointer);
    canvas.addMouseMotionListener(pointer);
    RaceKeys.install(board, this, betting);
    restyle();
  }

  private RaceScene scene() {
    return new RaceScene(
        match,
        animation.progress(),
        cursor,
        host.preferences().flag(RacePreferences.LARGE),
        reviewing);
  }

  @Override
  public JComponent component() {
    return board;
  }

  @Override
  public void show(RaceMatch state) {
    animation.stop();
    running = false;
    match = state;
    refresh();
    betting.fit(board.getSize(), scene().large());
  }

  @Override
  public void show(RaceMatch state, Step step) {
    RaceMatch before = match;
    match = state;
    if (state.race().round() > before.race().round()) {
      reviewing = false;
      animation.start(state.race(), speed());
    } else if (state.race().round() == 0) {
      animation.stop();
    }
    if (state.race().isDealt() && !before.race().isDealt()) {
      host.play(Sound.DEAL);
      betting.show(state);
      betting.fit(board.getSize(), scene().large());
    } else if (state.takesBets() && !state.night().equals(before.night())) {
      host.play(Sound.CHIPS);
    } else if (state.backed() != before.backed()) {
      host.play(Sound.CLICK);
    }
    refresh();
  }

  private void refresh() {
    running &= !match.race().isOver();
    if (!scene().takesPicks() && (match.race().isOver() || match.race().round() == 1)) {
      cursor = Suit.NONE;
    }
    nextDraw.cancel();
    if (running && match.status() == Status.PLAYING) {
      Duration wait = animation.left().plusMillis(speed().pauseMillis());
      nextDraw = host.after(wait, () -> submit(Moves.DRAW));
    }
    controls.show(scene(), running);
    betting.show(match);
    canvas.repaint();
  }

  @Override
  public Duration settleTime() {
    // Rivals bet while the horses still run, so that the next card never has to wait for them.
    return match.status().isEnded() || !host.isLive() ? animation.left() : Duration.ZERO;
  }

  @Override
  public void showHint(Hint hint) {
    String move = hint.move().orElse("");
    cursor = Suit.NONE;
    for (Suit horse : Suit.ALL) {
      if (hint.evidence().contains(horse.name())) {
        cursor = horse;
      }
    }
    if (move.startsWith("bet ")) {
      betting.stakeAll();
    }
    canvas.repaint();
  }

  @Override
  public void restyle() {
    animation.stop();
    board.add(betting, host.look().isLeftHanded() ? BorderLayout.WEST : BorderLayout.EAST);
    refresh();
    betting.fit(board.getSize(), scene().large());
    board.repaint();
  }

  @Override
  public Map<String, String> keys() {
    return RaceKeys.help(match.takesBets());
  }

  @Override
  public void step() {
    if (running) {
      toggleRun();
    } else if (match.race().isOver() && !animation.left().isZero()) {
      // One press too many at the finish shows the result, instead of starting the next race.
      animation.stop();
      canvas.repaint();
    } else if (!match.status().isEnded()) {
      submit(Moves.defaultMove(match));
    }
  }

  @Override
  public void toggleRun() {
    running = !running && host.isLive() && !match.race().isOver();
    refresh();
    if (running && animation.left().isZero()) {
      nextDraw.cancel();
      submit(Moves.DRAW);
    }
  }

  @Override
  public void setSpeed(RaceSpeed speed) {
    if (speed != speed()) {
      host.setPreference(RacePreferences.SPEED, speed.id());
      host.announce(ShapePainter.TEXTS.get("spoken.speed", speed));
    }
    board.requestFocusInWindow();
  }

  @Override
  public void shiftSpeed(int steps) {
    setSpeed(speed().shifted(steps));
  }

  @Override
  public void toggleDiscards() {
    reviewing = !reviewing;
    running = false;
    refresh();
  }

  @Override
  public void toggleLarge() {
    host.setPreference(RacePreferences.LARGE, String.valueOf(!scene().large()));
  }

  @Override
  public void pick(Suit horse) {
    if (match.night().isEmpty()) {
      submit(Moves.back(horse));
    } else if (host.isLive()) {
      betting.bet(horse);
    }
  }

  @Override
  public void moveSelector(int steps) {
    Suit[] places = Suit.values();
    cursor = places[Math.floorMod(cursor.ordinal() + steps, places.length)];
    host.announce(
        cursor == Suit.NONE
            ? ShapePainter.TEXTS.get("spoken.pile", match.race().cardsLeft())
            : AccessiblePart.horse(match, cursor));
    canvas.repaint();
  }

  @Override
  public void pickSelected() {
    if (cursor != Suit.NONE && cursor != match.backed() && scene().takesPicks()) {
      pick(cursor);
    } else {
      step();
    }
  }

  @Override
  public void cancel() {
    cursor = Suit.NONE;
    reviewing = false;
    running = false;
    board.requestFocusInWindow();
    refresh();
  }

  private RaceSpeed speed() {
    return RaceSpeed.of(host.preferences());
  }

  private void submit(String move) {
    if (host.isLive()) {
      host.submit(move);
    }
  }

  /** Returns what a click at a point would do. */
  private Optional<Runnable> actionAt(Point point) {
    SceneRenderer renderer = canvas.renderer();
    Suit horse = renderer.horseAt(point);
    if (renderer.isDiscards(point)) {
      return Optional.of(this::toggleDiscards);
    }
    if (!host.isLive() || match.status().isEnded()) {
      return Optional.empty();
    }
    if (horse != Suit.NONE && scene().takesPicks()) {
      return Optional.of(() -> pick(horse));
    }
    return renderer.isPile(point) ? Optional.of(this::step) : Optional.empty();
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
    }

    @Override
    protected void paintComponent(Graphics g) {
      host.look().paintBackground((Graphics2D) g, getWidth(), getHeight());
    }
  }
}
