package dev.parlor.app.window.playpage;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import dev.parlor.api.Texts;
import dev.parlor.api.table.Table;
import dev.parlor.api.view.Sound;
import dev.parlor.app.match.CoachQueries;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.Replay;
import dev.parlor.app.play.MatchController;
import dev.parlor.app.play.TurnPlayback;
import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.window.history.ReplayPage;
import dev.parlor.app.window.services.ClipboardText;
import dev.parlor.app.window.services.MatchFileDialogs;
import dev.parlor.app.window.services.MatchLauncher;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.view.GamePage;
import dev.parlor.app.window.view.GuardedView;
import dev.parlor.app.window.view.ViewOwner;
import dev.parlor.app.window.widgets.BusyStrip;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Page;
import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** A match in play: its board between a tool bar and a status bar, and what each command does. */
public final class PlayPage<S> implements GamePage {
  static final Texts TEXTS = Texts.of(PlayPage.class);

  private final PageHost window;
  private final MatchController<S> controller;
  private final Match<S> match;
  private final GameInfo info;
  private final JPanel panel = new JPanel(new BorderLayout());

  private final BusyStrip thinking = new BusyStrip("busy");
  private final PauseCover pauseCover;
  private final StatusBar status = new StatusBar();
  private final GuardedView<S> board;
  private final TurnPlayback<S> turns;
  private final StatusFigures<S> figures;
  private final CoachPresenter<S> coach;
  private final EndPanel end;
  private final ToolBar tools;

  /** The view has put its own words in place of the message of the state it is being shown. */
  private boolean viewHasSpoken;

  private boolean inSight = true;

  /** Lays out the page. Nothing is on it until the page has {@linkplain #opened opened}. */
  public PlayPage(PageHost window, MatchController<S> controller) {
    this.window = window;
    this.controller = controller;
    match = controller.match();
    info = match.game().info();
    board = new GuardedView<>(match.game(), info, new LiveOwner(), window.services());
    turns =
        new TurnPlayback<>(controller, new WindowTurnBoard<>(board, thinking), new PageUpdates());
    figures =
        new StatusFigures<>(
            controller,
            board.timers(),
            status,
            () -> window.services().isOn(MenuCommand.HIDE_CLOCK));
    end = new EndPanel(window, board.timers());
    CoachPresenter.CoachParts coachParts =
        new CoachPresenter.CoachParts(this::say, new NoticePanel("coach"), new WinnableLight());
    coach = new CoachPresenter<>(controller, board, turns, window, coachParts);
    tools = new ToolBar(window, toolGroups(), rulesName(), dealCommands(), coachParts.light());
    tools.setOffered(MenuCommand.FINISH, false);

    NoticeLayer notices =
        new NoticeLayer(
            board,
            () -> match.state() instanceof Table table && !table.signs().isEmpty(),
            coachParts.strip(),
            end.component());
    pauseCover = new PauseCover(new OverlayPane(board, notices, thinking.floating()));
    controller.setAutoPlay(() -> window.services().autoPlay(info));
    panel.add(tools, BorderLayout.NORTH);
    panel.add(pauseCover);
    panel.add(status, BorderLayout.SOUTH);
  }

  private List<List<MenuCommand>> toolGroups() {
    return List.of(
        List.of(MenuCommand.LOBBY),
        List.of(MenuCommand.NEW, MenuCommand.OPTIONS),
        info.hasUndo() ? List.of(MenuCommand.UNDO, MenuCommand.REDO) : List.of(),
        controller.coach().givesHints() ? List.of(MenuCommand.HINT) : List.of(),
        List.of(MenuCommand.PAUSE),
        List.of(MenuCommand.FINISH));
  }

