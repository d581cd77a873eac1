package dev.parlor.app.terminal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.CharGrid;
import dev.parlor.api.InputException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard input, output and error, in UTF-8 whatever the locale. */
public final class StandardStreams {
  private static final int LONGEST_LINE = 16 << 20;

  private final InputStream bytesIn;
  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean terminal;
  private final boolean errTerminal;
  private @Nullable BufferedReader in;

  public StandardStreams(
      InputStream in, OutputStream out, OutputStream err, boolean terminal, boolean errTerminal) {
    bytesIn = new BufferedInputStream(in);
    this.out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16));
    this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
    this.terminal = terminal;
    this.errTerminal = errTerminal;
  }

  public static StandardStreams standard() {
    boolean terminal = hasConsole();
    // Whatever a game prints must not end up among the JSON.
    System.setOut(System.err);
    return new StandardStreams(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        terminal,
        errIsTerminal().orElse(terminal));
  }

  @SuppressWarnings("SystemConsoleNull") // It is null on the JDKs that lack isTerminal.
  private static boolean hasConsole() {
    Console console = System.console();
    try {
      // Some JDKs after 21 have a console even when it is redirected, and this method to tell.
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJdk) {
      return true;
    }
  }

  private static Optional<Boolean> errIsTerminal() {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return Optional.of(device.startsWith("/dev/pts/") || device.startsWith("/dev/tty"));
    } catch (IOException | UnsupportedOperationException notLinux) {
      return Optional.empty();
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
    reader.mark(LONGEST_LINE + 1);
    for (int length = 0, c = 0; c >= 0 && c != '\n' && c != '\r'; length++) {
      if (length == LONGEST_LINE) {
        throw new InputException(TerminalPrinter.TEXTS.get("line.long", LONGEST_LINE >> 20));
      }
      c = reader.read();
    }
    reader.reset();
    return Optional.ofNullable(reader.readLine());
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
    err.println(printable(text));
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
}
