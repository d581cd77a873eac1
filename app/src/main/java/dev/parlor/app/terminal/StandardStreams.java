package dev.parlor.app.terminal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.CharGrid;
import dev.parlor.api.InputException;
import dev.parlor.app.terminal.fullscreen.WindowsConsole;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard input, output and error, in UTF-8 whatever the locale. */
public final class StandardStreams {
  private static final int LONGEST_LINE = 16 << 20;

  private final InputStream bytesIn;
  private final WatchedOutput bytesOut;
  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean terminal;
  private final boolean errTerminal;
  private @Nullable BufferedReader in;
  private volatile String lastError = "";

  public StandardStreams(
      InputStream in, OutputStream out, OutputStream err, boolean terminal, boolean errTerminal) {
    bytesIn = new BufferedInputStream(in);
    bytesOut = new WatchedOutput(out);
    this.out =
        new PrintWriter(new BufferedWriter(new OutputStreamWriter(bytesOut, UTF_8), 1 << 16));
    this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
    this.terminal = terminal;
    this.errTerminal = errTerminal;
  }

  public static StandardStreams standard() {
    boolean terminal = hasConsole();
    // Whatever a game prints must not end up among the JSON.
    System.setOut(System.err);
    return new StandardStreams(
        isInputClosed() ? InputStream.nullInputStream() : WindowsConsole.input(System.in, terminal),
        WindowsConsole.output(FileDescriptor.out, "stdout", terminal),
        WindowsConsole.output(FileDescriptor.err, "stderr", terminal),
        terminal,
        errIsTerminal().orElse(terminal));
  }

  /** Returns whether standard input and output are both a terminal. */
  @SuppressWarnings("SystemConsoleNull") // It is null on the JDKs that lack isTerminal.
  public static boolean hasConsole() {
    Console console = System.console();
    try {
      // Some JDKs after 21 have a console even when it is redirected, and this method to tell.
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJdk) {
      return true;
    }
  }

  private static Optional<Boolean> errIsTerminal() {
    return deviceOf(2)
        .map(device -> device.startsWith("/dev/pts/") || device.startsWith("/dev/tty"));
  }

  /** Returns what a file descriptor is connected to, which only Linux tells. */
  private static Optional<String> deviceOf(int descriptor) {
    try {
      return Optional.of(Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString());
    } catch (IOException | UnsupportedOperationException notLinux) {
      return Optional.empty();
    }
  }

  /**
   * Returns whether Parlor was started with standard input closed. Its descriptor then went to the
   * first file that the JVM kept open, which would be read as moves.
   */
  private static boolean isInputClosed() {
    Path input = Path.of("/dev/fd/0");
    Path modules = Path.of(System.getProperty("java.home"), "lib", "modules");
    try {
      return Files.isRegularFile(input)
          && (Files.isSameFile(input, modules)
              || deviceOf(0).filter(file -> file.matches(".*\\.(jar|jsa|loaded)")).isPresent());
    } catch (IOException e) {
      return false;
    }
  }

  /** Returns the input, which may be UTF-16 behind a byte order mark. It waits for a first byte. */
  public BufferedReader in() throws IOException {
    if (in == null) {
      bytesIn.mark(3);
      int first = bytesIn.read();
      boolean mark = first == 0xEF && bytesIn.read() == 0xBB && bytesIn.read() == 0xBF;
      if (!mark) {
        bytesIn.reset();
      }
      // A terminal reports the end of input only once, and that was it.
      Reader text = new InputStreamReader(bytesIn, first >= 0xFE ? UTF_16 : UTF_8);
      in = new BufferedReader(first < 0 ? Reader.nullReader() : text);
    }
    return in;
  }

  /** Flushes the output and reads a line, or nothing at the end of input. */
  public Optional<String> readLine() throws IOException {
    out.flush();
    BufferedReader reader = in();
    StringBuilder line = new StringBuilder();
    while (line.length() < LONGEST_LINE) {
      reader.mark(2);
      int c = reader.read();
      if (c < 0) {
        return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
      }
      if (c == '\n' || c == '\r') {
        // The reader takes the line end itself, so that it skips a line feed after a return.
        reader.reset();
        return Optional.of(line + reader.readLine());
      }
      line.append((char) c);
    }
    throw new InputException(TerminalPrinter.TEXTS.get("line.long", LONGEST_LINE >> 20));
  }

  public PrintWriter out() {
    return out;
  }

  public PrintWriter err() {
    return err;
  }

  /** Prints a line that may hold anyone's text. Only its line breaks act as such. */
  public void println(String text) {
    out.append(printable(text)).append('\n');
  }

  /** Prints a message on standard error. */
  public void error(String text) {
    out.flush();
    lastError = printable(text);
    err.println(lastError);
  }

  /** Returns the last message that was printed on standard error, or an empty text. */
  public String lastError() {
    return lastError;
  }

  /**
   * Flushes the output, and returns why some of it was lost, if any was. A reader that has closed
   * its pipe, as {@code head} does, wanted no more and is no failure.
   */
  public Optional<IOException> flushOutput() {
    out.flush();
    return Optional.ofNullable(bytesOut.failure).filter(failure -> !isClosedPipe(failure));
  }

  private static boolean isClosedPipe(IOException failure) {
    String device = deviceOf(1).orElse("");
    return device.startsWith("pipe:")
        || device.startsWith("socket:")
        || String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
  }

  private static String printable(String text) {
    return String.join("\n", text.lines().map(CharGrid::printable).toList());
  }

  /** Returns whether a person is at the keyboard and the printer. */
  public boolean isTerminal() {
    return terminal;
  }

  /** Returns whether output should be in colour. */
  public boolean isColoured() {
    return terminal
        && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
        && !"dumb".equals(System.getenv("TERM"));
  }

  /** Returns a progress line, which shows only on a terminal. */
  public ProgressLine progress() {
    return new ProgressLine(errTerminal ? err : new PrintWriter(Writer.nullWriter()));
  }

  /** Keeps the first failure to write, which a {@link PrintWriter} would swallow. */
  private static final class WatchedOutput extends FilterOutputStream {
    volatile @Nullable IOException failure;

    WatchedOutput(OutputStream target) {
      super(target);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      try {
        out.write(bytes, start, length);
      } catch (IOException e) {
        failure = Objects.requireNonNullElse(failure, e);
        throw e;
      }
    }
  }
}
