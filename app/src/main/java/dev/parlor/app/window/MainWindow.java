package dev.parlor.app.window;

import com.formdev.flatlaf.util.SystemInfo;
import dev.parlor.api.CardGame;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.app.match.Replay;
import dev.parlor.app.play.MatchController;
import dev.parlor.app.play.StartRequest;
import dev.parlor.app.window.deck.AppIcon;
import dev.parlor.app.window.history.ReplayPage;
import dev.parlor.app.window.lobby.LobbyPage;
import dev.parlor.app.window.playpage.PlayPage;
import dev.parlor.app.window.plugins.InstallPrompt;
import dev.parlor.app.window.services.AppServices;
import dev.parlor.app.window.services.MatchLauncher;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.view.GamePage;
import dev.parlor.app.window.widgets.BackgroundJob;
import dev.parlor.app.window.widgets.BusyStrip;
import dev.parlor.app.window.widgets.FocusAnnouncement;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Page;
import dev.parlor.app.window.widgets.Prompt;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Image;
import java.awt.KeyboardFocusManager;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.ToolTipManager;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** The one window: menus above a stack of pages. Use it on the event thread. */
public final class MainWindow implements PageHost {
  private static final int TIP_MILLIS = 12_000;

  private final JFrame frame;
  private final AppServices services;
  private final AppearanceSettings appearance;
  private final Thread loader;
  private final Runnable closed;
  private final PageStack pages = new PageStack(this::finishAfterFirstPaint);
  private final BusyStrip busy = new BusyStrip("busy");
  private final MatchLauncher launcher;
  private final WindowActions commands;
  private final Runnable keepPlace;
  private final Thread.@Nullable UncaughtExceptionHandler formerHandler;
  private final Menus menus = new Menus(this);
  private @Nullable Notices notices;
  private final KeyPositions keyPositions = new KeyPositions();
  private boolean open = true;

  MainWindow(
      JFrame frame,
      AppServices services,
      AppearanceSettings appearance,
      Thread loader,
      Runnable closed) {
    this.frame = frame;
    this.services = services;
    this.appearance = appearance;
    this.loader = loader;
    this.closed = closed;
    launcher = new MatchLauncher(this, services);
    commands = new WindowActions(this, services);
    keepPlace = WindowPlace.follow(frame, services.settings());
    frame.setJMenuBar(menus);
    frame.add(pages);
    frame.validate();
    // Over the page and not beside it, so that a wait does not resize the board.
    frame.setGlassPane(busy.floating());

    KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(keyPositions);
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            close();
          }

