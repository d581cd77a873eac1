package dev.parlor.racing.view;

import dev.parlor.api.Hint;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.GameView;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Sound;
import dev.parlor.api.view.Ticket;
import dev.parlor.racing.meeting.Meeting;
import dev.parlor.racing.meeting.Moves;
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
public final class RaceView implements GameView<Meeting>, Commands {
  private final Host host;
  private final JPanel board = new Board();
  private final Stage stage;
  private final Controls controls;
  private final BettingPanel betting;
  private final Playback playback;
  private Meeting meeting = Meeting.of(Variant.CLASSIC, Optional.empty(), false);
  private Suit cursor = Suit.NONE;
  private boolean reviewing;
  private boolean running;
  private Ticket nextDraw = Ticket.NONE;

  public RaceView(Host host) {
    this.host = host;
    stage = new Stage(host, this::scene);
    playback = new Playback(host, stage::repaint);
    controls = new Controls(host, this);
    betting = new BettingPanel(host, meeting, board::requestFocusInWindow);
    JPanel course = new JPanel(new BorderLayout());
    course.setOpaque(false);
    course.add(stage, BorderLayout.CENTER);
    course.add(controls, BorderLayout.SOUTH);
    board.add(course, BorderLayout.CENTER);
    board.setName("card-racing");
    board.setFocusable(true);
    board.getAccessibleContext().setAccessibleName(Pen.TEXTS.get("spoken.board"));
    board.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            betting.fit(board.getSize(), scene().large());
          }
        });
    Pointer pointer = new Pointer();
    stage.addMouseListener(pointer);
    stage.addMouseMotionListener(pointer);
    Keys.install(board, this, betting);
    restyle();
  }

  private Scene scene() {
    return new Scene(
        meeting, playback.moment(), cursor, host.preferences().flag(Preferences.LARGE), reviewing);
  }

  @Override
  public JComponent component() {
    return board;
  }

  @Override
  public void show(Meeting state) {
    playback.stop();
    running = false;
    meeting = state;
    refresh();
    betting.fit(board.getSize(), scene().large());
  }

  @Override
  public void show(Meeting state, Step step) {
    Meeting before = meeting;
    meeting = state;
    if (state.race().round() > before.race().round()) {
      reviewing = false;
      playback.start(state.race(), pace());
    } else if (state.race().round() == 0) {
      playback.stop();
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
    running &= !meeting.race().isOver();
    if (!scene().takesPicks() && (meeting.race().isOver() || meeting.race().round() == 1)) {
      cursor = Suit.NONE;
    }
    nextDraw.cancel();
    if (running && meeting.status() == Status.PLAYING) {
      Duration wait = playback.left().plusMillis(pace().pauseMillis());
      nextDraw = host.after(wait, () -> submit(Moves.DRAW));
    }
    controls.show(scene(), running);
    betting.show(meeting);
    stage.repaint();
  }

  @Override
  public Duration settleTime() {
    // Rivals bet while the horses still run, so that the next card never has to wait for them.
    return meeting.status().isEnded() || !host.isLive() ? playback.left() : Duration.ZERO;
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
    stage.repaint();
  }

  @Override
  public void restyle() {
    playback.stop();
    board.add(betting, host.look().isLeftHanded() ? BorderLayout.WEST : BorderLayout.EAST);
    refresh();
    betting.fit(board.getSize(), scene().large());
    board.repaint();
  }

  @Override
  public Map<String, String> keys() {
    return Keys.help(meeting.takesBets());
  }

  @Override
  public void step() {
    if (running) {
      toggleRun();
    } else if (meeting.race().isOver() && !playback.left().isZero()) {
      // One press too many at the finish shows the result, instead of sweeping it away.
      playback.stop();
      stage.repaint();
    } else if (!meeting.status().isEnded()) {
      submit(Moves.onward(meeting));
    }
  }

  @Override
  public void toggleRun() {
    running = !running && host.isLive() && !meeting.race().isOver();
    refresh();
    if (running && playback.left().isZero()) {
      nextDraw.cancel();
      submit(Moves.DRAW);
    }
  }

  @Override
  public void setPace(Pace pace) {
    if (pace != pace()) {
      host.setPreference(Preferences.SPEED, pace.id());
      host.announce(Pen.TEXTS.get("spoken.speed", pace));
    }
    board.requestFocusInWindow();
  }

  @Override
  public void shiftPace(int steps) {
    setPace(pace().shifted(steps));
  }

  @Override
  public void toggleDiscards() {
    reviewing = !reviewing;
    running = false;
    refresh();
  }

  @Override
  public void toggleLarge() {
    host.setPreference(Preferences.LARGE, String.valueOf(!scene().large()));
  }

  @Override
  public void pick(Suit horse) {
    if (meeting.night().isEmpty()) {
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
            ? Pen.TEXTS.get("spoken.pile", meeting.race().cardsLeft())
            : SpokenPart.horse(meeting, cursor));
    stage.repaint();
  }

  @Override
  public void pickSelected() {
    if (cursor != Suit.NONE && cursor != meeting.backed() && scene().takesPicks()) {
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

  private Pace pace() {
    return Pace.of(host.preferences());
  }

  private void submit(String move) {
    if (host.isLive()) {
      host.submit(move);
    }
  }

  /** Returns what a click at a point would do. */
  private Optional<Runnable> actionAt(Point point) {
    Scenery scenery = stage.scenery();
    Suit horse = scenery.horseAt(point);
    if (scenery.isDiscards(point)) {
      return Optional.of(this::toggleDiscards);
    }
    if (!host.isLive() || meeting.status().isEnded()) {
      return Optional.empty();
    }
    if (horse != Suit.NONE && scene().takesPicks()) {
      return Optional.of(() -> pick(horse));
    }
    return scenery.isPile(point) ? Optional.of(this::step) : Optional.empty();
  }

  private final class Pointer extends MouseAdapter {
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
      stage.setCursor(
          Cursor.getPredefinedCursor(acts ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR));
    }
  }

  private final class Board extends JPanel {
    Board() {
      super(new BorderLayout());
    }

    @Override
    protected void paintComponent(Graphics g) {
      host.look().paintBackground((Graphics2D) g, getWidth(), getHeight());
    }
  }
}
