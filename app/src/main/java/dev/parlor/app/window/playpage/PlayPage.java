package dev.parlor.app.window.playpage;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Options;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import dev.parlor.api.Texts;
import dev.parlor.api.view.Sound;
import dev.parlor.app.journal.DealOrigin;
import dev.parlor.app.match.CoachQueries;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.Replay;
import dev.parlor.app.search.Coaches;
import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.window.history.ReplayPage;
import dev.parlor.app.window.services.ClipboardText;
import dev.parlor.app.window.services.MatchFileDialogs;
import dev.parlor.app.window.services.MatchLauncher;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.view.GamePage;
import dev.parlor.app.window.view.GuardedView;
import dev.parlor.app.window.view.ViewOwner;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Page;
import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A match in play: its board between a tool bar and a status bar, and what each command does. */
public final class PlayPage<S> implements GamePage {
  static final Texts TEXTS = Texts.of(PlayPage.class);

  private final PageHost window;
  private final Match<S> match;
  private final GameInfo info;
  private final JPanel panel = new JPanel(new BorderLayout());
  private final JPanel table = new JPanel(new BorderLayout());
  private final PauseCover pauseCover = new PauseCover(table);
  private final StatusBar status = new StatusBar();
  private final GuardedView<S> board;
  private final TurnPlayback<S> turns;
  private final StatusFigures<S> figures;
  private final Optional<CoachPresenter<S>> coach;
  private final EndPanel end;
  private final ToolBar tools;
  private boolean inSight = true;

  /** Lays the table. Nothing is on it until the page has {@linkplain #opened opened}. */
  public PlayPage(PageHost window, Match<S> match) {
    this.window = window;
    this.match = match;
    info = match.game().info();
    board = new GuardedView<>(match.game(), info, new LiveOwner(), window.services());
    turns = new TurnPlayback<>(match, board, window.busy(), new Showing());
    figures = new StatusFigures<>(match, board.timers(), status);
    end = new EndPanel(window, board.timers());
    CoachPresenter.Outlets outlets =
        new CoachPresenter.Outlets(this::say, new NoticePanel("coach"), new WinnableLight());
    coach =
        Coaches.of(match.game())
            .map(found -> new CoachPresenter<>(match, found, board, turns, window, outlets));
    tools = new ToolBar(window, toolGroups(), rulesName(), outlets.light());
    tools.setOffered(MenuCommand.FINISH, false);

    JPanel strips = new JPanel(new MigLayout("insets 0, gap 0, wrap, hidemode 3", "[grow, fill]"));
    strips.add(outlets.strip());
    strips.add(end.component());
    table.add(board);
    table.add(strips, BorderLayout.SOUTH);
    panel.add(tools, BorderLayout.NORTH);
    panel.add(pauseCover);
    panel.add(status, BorderLayout.SOUTH);
  }

  private List<List<MenuCommand>> toolGroups() {
    return List.of(
        List.of(MenuCommand.LOBBY),
        List.of(MenuCommand.NEW, MenuCommand.OPTIONS),
        info.hasUndo() ? List.of(MenuCommand.UNDO, MenuCommand.REDO) : List.of(),
        coach.isPresent() ? List.of(MenuCommand.HINT) : List.of(),
        List.of(MenuCommand.PAUSE),
        List.of(MenuCommand.FINISH));
  }

