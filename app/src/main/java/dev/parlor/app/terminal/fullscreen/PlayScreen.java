package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Fact;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Ink;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Status;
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
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A match: the game's grid view above the status lines, with the commands of play. */
final class PlayScreen<S> implements Screen, StepDisplay.StepListener<S> {
  private static final Texts TEXTS = FullScreen.TEXTS;

  /** Often enough for the clock and for progress. A draw that changes nothing writes nothing. */
  private static final Duration TICK = Duration.ofMillis(250);

  private final ScreenNavigator navigator;
  private final MatchController<S> controller;
  private final Match<S> match;
  private final EventLoop.TaskGroup tasks;
  private final GridView<S> view;
  private final StepDisplay<S> steps;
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
    steps = new StepDisplay<>(controller, view, tasks, this);
    coach = new CoachCommands<>(navigator, controller, view, steps, tasks, this::say);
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
    steps.jump();
  }

  private void submit(String move) {
    steps.play(() -> controller.play(move));
  }

  private void say(String sentence) {
    message = sentence;
  }

  @Override
  public void shown(S state, String words) {
    coach.cancel();
    shown = state;
    message = "";
    stepWords = words;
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

  private boolean showsEnd() {
    return match.status().isEnded() && steps.isSettled();
  }

  private Optional<EventLoop.LoopJob> slowWork() {
    return steps.slowWork().or(coach::asking);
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
      text = TEXTS.get(controller.isDecided() ? "keys.decided" : "keys.play");
      ink = Ink.DIM;
    }
    StatusLines.draw(grid, columns, rows, controller.game().info().name(), facts(), text, ink);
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
    } else if (showsEnd() && !view.showsEnd() && key.is('n')) {
      command(TerminalCommand.NEW);
    } else if (!view.key(key)) {
      unusedKey(key);
    }
  }

  private void stopWork() {
    coach.cancel();
    if (steps.slowWork().isPresent() && !steps.stop()) {
      setPaused(true);
    }
  }

  /** The commands that are needed most also have plain keys, where the game leaves those free. */
  private void unusedKey(KeyPress key) {
    if (key.code() == KeyPress.Code.ESCAPE) {
      List<MenuDialog.MenuEntry> entries =
          MenuDialog.entries(commands().stream(), navigator.screens());
      navigator
          .screens()
          .open(new MenuDialog(navigator.screens(), controller.game().info().name(), "", entries));
    } else if (key.is('u') || key.code() == KeyPress.Code.BACKSPACE) {
      command(TerminalCommand.UNDO);
    } else if (key.is('h')) {
      command(TerminalCommand.HINT);
    } else if (key.is('?')) {
      command(TerminalCommand.KEYS);
    }
  }

  private List<TerminalCommand> commands() {
    return Arrays.stream(TerminalCommand.values()).filter(this::isOffered).toList();
  }

  private boolean isOffered(TerminalCommand command) {
    GameInfo info = controller.game().info();
    boolean playing = !match.status().isEnded();
    return switch (command) {
      case HINT -> playing && controller.coach().givesHints();
      case SHOW_WAY -> playing && controller.coach().givesOutlook();
      case WHERE_LOST -> match.status() != Status.WON && controller.coach().givesOutlook();
      case UNDO, REDO -> info.hasUndo();
      case FINISH -> controller.isDecided();
      case OPTIONS -> !info.options().isEmpty();
      case PREFERENCES -> !info.preferences().isEmpty();
      case TABLE -> TableGames.of(controller.game()).isPresent();
      case PAUSE -> playing;
      default -> true;
    };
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
      case FINISH -> steps.play(controller::finish);
      case RESTART -> navigator.start(controller.restart(), false);
      case PAUSE -> whilePlaying(() -> setPaused(!wasPaused));
      case KEYS ->
          navigator
              .screens()
              .open(
                  new TextDialog(
                      navigator.screens(),
                      command.label(),
                      HelpPages.keys(view.keys(), commands())));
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
      change.run();
      steps.jump();
    } catch (InputException refusal) {
      refused(refusal);
    }
  }

  private void setPaused(boolean pause) {
    boolean resuming = paused && !pause;
    paused = pause;
    setCovered(covered);
    if (resuming && controller.isStepDue()) {
      steps.jump();
    }
  }

  @Override
  public void setCovered(boolean hidden) {
    covered = hidden;
    controller.setPaused(paused || covered);
    tasks.setPaused(paused || covered);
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
