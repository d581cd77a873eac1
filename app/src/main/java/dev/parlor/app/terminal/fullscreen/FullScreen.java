package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import dev.parlor.app.play.PlayServices;
import dev.parlor.app.play.StartRequest;
import java.io.IOError;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;

/** Runs the full-screen terminal until the player leaves, and puts the terminal back. */
public final class FullScreen {
  static final Texts TEXTS = Texts.of(FullScreen.class);

  /** The status of a process that Ctrl+C ended, by the shells' custom. */
  private static final int INTERRUPTED = 130;

  private static final long CLOSING_MILLIS = 2000;

  private final TerminalDevice device;
  private final ColourScheme colours;
  private final ScreenDiff diff;
  private final EventLoop loop = new EventLoop();
  private final ScreenStack screens = new ScreenStack();
  private final ScreenNavigator navigator;
  private Size size;

  private FullScreen(
      Terminal terminal,
      PlayServices services,
      Function<GameInfo, Map<String, String>> changes,
      boolean ascii) {
    device = new TerminalDevice(terminal);
    size = device.size();
    colours = ColourScheme.of(device.type(), System.getenv());
    navigator = new ScreenNavigator(services, changes, screens, loop);
    GlyphSet glyphs = ascii ? GlyphSet.ASCII : GlyphSet.of(device.type(), System.getenv());
    diff = new ScreenDiff(glyphs, colours, navigator.appearance("four-colour"));
    services.folder().onWarning(warning -> loop.post(() -> screens.tell(warning)));
  }

  /**
   * Plays until the player leaves. Whatever a game throws comes out here, with the match saved and
   * the terminal as it was.
   *
   * @param first the match to go straight to, or nothing for the lobby
   * @param changes gives the preferences of a game that were set for this run only
   * @throws InputException if there is no terminal
   */
  public static void run(
      PlayServices services,
      Optional<StartRequest<?>> first,
      Function<GameInfo, Map<String, String>> changes,
      boolean ascii)
      throws InterruptedException {
    Terminal terminal = TerminalDevice.system(false).orElseThrow(FullScreen::noTerminal);
    FullScreen full = new FullScreen(terminal, services, changes, ascii);
    Thread hook = new Thread(() -> full.closeForShutdown(services), "parlor-terminal-exit");
    Runtime.getRuntime().addShutdownHook(hook);
    PrintStream out = System.out;
    PrintStream err = System.err;
    // Whatever a game prints would land in the middle of its board.
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8));
    System.setErr(System.out);
    try {
      full.start();
      first.ifPresent(request -> full.navigator.start(request, false));
      full.runLoop();
    } finally {
      full.device.close();
      System.setOut(out);
      System.setErr(err);
      full.screens.closePage();
    }
  }

  /** Returns the refusal for input or output that is not a terminal. */
  public static InputException noTerminal() {
    return new InputException(TEXTS.get("none"));
  }

  private void start() {
    // The shutdown hook does the rest, even if a game never returns to the loop.
    device.onSignal(Terminal.Signal.INT, () -> new Thread(() -> System.exit(INTERRUPTED)).start());
    device.onSignal(Terminal.Signal.WINCH, () -> loop.post(this::redrawAll));
    device.onSignal(Terminal.Signal.TSTP, () -> loop.post(this::suspend));
    device.onSignal(Terminal.Signal.CONT, () -> loop.post(this::resumed));
    device.enter();
    if (colours.dependsOnBackground()) {
      device.askForBackground();
    }
    Thread reader = new Thread(this::readInput, "parlor-keys");
    reader.setDaemon(true);
    reader.start();
  }

  private void readInput() {
    InputDecoder decoder = device.input();
    try {
      for (Optional<TerminalInput> next = decoder.next(); next.isPresent(); next = decoder.next()) {
        TerminalInput input = next.get();
        loop.post(() -> handle(input));
      }
    } catch (IOException | IOError gone) {
      // A terminal that cannot be read any more is left like one that has ended.
    }
    loop.post(screens::quit);
  }

  private void runLoop() throws InterruptedException {
    while (!screens.isQuitting()) {
      if (screens.isEmpty()) {
        navigator.showLobby();
      }
      // Keys depend on the layout that was last drawn, so only the output waits for typed-ahead
      // keys.
      CharGrid grid = screens.draw(size.getColumns(), size.getRows());
      if (!loop.isBehind()) {
        device.write(diff.update(grid, size.getColumns(), size.getRows()));
      }
      try {
        loop.take().run();
      } catch (InputException refusal) {
        screens.tell(String.valueOf(refusal.getMessage()));
      }
    }
  }

  private void handle(TerminalInput input) {
    if (input instanceof TerminalInput.PlainKey plain) {
      screens.top().ifPresent(screen -> screen.key(plain.key()));
    } else if (input instanceof TerminalInput.MouseReport report) {
      screens.top().ifPresent(screen -> screen.mouse(report.mouse()));
    } else if (input instanceof TerminalInput.ShortcutKey shortcut) {
      TerminalCommand.forKey(shortcut.name()).ifPresent(screens::command);
    } else if (input instanceof TerminalInput.BackgroundReport background) {
      diff.setBackground(background.light());
    }
  }

  private void redrawAll() {
    size = device.size();
    diff.forget();
  }

  private void suspend() {
    if (device.isWindowsConsole()) {
      screens.command(TerminalCommand.UNDO);
    } else {
      screens.whileHidden(device::suspend);
      redrawAll();
    }
  }

  /** The user's shell has had the terminal, and has left it in modes of its own. */
  private void resumed() {
    device.enter();
    redrawAll();
  }

  /** Every move is saved already. Closing adds the time since the last, unless the game hangs. */
  private void closeForShutdown(PlayServices services) {
    device.close();
    Thread closing = new Thread(screens::save, "parlor-terminal-close");
    closing.setDaemon(true);
    closing.start();
    try {
      closing.join(CLOSING_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    services.folder().diskTasks().flush();
  }
}
