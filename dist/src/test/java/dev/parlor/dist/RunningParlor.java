package dev.parlor.dist;

import dev.parlor.api.CardGame;
import dev.parlor.api.Source;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.window.MainWindow;
import dev.parlor.app.window.OpenRequest;
import dev.parlor.app.window.WindowLauncher;
import dev.parlor.app.window.playpage.PlayPage;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.theme.Theme;
import dev.parlor.app.window.view.GamePage;
import dev.parlor.app.window.widgets.Announcer;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Page;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.Window;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.imageio.ImageIO;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JRootPane;
import javax.swing.KeyStroke;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;

/**
 * The real window in the test's JVM, on a data folder of its own and with the built jars. Methods
 * may be called from the test's thread, and those that change the page wait for the new one.
 */
public final class RunningParlor implements AutoCloseable {
  private final Robot robot = WaitingRobot.create();
  private final Path home;
  private final WindowLauncher desktop;
  private final MainWindow window;

  private RunningParlor(Path home, Path shellFolder) {
    this.home = home;
    DataFolder folder = new DataFolder(home);
    Catalog catalog = new Catalog(folder, shellFolder);
    catalog.load();
    desktop = WindowLauncher.open(folder, catalog, OpenRequest.lobby(), () -> {});
    window = desktop.window();
    // A test's script states every move. One that wants these on says so.
    for (MenuCommand automatic : List.of(MenuCommand.SAFE_CARDS, MenuCommand.AUTO_FINISH)) {
      desktop.services().settings().put("window." + automatic.id(), "false");
    }
    waitUntil("the window has the focus", () -> window.frame().isFocused());
    waitUntil("the window is fully built", () -> window.frame().getTransferHandler() != null);
    awaitWindowManager();
  }

  /** Opens the lobby on a data folder, such as a {@code @TempDir}, with the bundled games. */
  public static RunningParlor in(Path home) {
    return new RunningParlor(home, built());
  }