  private String rulesName() {
    String rules = info.options().isEmpty() ? "" : RuleSet.of(info, match.options()).label();
    return Stream.of(controller.series().label(), rules)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" · "));
  }

  private List<MenuCommand> dealCommands() {
    if (controller.series().isDaily()) {
      return List.of(MenuCommand.CALENDAR);
    }
    return controller.series().hasNext() ? List.of(MenuCommand.NEXT_DEAL) : List.of();
  }

  public Match<S> match() {
    return match;
  }

  /** Returns whether the board shows the match as it stands, with no step still to come. */
  public boolean isSettled() {
    return turns.phase() == TurnPlayback.Phase.IDLE;
  }

  @Override
  public GuardedView<S> board() {
    return board;
  }

  @Override
  public CardGame<S> game() {
    return match.game();
  }

  @Override
  public JComponent component() {
    return panel;
  }

  @Override
  public String title() {
    return info.name();
  }

  @Override
  public void opened() {
    board.guard(turns::begin);
  }

  @Override
  public void focus() {
    if (!pauseCover.focusResume()) {
      board.focus();
    }
  }

  @Override
  public void restyle() {
    board.restyle();
    board.guard(figures::refresh);
  }

  @Override
  public void setVisibleToPlayer(boolean seen) {
    inSight = seen;
    updatePaused();
  }

  @Override
  public void close() {
    turns.stopThinking();
    coach.stateChanged();
    board.close();
    controller.close();
  }

  @Override
  public Optional<Runnable> action(MenuCommand command) {
    if (!board.isOpen()) {
      return Optional.empty();
    }
    return (pauseCover.isCovering() ? Optional.<Runnable>empty() : moveAction(command))
        .or(() -> matchAction(command));
  }

  /** The commands that need the board in view. */
  private Optional<Runnable> moveAction(MenuCommand command) {
    boolean playing = !match.status().isEnded();
    boolean outlook = controller.coach().givesOutlook();
    return switch (command) {
      case UNDO -> Page.when(match.canUndo(), () -> changePlace(controller::undo, "undone"));
      case REDO -> Page.when(match.canRedo(), () -> changePlace(controller::redo, "redone"));
      case FINISH -> Page.when(playing, turns::finish);
      case HINT -> Page.when(playing && controller.coach().givesHints(), afterTurn(coach::hint));
      case SHOW_WAY -> Page.when(playing && outlook, afterTurn(coach::showWay));
      case WHERE_LOST ->
          Page.when(
              outlook && match.status() != Status.WON,
              afterTurn(() -> coach.whereLost(this::showLoss)));
      case REVIEW -> Page.when(!playing, this::review);
      default -> Optional.empty();
    };
  }

  private Optional<Runnable> matchAction(MenuCommand command) {
    MatchLauncher launcher = window.launcher();
    boolean open = match.isDealVisible();
    return switch (command) {
      case NEW -> Optional.of(() -> launcher.again(game(), match.options()));
      case NEXT_DEAL ->
          Page.when(controller.series().hasNext(), () -> launcher.startNext(controller));
      case RESTART -> Page.when(open, () -> launcher.start(controller.restart()));
      case PAUSE ->
          Page.when(!match.status().isEnded() || pauseCover.isCovering(), this::togglePause);
      case SAVE_AS ->
          Page.when(open, () -> MatchFileDialogs.saveAs(window, match::journal, this::say));
      case EXPORT ->
          Page.when(
              open && MatchFileDialogs.canExport(game()),
              () ->
                  MatchFileDialogs.export(
                      window, game(), match.header(), match.history(), this::say));
      case COPY_DEAL -> Page.when(open, () -> say(ClipboardText.copy(match.deal())));
      case LIGHT -> Page.when(controller.coach().givesOutlook(), this::toggleLight);
      default -> Optional.empty();
    };
  }

  @Override
  public Options options() {
    return match.options();
  }

  @Override
  public Map<String, String> keys() {
    return board.keys();
  }

  @Override
  public void commandsChanged() {
    tools.enableWhere(window::offers);
  }

  private Runnable afterTurn(Runnable question) {
    return () -> turns.afterTurn(question);
  }

  private void changePlace(Runnable change, String words) {
    coach.stopPlayingTheWay();
    turns.changePlace(change, TEXTS.get(words));
  }

  private void toggleLight() {
    window.services().setOn(MenuCommand.LIGHT, !window.services().isOn(MenuCommand.LIGHT));
    turns.afterTurn(coach::settled);
  }

  private void review() {
    window
        .busy()
        .run(
            TEXTS.get("thinking.review"),
            progress -> match.replay(),
            replay -> window.pushPage(new ReplayPage<>(window, replay, this::playOnFrom)),
            board::fail,
            () -> {});
  }

  private void showLoss(Replay<S> replay, CoachQueries.Loss loss) {
    window.pushPage(new ReplayPage<>(window, replay, this::playOnFrom).at(loss));
  }

  private void playOnFrom(int step) {
    window.popPage();
    board.guard(() -> changePlace(() -> controller.undoTo(step), "undone"));
  }

  private void togglePause() {
    if (pauseCover.isCovering()) {
      pauseCover.uncover();
    } else {
      pauseCover.cover(() -> window.run(MenuCommand.PAUSE));
    }
    updatePaused();
    focus();
  }

  private void updatePaused() {
    boolean waits = pauseCover.isCovering() || !inSight;
    board.timers().setPaused(waits);
    board.guard(
        () -> {
          controller.setPaused(waits);
          turns.setInSight(!waits);
          figures.refresh();
        });
  }

  private void say(String sentence) {
    status.setMessage(sentence);
    board.announce(sentence);
  }

  private void showEnd() {
    boolean lost = match.status() == Status.LOST;
    figures.hideFacts();
    board.announce(
        end.open(match, lost && moveAction(MenuCommand.WHERE_LOST).isPresent(), dealCommands()));
    if (match.status() == Status.WON) {
      window.services().sounds().play(Sound.WIN);
      board.celebrate();
      board
          .timers()
          .background(progress -> controller.standing(), said -> said.ifPresent(this::addToEnd));
    } else if (lost) {
      window.services().sounds().play(Sound.LOSE);
      coach.verdict(this::addToEnd);
    }
  }

  private void addToEnd(String sentence) {
    if (end.component().isVisible()) {
      end.addSentence(sentence);
      board.announce(sentence);
    }
  }

  private final class PageUpdates implements TurnPlayback.TurnListener<S> {
    @Override
    public void shown(S state, String words) {
      coach.stateChanged();
      String message = game().message(state).orElse("");
      if (!viewHasSpoken) {
        status.setMessage(message);
        boolean needsStop = !message.isEmpty() && words.matches("(?s).*[^.!?]");
        board.announce((words + (needsStop ? ". " : " ") + message).strip());
      }
      viewHasSpoken = false;
      figures.show(state);
      if (end.component().isVisible()) {
        end.component().setVisible(false);
        board.focus();
      }
      window.refreshCommands();
    }

    @Override
    public void settled() {
      coach.settled();
      boolean ended = match.status().isEnded();
      boolean decided = controller.isDecided();
      tools.setOffered(MenuCommand.FINISH, decided);
      figures.refresh();
      if (ended) {
        showEnd();
      } else if (decided && status.isSilent()) {
        say(TEXTS.get("decided", MenuCommand.FINISH.shortcutText()));
      }
    }

    @Override
    public void refused(InputException why) {
      if (why instanceof NoDealException none) {
        MatchLauncher launcher = window.launcher();
        controller
            .fallback(none)
            .ifPresentOrElse(launcher::ask, () -> launcher.failed(game(), none));
      } else {
        say(String.valueOf(why.getMessage()));
        window.services().sounds().play(Sound.REFUSE);
      }
    }

    @Override
    public void stopped() {
      togglePause();
    }
  }

  private final class LiveOwner implements ViewOwner {
    @Override
    public void submit(String move) {
      if (!pauseCover.isCovering() && !window.launcher().isDealing()) {
        coach.stopPlayingTheWay();
        board.guard(() -> turns.submit(move));
      }
    }

    @Override
    public boolean isLive() {
      return true;
    }

    @Override
    public void again() {
      EventQueue.invokeLater(() -> window.run(MenuCommand.NEW));
    }

    @Override
    public void start(Preset preset) {
      EventQueue.invokeLater(
          () -> window.launcher().startWith(game(), options().with(preset.values())));
    }

    @Override
    public void leave() {
      EventQueue.invokeLater(() -> window.run(MenuCommand.LOBBY));
    }

    @Override
    public boolean isFromLobby() {
      return window.launcher().isFromLobby() && match.played() == 0 && !match.canRedo();
    }

    @Override
    public void note(String note) {
      controller.note(note);
    }

    @Override
    public void markHelped() {
      controller.markHelpFromView();
    }

    @Override
    public Tally tally() {
      return match.tally();
    }

    @Override
    public void say(String sentence) {
      viewHasSpoken = turns.isDrawing();
      PlayPage.this.say(sentence);
    }

    @Override
    public void failed(Throwable failure) {
      window.showFailure(game(), failure);
    }
  }
}