  private String rulesName() {
    DealOrigin origin = match.header().origin();
    String rules = info.options().isEmpty() ? "" : RuleSet.of(info, match.options()).label();
    String source =
        TEXTS.get("origin." + origin.name().toLowerCase(Locale.ROOT), match.header().seed());
    return Stream.of(source, rules)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" · "));
  }

  public Match<S> match() {
    return match;
  }

  /** Returns whether the board shows the match as it stands, with no step still to come. */
  public boolean isSettled() {
    return turns.isSettled();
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
    board.guard(
        () -> {
          figures.findBalance(window.services());
          turns.begin();
        });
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
  }

  @Override
  public void setVisibleToPlayer(boolean seen) {
    inSight = seen;
    runOrWait();
  }

  @Override
  public void close() {
    turns.stopWorking();
    coach.ifPresent(CoachPresenter::stateChanged);
    board.close();
    match.close();
  }

  @Override
  public Optional<Runnable> action(MenuCommand command) {
    if (!board.isOpen()) {
      return Optional.empty();
    }
    return (pauseCover.isDown() ? Optional.<Runnable>empty() : moveAction(command))
        .or(() -> matchAction(command));
  }

  /** The commands that need the board in view. */
  private Optional<Runnable> moveAction(MenuCommand command) {
    boolean playing = match.status() == Status.PLAYING;
    Optional<CoachPresenter<S>> seer = coach.filter(CoachPresenter::givesOutlook);
    return switch (command) {
      case UNDO -> Page.when(match.canUndo(), () -> travel(match::undo, "undone"));
      case REDO -> Page.when(match.canRedo(), () -> travel(match::redo, "redone"));
      case FINISH -> Page.when(playing, this::finish);
      case HINT -> coach.filter(desk -> playing).map(desk -> caughtUp(desk::hint));
      case SHOW_WAY -> seer.filter(desk -> playing).map(desk -> caughtUp(desk::showWay));
      case WHERE_LOST ->
          seer.filter(desk -> match.status() != Status.WON)
              .map(desk -> caughtUp(() -> desk.whereLost(this::showLoss)));
      case REVIEW -> Page.when(match.status().isEnded(), this::review);
      default -> Optional.empty();
    };
  }

  private Optional<Runnable> matchAction(MenuCommand command) {
    MatchLauncher launcher = window.launcher();
    boolean open = match.isDealVisible();
    return switch (command) {
      case NEW -> Optional.of(() -> launcher.again(game(), match.options()));
      case RESTART -> Page.when(open, () -> launcher.start(match.restart()));
      case PAUSE -> Page.when(!match.status().isEnded(), this::togglePause);
      case SAVE_AS ->
          Page.when(open, () -> MatchFileDialogs.saveAs(window, match::journal, this::say));
      case EXPORT ->
          Page.when(
              open && MatchFileDialogs.canExport(game()),
              () ->
                  MatchFileDialogs.export(
                      window, game(), match.header(), match.history(), this::say));
      case COPY_DEAL -> Page.when(open, () -> say(ClipboardText.copy(match.deal())));
      case LIGHT -> coach.filter(CoachPresenter::givesOutlook).map(desk -> () -> toggleLight(desk));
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

  private Runnable caughtUp(Runnable question) {
    return () -> {
      turns.catchUp();
      question.run();
    };
  }

  private void travel(Runnable change, String words) {
    coach.ifPresent(CoachPresenter::yieldToPlayer);
    turns.travel(change, TEXTS.get(words));
  }

  private void finish() {
    if (!turns.finish()) {
      say(TEXTS.get("undecided"));
    }
  }

  private void toggleLight(CoachPresenter<S> desk) {
    window.services().turn(MenuCommand.LIGHT, !window.services().isOn(MenuCommand.LIGHT));
    turns.catchUp();
    desk.settled();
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
    board.guard(() -> travel(() -> match.undoTo(step), "undone"));
  }

  private void togglePause() {
    if (pauseCover.isDown()) {
      pauseCover.uncover();
    } else {
      turns.stopWorking();
      pauseCover.cover(() -> window.run(MenuCommand.PAUSE));
    }
    runOrWait();
    focus();
  }

  private void runOrWait() {
    boolean waits = pauseCover.isDown() || !inSight;
    board.timers().setPaused(waits);
    board.guard(
        () -> {
          match.setPaused(waits);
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
    board.announce(end.open(match, lost && moveAction(MenuCommand.WHERE_LOST).isPresent()));
    if (match.status() == Status.WON) {
      window.services().sounds().play(Sound.WIN);
      panel.validate();
      board.celebrate();
    } else if (lost) {
      window.services().sounds().play(Sound.LOSE);
      coach.ifPresent(
          desk ->
              desk.verdict(
                  sentence -> {
                    end.addVerdict(sentence);
                    board.announce(sentence);
                  }));
    }
  }

  private final class Showing implements TurnPlayback.Listener<S> {
    @Override
    public void shown(S state, String words) {
      coach.ifPresent(CoachPresenter::stateChanged);
      String message = game().message(state).orElse("");
      status.setMessage(message);
      board.announce((words + " " + message).strip());
      figures.show(state);
      if (end.component().isVisible()) {
        end.component().setVisible(false);
        board.focus();
      }
      window.refreshCommands();
    }

    @Override
    public void settled() {
      coach.ifPresent(CoachPresenter::settled);
      boolean ended = match.status().isEnded();
      boolean decided = !ended && !game().finish(match.state()).isEmpty();
      tools.setOffered(MenuCommand.FINISH, decided);
      if (ended) {
        showEnd();
      } else if (decided && status.isSilent()) {
        say(TEXTS.get("decided", MenuCommand.FINISH.shortcutText()));
      }
    }

    @Override
    public void refused(String move, InputException why) {
      if (why instanceof NoDealException none) {
        window.launcher().retry(match, move, none);
      } else {
        say(String.valueOf(why.getMessage()));
        window.services().sounds().play(Sound.REFUSE);
      }
    }
  }

  private final class LiveOwner implements ViewOwner {
    @Override
    public void submit(String move) {
      if (!pauseCover.isDown() && !window.launcher().isDealing()) {
        coach.ifPresent(CoachPresenter::yieldToPlayer);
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
    public void note(String note) {
      match.note(note);
    }

    @Override
    public void markHelped() {
      match.markHint(false);
    }

    @Override
    public Tally tally() {
      return match.tally();
    }

    @Override
    public void say(String sentence) {
      PlayPage.this.say(sentence);
    }

    @Override
    public void failed(Throwable failure) {
      window.showFailure(game(), failure);
    }
  }
}