  /** Opens the lobby with the bundled games, and the named examples too. */
  public static RunningParlor withExamples(Path home, String... ids) {
    try {
      Path plugins = Files.createDirectories(home.resolve("plugins"));
      for (String id : ids) {
        Files.copy(builtJar("examples", id), plugins.resolve(id + ".jar"));
      }
      return in(home);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Opens the lobby with only the jars in the data folder's {@code plugins}. */
  public static RunningParlor withoutBundledGames(Path home) {
    return new RunningParlor(home, home.resolve("shell"));
  }

  /** Returns the folder that the build leaves. */
  public static Path built() {
    return Path.of(System.getProperty("parlor.built"));
  }

  /** Returns a game's jar in the built folder {@code plugins} or {@code examples}. */
  public static Path builtJar(String folder, String id) throws IOException {
    try (Stream<Path> jars = Files.list(built().resolve(folder))) {
      return jars.filter(jar -> jar.getFileName().toString().contains(id)).findAny().orElseThrow();
    }
  }

  /** Starts a match from a seed, with options as {@code key=value}. */
  public RunningParlor playSeed(String gameId, long seed, String... options) {
    return play(gameId, game -> MatchSetup.random(game, pairs(options)).withSeed(seed));
  }

  /** Starts a match from a deal's text, with options as {@code key=value}. */
  public RunningParlor playDeal(String gameId, String deal, String... options) {
    return play(
        gameId,
        game -> MatchSetup.given(game, pairs(options), MatchSetup.readDeal(game, Source.of(deal))));
  }

  /** Starts a match with a shuffle that nobody knows, with options as {@code key=value}. */
  public RunningParlor playRandom(String gameId, String... options) {
    return play(gameId, game -> MatchSetup.random(game, pairs(options)));
  }

  /** Starts a match, and waits until its board is at rest and has the focus. */
  public RunningParlor play(String gameId, Function<CardGame<?>, MatchSetup<?>> setup) {
    return show(OpenRequest.game(gameId, setup, Map.of()));
  }

  /** Shows what is asked for, and waits until that page is at rest and has the focus. */
  public RunningParlor show(OpenRequest request) {
    return turnPage(() -> desktop.show(request));
  }

  /**
   * Does something that leads to another page, and waits until that is at rest and has the focus.
   */
  public RunningParlor turnPage(Runnable action) {
    Page before = page();
    action.run();
    waitUntil("another page", () -> window.page().filter(page -> page != before).isPresent());
    waitUntil("the page has the focus", this::pageHasFocus);
    return settle();
  }

  private boolean pageHasFocus() {
    Component owner = window.frame().getFocusOwner();
    return owner != null && window.page().orElseThrow().component().isAncestorOf(owner);
  }

  private static Map<String, String> pairs(String... options) {
    Map<String, String> values = new LinkedHashMap<>();
    for (String option : options) {
      values.put(option.split("=", 2)[0], option.split("=", 2)[1]);
    }
    return values;
  }

  /** Waits until input has been handled, no work is running, and every step has been shown. */
  public RunningParlor settle() {
    robot.waitForIdle();
    waitUntil("the table is at rest", this::isAtRest);
    return this;
  }

  private boolean isAtRest() {
    return !window.busy().isBusy()
        && window
            .page()
            .filter(page -> !(page instanceof PlayPage<?> table) || table.isSettled())
            .isPresent();
  }

  /** Waits until a condition, which is tested on the event thread, holds. */
  public void waitUntil(String what, BooleanSupplier condition) {
    Conditions.await(() -> what + ". The log:\n" + log(), condition);
  }

  /** Returns a value that is read on the event thread. */
  public static <T> T onEdt(Callable<T> query) {
    return GuiActionRunner.execute(query);
  }

  public Robot robot() {
    return robot;
  }

  /** Returns the window, in which menu items have the names that {@link MenuCommand#id} gives. */
  public FrameFixture frame() {
    waitUntil(
        "any end panel takes clicks", () -> find("end") == null || find("end.again").isEnabled());
    return new FrameFixture(robot, window.frame());
  }

  /**
   * Waits for a dialog of Parlor's, whose buttons are {@code prompt.ok} and {@code prompt.cancel}.
   */
  public DialogFixture prompt() {
    JDialog[] focused = new JDialog[1];
    waitUntil(
        "a prompt has the focus",
        () -> {
          // A dialog that has just closed keeps the focus until the window manager moves it.
          focused[0] = activeWindow() instanceof JDialog dialog ? dialog : null;
          return focused[0] != null && focused[0].isShowing() && focused[0].getFocusOwner() != null;
        });
    awaitWindowManager();
    return new DialogFixture(robot, focused[0]);
  }

  /** Clicks a button of the prompt, and waits until the window has the focus back. */
  public RunningParlor answer(String button) {
    prompt().button(button).click();
    waitUntil("the window has the focus", () -> window.frame().getFocusOwner() != null);
    return settle();
  }

  private static Window activeWindow() {
    return KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusedWindow();
  }

  public MainWindow window() {
    return window;
  }

  public WindowLauncher desktop() {
    return desktop;
  }

  public Page page() {
    return onEdt(() -> window.page().orElseThrow());
  }

  /** Returns the component of the game's view. */
  public JComponent board() {
    GamePage table = (GamePage) page();
    return onEdt(() -> (JComponent) table.board().getComponent(0));
  }

  /** Returns the match at the table, which is safe to read on any thread. */
  public Match<?> match() {
    return ((PlayPage<?>) page()).match();
  }

  /** Returns the text board of the match at the table. */
  public String text() {
    return text(match());
  }

  private static <S> String text(Match<S> match) {
    return match.game().text(match.state());
  }

  /** Returns the sentence in the status bar. */
  public String message() {
    return label("status.message");
  }

  /**
   * Returns a list that gains each sentence that is announced while the focus stays where it is.
   */
  public List<String> listenAsScreenReader() {
    List<String> heard = new CopyOnWriteArrayList<>();
    GuiActionRunner.execute(
        () -> {
          Announcer.interrupt();
          window
              .frame()
              .getFocusOwner()
              .getAccessibleContext()
              .addPropertyChangeListener(
                  event -> {
                    if (event
                            .getPropertyName()
                            .equals(AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY)
                        && event.getNewValue() instanceof Accessible descendant) {
                      heard.add(descendant.getAccessibleContext().getAccessibleName());
                    }
                  });
        });
    return heard;
  }

  /**
   * Returns the text of a label that is showing, such as {@code end.headline}, or an empty text.
   */
  public String label(String name) {
    return onEdt(() -> find(name) instanceof JLabel label ? label.getText() : "");
  }

  /** Returns whether a component with a name, such as {@code end} or {@code error}, is showing. */
  public boolean shows(String name) {
    return onEdt(() -> find(name) != null);
  }

  /** Returns the showing component with a name, or null. Call it on the event thread. */
  public Component find(String name) {
    return find(window.frame(), name);
  }

  private static Component find(Container parent, String name) {
    for (Component child : parent.getComponents()) {
      if (child.isShowing()) {
        Component found = name.equals(child.getName()) ? child : find((Container) child, name);
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }

  /** Makes a move as the view would, and waits until it is saved, though not until it is shown. */
  public RunningParlor submit(String move) {
    GamePage table = (GamePage) page();
    GuiActionRunner.execute(() -> table.board().host().submit(move));
    waitUntil(
        "the turn is made",
        () ->
            !(table instanceof PlayPage<?> page
                && page.board().isOpen()
                && page.match().isStepDue()));
    return this;
  }

  /** Presses and releases keys, one after another, and waits for the table to come to rest. */
  public RunningParlor press(int... keyCodes) {
    robot.pressAndReleaseKeys(keyCodes);
    return settle();
  }

  /** Gives a command by its shortcut, or from its menu if it has none. It does not wait. */
  public RunningParlor command(MenuCommand command) {
    Optional<KeyStroke> shortcut = command.shortcut();
    if (shortcut.isEmpty()) {
      JMenuItem item = frame().menuItem(command.id()).target();
      waitUntil(command.id() + " is enabled", item::isEnabled);
      EventQueue.invokeLater(() -> item.doClick(0));
    } else {
      // AssertJ Swing takes the old modifier masks, which are the low bits of a key stroke's.
      robot.pressAndReleaseKey(shortcut.get().getKeyCode(), shortcut.get().getModifiers() & 0xF);
    }
    return this;
  }

  /** Changes the theme, the deck or a comfort setting, as the Appearance dialog does. */
  public RunningParlor appearance(UnaryOperator<Appearance> change) {
    GuiActionRunner.execute(() -> window.setAppearance(change.apply(window.appearance())));
    robot.waitForIdle();
    return this;
  }

  public RunningParlor theme(Theme theme) {
    return appearance(now -> now.withTheme(theme));
  }

  public RunningParlor withoutMotion() {
    return appearance(now -> now.withReduceMotion(true));
  }

  /** Sets one of a game's preferences for the boards that are opened from now on. */
  public RunningParlor prefer(String gameId, String key, String value) {
    desktop.services().settings().putSection("preferences." + gameId, Map.of(key, value));
    return this;
  }

  /** Gives the window an outer size. */
  public RunningParlor resize(int width, int height) {
    JFrame frame = window.frame();
    Dimension size = new Dimension(width, height);
    long deadline = System.nanoTime() + Conditions.TIME_LIMIT.toNanos();
    // A window manager that is still placing the window may overrule a request.
    do {
      if (System.nanoTime() > deadline) {
        throw new AssertionError("The window never took the size " + size);
      }
      GuiActionRunner.execute(() -> frame.setBounds(0, 0, width, height));
      awaitWindowManager();
    } while (!onEdt(frame::getSize).equals(size));
    GuiActionRunner.execute(frame::validate);
    robot.waitForIdle();
    return this;
  }

  /**
   * Waits until the window manager has answered every request so far. Until then a new or resized
   * window reports a place on the screen that it does not have, and a click would miss.
   */
  private void awaitWindowManager() {
    try {
      new java.awt.Robot().waitForIdle();
    } catch (AWTException e) {
      throw new IllegalStateException(e);
    }
    robot.waitForIdle();
  }

  /** Writes a picture of the window's inside as it is on the screen. */
  public void screenshot(Path png) throws IOException, AWTException {
    robot.waitForIdle();
    JRootPane root = window.frame().getRootPane();
    Rectangle area = onEdt(() -> new Rectangle(root.getLocationOnScreen(), root.getSize()));
    Toolkit.getDefaultToolkit().sync();
    ImageIO.write(new java.awt.Robot().createScreenCapture(area), "png", png.toFile());
  }

  /** Returns what is in the log. */
  public String log() {
    try {
      Path log = home.resolve("parlor.log");
      return Files.exists(log) ? Files.readString(log) : "";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    try {
      GuiActionRunner.execute(window::close);
    } finally {
      robot.cleanUp();
    }
  }
}
