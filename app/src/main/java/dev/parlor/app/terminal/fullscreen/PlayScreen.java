package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Fact;
import dev.parlor.api.Ink;
import dev.parlor.api.InputException;
import dev.parlor.api.KeyLayouts;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Tally;
import dev.parlor.api.Texts;
import dev.parlor.api.grid.GridHost;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.grid.GridViewable;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.MouseInput;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.TableGames;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.play.MatchController;
import dev.parlor.app.play.TurnPlayback;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A match: the game's grid view above the status lines, with the commands of play. */
final class PlayScreen<S> implements Screen, TurnPlayback.TurnListener<S> {
  private static final Texts TEXTS = FullScreen.TEXTS;

  /** Often enough for the clock and for progress. A draw that changes nothing writes nothing. */
  private static final Duration TICK = Duration.ofMillis(250);

  private final ScreenNavigator navigator;
  private final MatchController<S> controller;
  private final Match<S> match;
  private final EventLoop.TaskGroup tasks;
  private final GridView<S> view;
  private final TerminalTurnBoard<S> board;
  private final TurnPlayback<S> turns;
  private final CoachCommands<S> coach;
  private S shown;
  private String message = "";
  private String stepWords = "";
  private boolean paused;
  private boolean covered;
  private int boardRows;

  PlayScreen(ScreenNavigator navigator, MatchController<S> controller, boolean fromLobby) {
    this.navigator = navigator;
    this.controller = controller;
    match = controller.match();
    shown = match.state();
    controller.setAutoPlay(() -> navigator.switches().autoPlay(controller.game().info()));
    tasks = navigator.loop().newGroup();
    view =
        viewOf(
            new TerminalGridHost(navigator, controller, tasks, fromLobby, this::submit, this::say));
    board = new TerminalTurnBoard<>(view, tasks, () -> say(""));
    turns = new TurnPlayback<>(controller, board, this);
    coach = new CoachCommands<>(navigator, controller, view, turns, tasks, this::say);
  }

  @SuppressWarnings(
      "unchecked") // A game is viewable of its own state, and that of piles is a table.
  private GridView<S> viewOf(GridHost host) {
    if (controller.game() instanceof GridViewable<?> own) {
      return (GridView<S>) own.gridView(host);
    }
    return TableGames.of(controller.game())
        .map(piles -> (GridView<S>) new TableGridView(piles, host, navigator))
        .orElseGet(() -> new PromptGridView<>(controller.game(), host));
  }

  /**
   * Shows the match. It runs the game's code, so it comes after the screen is in place to be
   * closed.
   */
  void begin() {
    tasks.every(TICK, () -> {});
    turns.begin();
  }

  private void submit(String move) {
    turns.submit(move);
  }

  private void say(String sentence) {
    message = sentence;
  }

  @Override
  public void shown(S state, String words) {
    coach.cancel();
    shown = state;
    stepWords = board.showsOwnMove() ? "" : words;
  }

  @Override
  public void settled() {
    coach.lookForNotice(this::say);
  }

  @Override
  public void refused(InputException why) {
    say(String.valueOf(why.getMessage()));
    if (why instanceof NoDealException none) {
      controller.fallback(none).ifPresent(offer -> navigator.follow(offer, false));
    }
  }

  @Override
  public void stopped() {
    setPaused(true);
  }

  private boolean showsEnd() {
    return match.status().isEnded() && turns.phase() == TurnPlayback.Phase.IDLE;
  }

  private Optional<EventLoop.LoopJob> slowWork() {
    return board.slowWork().or(coach::asking);
  }

  @Override
  public void draw(CharGrid grid, int columns, int rows) {
    boardRows = StatusLines.boardRows(rows);
    if (paused) {
      Drawing.centre(grid, columns, boardRows / 2, TEXTS.get("paused"), Ink.BRIGHT);
    } else {
      Drawing.copy(
          view.draw(columns, boardRows),
          0,
          0,
          grid,
          new Drawing.CellArea(0, 0, columns, boardRows));
    }
    String text = slowWork().map(EventLoop.LoopJob::status).orElse(message);
    Ink ink = text.isEmpty() ? Ink.PLAIN : Ink.BRIGHT;
    text = text.isEmpty() ? controller.game().message(shown).orElse(stepWords) : text;
    if (showsEnd() && !view.showsEnd()) {
      text =
          TEXTS.get(
              "end." + match.status().name().toLowerCase(Locale.ROOT),
              text.isEmpty() ? "" : text + " ");
      ink = Ink.ACCENT;
    } else if (text.isEmpty()) {
      text =
          controller.isDecided()
              ? TEXTS.get("keys.decided")
              : StatusLines.keys(controller.game().info());
      ink = Ink.DIM;
    }
    StatusLines.draw(grid, columns, rows, controller.game().info(), facts(), text, ink);
  }