          @Override
          public void windowActivated(WindowEvent event) {
            if (SystemInfo.isMacOS) {
              BackgroundJob.start(
                  progress -> MacConventions.hasVoiceOver(),
                  FocusAnnouncement::setNeeded,
                  MainWindow.this::caught);
            }
          }
        });
    frame.addWindowStateListener(
        event -> pages.setMinimised((event.getNewState() & Frame.ICONIFIED) != 0));
    formerHandler = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> EventQueue.invokeLater(() -> caught(failure)));
  }

  /** Adds what the first page can be shown without. */
  private void finishAfterFirstPaint() {
    // Started here, its timers belong to the shell and not to the first game that has a tool tip.
    ToolTipManager.sharedInstance().setDismissDelay(TIP_MILLIS);
    menus.fill();
    FocusKeeper.watch(frame, () -> pages.top().ifPresent(Page::focus));
    refreshCommands();
    services.folder().onWarning(sentence -> EventQueue.invokeLater(() -> say(sentence)));
    services
        .folder()
        .onNotice(
            (sentence, ended) ->
                EventQueue.invokeLater(
                    () -> {
                      notices().withdraw(ended);
                      inform(sentence);
                    }));
    BackgroundJob.start(
        progress -> WindowLauncher.await(loader), ended -> gamesLoaded(), this::caught);
  }

  private void gamesLoaded() {
    if (pages.top().orElse(null) instanceof LobbyPage lobby) {
      lobby.refresh();
    }
    BackgroundJob.start(progress -> AppIcon.forWindow(), this::addIconsAndDrops, this::caught);
  }

  private void addIconsAndDrops(List<Image> icons) {
    frame.setIconImages(icons);
    frame.setTransferHandler(new FileDrops(this::openFiles));
    MacConventions.adopt(this, icons.get(icons.size() - 1));
    if (pages.top().orElse(null) instanceof LobbyPage) {
      WarmUp.releaseMemory();
    }
  }

  /** Returns the page that is shown, if the first has opened. */
  public Optional<Page> page() {
    return pages.top();
  }

  public Appearance appearance() {
    return appearance.current();
  }

  /** Changes and keeps the appearance, in every page and dialog at once. */
  public void setAppearance(Appearance chosen) {
    appearance.change(chosen);
    restyle();
    refreshCommands();
  }

  @Override
  public void restyle() {
    pages.all().forEach(Page::restyle);
    if (notices != null) {
      notices.place();
    }
    frame.repaint();
  }

  @Override
  public JFrame frame() {
    return frame;
  }

  @Override
  public AppServices services() {
    return services;
  }

  @Override
  public MatchLauncher launcher() {
    return launcher;
  }

  @Override
  public BusyStrip busy() {
    return busy;
  }

  @Override
  public void say(String sentence) {
    notices().warn(sentence);
  }

  @Override
  public void inform(String sentence) {
    notices().inform(sentence);
  }

  private Notices notices() {
    if (notices == null) {
      notices = new Notices(frame.getLayeredPane(), () -> pages.top().ifPresent(Page::focus));
    }
    return notices;
  }

  private Optional<Runnable> action(MenuCommand command) {
    try {
      return pages.top().flatMap(page -> commands.action(page, command));
    } catch (RuntimeException | LinkageError failure) {
      // Even finding out what is on offer asks the game.
      if (pages.top().orElse(null) instanceof GamePage table) {
        table.board().fail(failure);
      }
      return Optional.empty();
    }
  }

  @Override
  public boolean offers(MenuCommand command) {
    return action(command).isPresent();
  }

  @Override
  public void run(MenuCommand command) {
    try {
      action(command).ifPresent(Runnable::run);
    } catch (RuntimeException | LinkageError failure) {
      caught(failure);
    }
    refreshCommands();
  }

  @Override
  public void refreshCommands() {
    menus.refresh(
        toggle ->
            switch (toggle) {
              case MUTE -> appearance().muted();
              case FULL_SCREEN -> FullScreenWindow.isOn(frame);
              default -> services.isOn(toggle);
            });
    pages.top().ifPresent(Page::commandsChanged);
  }

  void showLobby() {
    replaceAll(() -> new LobbyPage(this, () -> !loader.isAlive()));
  }

  @Override
  public void showLobbyIfEmpty() {
    if (pages.top().isEmpty()) {
      showLobby();
    }
  }

  @Override
  public void showMatch(MatchController<?> controller) {
    services.keepLastGame(controller.match().header().gameId());
    try {
      replaceAll(() -> new PlayPage<>(this, controller));
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
      controller.close();
      showFailure(controller.game(), failure);
    }
  }

  @Override
  public <S> void showReplay(Replay<S> replay) {
    showLobbyIfEmpty();
    pushPage(
        new ReplayPage<>(
            this, replay, step -> launcher.start(new StartRequest.PlayOn<>(replay, step))));
  }

  @Override
  public void showFailure(CardGame<?> game, Throwable failure) {
    replaceAll(() -> new FailurePage(this, game.info(), failure));
  }

  private void replaceAll(Supplier<Page> page) {
    if (open) {
      launcher.abandon();
      pages.trim(0);
      pushPage(page.get());
    }
  }

  /** Shows a page over the lobby or the table, in place of any others there. */
  void showPage(Page page) {
    pages.trim(1);
    pushPage(page);
  }

  @Override
  public void pushPage(Page page) {
    busy.cancel();
    pages.push(page);
    pageChanged();
  }

  @Override
  public void popPage() {
    if (pages.all().size() > 1) {
      busy.cancel();
      pages.pop();
      pageChanged();
    }
  }

  private void pageChanged() {
    String title = pages.top().map(Page::title).orElse("");
    frame.setTitle(title.isEmpty() ? "Parlor" : Widgets.plain(title) + " – Parlor");
    refreshCommands();
  }

  /** Offers to install each jar, and opens the first of any other files. */
  void openFiles(List<File> files) {
    List<Path> paths = files.stream().map(File::toPath).toList();
    paths.stream().filter(MainWindow::isJar).forEach(this::openFile);
    paths.stream().filter(file -> !isJar(file)).findFirst().ifPresent(this::openFile);
  }

  void openFile(Path file) {
    if (isJar(file)) {
      InstallPrompt.offer(services.catalog(), file, this);
    } else {
      launcher.open(() -> Source.read(file), pages.top().flatMap(WindowActions::currentGame));
    }
  }

  private static boolean isJar(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".jar");
  }

  @Override
  public void showError(Throwable failure) {
    if (failure instanceof InputException) {
      Prompt.tell(frame, "Parlor", String.valueOf(failure.getMessage()));
    } else {
      services.folder().log().error("Something failed", failure);
      say(
          WindowLauncher.TEXTS.get(
              "fault", FailurePage.cause(failure), services.folder().log().file()));
    }
  }

  /** Puts a failure that nothing caught down to the game on the board, if its code had a part. */
  private void caught(Throwable failure) {
    for (Page page : pages.all()) {
      if (!(failure instanceof InputException)
          && page instanceof GamePage table
          && table.board().isToBlameFor(failure)) {
        table.board().fail(failure);
        return;
      }
    }
    showError(failure);
  }

  /** Closes the match and the window, with everything on disk. */
  public void close() {
    if (open) {
      open = false;
      keepPlace.run();
      launcher.abandon();
      pages.trim(0);
      frame.dispose();
      KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(keyPositions);
      services.catalog().close();
      services.folder().diskTasks().flush();
      Thread.setDefaultUncaughtExceptionHandler(formerHandler);
      closed.run();
    }
  }
}
