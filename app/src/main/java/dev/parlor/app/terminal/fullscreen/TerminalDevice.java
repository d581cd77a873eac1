package dev.parlor.app.terminal.fullscreen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOError;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.jline.utils.OSUtils;

/** The real terminal, through JLine: its modes, size, input and signals. Any thread may call it. */
final class TerminalDevice implements AutoCloseable {
  /** The alternate screen, no cursor and no wrapping at the right edge; and the reverse. */
  private static final String ENTER = "\u001B[?1049h\u001B[?25l\u001B[?7l";

  private static final String LEAVE = "\u001B[?7h\u001B[?25h\u001B[?1049l";

  /** On an old Windows console, clearing the screen leaves its last row. */
  private static final String CLEAR = "\u001B[0m\u001B[999;1H\u001B[2K\u001B[2J\u001B[H";

  /**
   * JLine's type for a console whose colours and cursor it must work through Windows' own calls.
   */
  private static final String OLD_WINDOWS = "windows";

  /** Reports of presses and drags, in the form that has no limit on columns. */
  private static final String MOUSE_ON = "\u001B[?1000h\u001B[?1002h\u001B[?1006h";

  private static final String MOUSE_OFF = "\u001B[?1006l\u001B[?1002l\u001B[?1000l";
  private static final String ASK_BACKGROUND = "\u001B]11;?\u0007";

  private final Terminal terminal;
  private final Attributes original;
  private final PrintWriter out;
  private final String type;
  private boolean entered;
  private boolean closed;

  TerminalDevice(Terminal terminal) {
    this.terminal = terminal;
    original = terminal.getAttributes();
    Optional<Writer> translating =
        isWindowsConsole() ? WindowsConsole.translating(terminal) : Optional.empty();
    out = translating.map(PrintWriter::new).orElse(terminal.writer());
    type = translating.isPresent() ? OLD_WINDOWS : terminal.getType();
  }

  /** Opens the terminal that the program runs in, if it is one that can move its cursor. */
  static Optional<Terminal> system(boolean paused) {
    if (!OSUtils.IS_WINDOWS && System.getenv().getOrDefault("TERM", "dumb").matches("|dumb.*")) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          TerminalBuilder.builder()
              .system(true)
              // A console is what it is, whatever TERM a Unix-like shell has left in the
              // environment.
              .type(OSUtils.IS_WINDOWS && System.getenv("TERM") != null ? "windows-vtp" : null)
              .systemOutput(TerminalBuilder.SystemOutput.SysOut)
              // Elsewhere stty sets the modes. JLine's native code resets the line's speed to zero.
              .exec(!OSUtils.IS_WINDOWS)
              .jni(OSUtils.IS_WINDOWS)
              .ffm(false)
              .jansi(false)
              .jna(false)
              .dumb(false)
              .nativeSignals(false)
              .paused(paused)
              .encoding(UTF_8)
              .stdinEncoding(UTF_8)
              .stdoutEncoding(UTF_8)
              .build());
    } catch (IOException | IllegalStateException noTerminal) {
      return Optional.empty();
    }
  }

  String type() {
    return type;
  }

  /** A Windows console has no job control, and JLine reads its mouse without escape sequences. */
  boolean isWindowsConsole() {
    return terminal instanceof AbstractWindowsTerminal;
  }

  /** A serial line has no size, and is taken to have the classic one. */
  Size size() {
    Size size = terminal.getSize();
    return size.getColumns() > 0 && size.getRows() > 0 ? size : new Size(80, 24);
  }

  InputDecoder input() {
    return new InputDecoder(terminal.reader());
  }

  void onSignal(Terminal.Signal signal, Runnable action) {
    terminal.handle(signal, raised -> action.run());
  }

  /** Takes the whole screen, and single keys. Ctrl+C and Ctrl+Z still send their signals. */
  synchronized void enter() {
    if (closed) {
      return;
    }
    terminal.enterRawMode();
    Attributes raw = terminal.getAttributes();
    // Java would answer the quit key by printing its threads all over the board.
    raw.setControlChar(Attributes.ControlChar.VQUIT, 0);
    terminal.setAttributes(raw);
    if (!entered) {
      entered = true;
      write(type.equals(OLD_WINDOWS) ? "" : ENTER);
      trackMouse(true);
    }
  }

  void askForBackground() {
    if (!isWindowsConsole()) {
      write(ASK_BACKGROUND);
    }
  }

  private void trackMouse(boolean on) {
    if (isWindowsConsole()) {
      terminal.trackMouse(on ? Terminal.MouseTracking.Button : Terminal.MouseTracking.Off);
    } else {
      write(on ? MOUSE_ON : MOUSE_OFF);
    }
  }

  /** Writes, unless the screen has been given back. */
  synchronized void write(String output) {
    if (entered && !output.isEmpty()) {
      out.print(output);
      out.flush();
    }
  }

  private synchronized void leave() {
    if (entered) {
      trackMouse(false);
      write(type.equals(OLD_WINDOWS) ? CLEAR : CLEAR + LEAVE);
      entered = false;
      terminal.setAttributes(original);
    }
  }

  /** Gives the terminal back, stops the process, and returns once the user's shell resumes it. */
  void suspend() {
    leave();
    Terminal.SignalHandler own =
        terminal.handle(Terminal.Signal.TSTP, Terminal.SignalHandler.SIG_DFL);
    try {
      // Java cannot send this signal by itself.
      new ProcessBuilder("/bin/sh", "-c", "kill -TSTP " + ProcessHandle.current().pid())
          .start()
          .waitFor();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      terminal.handle(Terminal.Signal.TSTP, own);
      enter();
    }
  }

  /** Puts the terminal back as it was. */
  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      try {
        leave();
        terminal.close();
      } catch (IOException | IOError gone) {
        // A terminal that has hung up has nothing to put back.
      }
    }
  }
}