  private List<Fact> facts() {
    Tally tally = match.tally();
    List<Fact> facts = controller.scoreFacts(shown, tally);
    facts.addAll(controller.game().facts(shown, tally));
    MatchController.timeFact(facts, TimeText.seconds(tally.elapsed())).ifPresent(facts::add);
    return facts;
  }

  @Override
  public void key(KeyPress key) {
    boolean escape = key.code() == KeyPress.Code.ESCAPE;
    if (paused) {
      setPaused(false);
    } else if (escape && slowWork().isPresent()) {
      stopWork();
    } else if (showsEnd() && !view.showsEnd() && typed(key) == 'n') {
      command(TerminalCommand.NEW);
    } else if (!view.key(key)) {
      unusedKey(key);
    }
  }

  private static char typed(KeyPress key) {
    return KeyLayouts.latin(key.character());
  }

  private void stopWork() {
    coach.cancel();
    if (board.showsThinking()) {
      board.stop();
    }
  }

  /** The commands that are needed most also have plain keys, where the game leaves those free. */
  private void unusedKey(KeyPress key) {
    if (key.code() == KeyPress.Code.ESCAPE) {
      List<MenuDialog.MenuEntry> entries =
          MenuDialog.entries(TerminalCommand.offeredIn(controller).stream(), navigator.screens());
      navigator
          .screens()
          .open(new MenuDialog(navigator.screens(), controller.game().info().name(), "", entries));
    } else if (typed(key) == 'u' || key.code() == KeyPress.Code.BACKSPACE) {
      command(TerminalCommand.UNDO);
    } else if (typed(key) == 'h') {
      command(TerminalCommand.HINT);
    } else if (key.is('?')) {
      command(TerminalCommand.KEYS);
    }
  }

  @Override
  public void mouse(MouseInput mouse) {
    boolean press = mouse.gesture() == MouseInput.Gesture.PRESS;
    if (paused) {
      setPaused(!press);
    } else if (press && mouse.row() >= boardRows) {
      unusedKey(KeyPress.of(KeyPress.Code.ESCAPE));
    } else {
      view.mouse(mouse);
    }
  }

  @Override
  public void command(TerminalCommand command) {
    boolean wasPaused = paused;
    if (wasPaused) {
      setPaused(false);
    }
    switch (command) {
      case HINT -> whilePlaying(coach::hint);
      case SHOW_WAY -> whilePlaying(coach::showTheWay);
      case WHERE_LOST -> coach.findLosingMove();
      case UNDO -> changePlace(controller::undo);
      case REDO -> changePlace(controller::redo);
      case FINISH -> turns.finish();
      case RESTART -> navigator.start(controller.restart(), false);
      case PAUSE -> whilePlaying(() -> setPaused(!wasPaused));
      case KEYS ->
          navigator
              .screens()
              .open(
                  new TextDialog(
                      navigator.screens(),
                      command.label(),
                      HelpPages.keys(view.keys(), TerminalCommand.offeredIn(controller))));
      default -> navigator.command(command, controller.game(), match.options());
    }
  }

  private void whilePlaying(Runnable action) {
    if (!match.status().isEnded()) {
      action.run();
    }
  }

  private void changePlace(Runnable change) {
    try {
      turns.changePlace(change, "");
    } catch (InputException refusal) {
      refused(refusal);
    }
  }

  private void setPaused(boolean pause) {
    paused = pause;
    setCovered(covered);
  }

  @Override
  public void setCovered(boolean hidden) {
    covered = hidden;
    controller.setPaused(paused || covered);
    tasks.setPaused(paused || covered);
    turns.setInSight(!paused && !covered);
  }

  @Override
  public void save() {
    controller.close();
  }

  @Override
  public void close() {
    tasks.close();
    controller.close();
    view.close();
  }
}
