package dev.parlor.app.terminal.fullscreen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Objects;
import java.util.Optional;
import org.jline.terminal.Cursor;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.jni.win.WindowsAnsiWriter;
import org.jline.utils.WriterOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes line output readable on a Windows console. Parlor's streams are in UTF-8, but a console
 * reads bytes in an old code page, and prints colour codes as they are unless it is told otherwise.
 * Files and pipes stay in UTF-8, and other systems never load JLine for this.
 */
public final class WindowsConsole {
  private static final boolean ON_WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

  private WindowsConsole() {}

  /**
   * Returns a stream that takes UTF-8 for standard output or standard error.
   *
   * @param name {@code stdout} or {@code stderr}
   * @param interactive whether both input and output are the console
   */
  public static OutputStream output(FileDescriptor target, String name, boolean interactive) {
    OutputStream raw = new FileOutputStream(target);
    Optional<Charset> codePage = ON_WINDOWS ? codePage(name) : Optional.empty();
    boolean console =
        ON_WINDOWS && (codePage.isPresent() || (interactive && name.equals("stdout")));
    return console
        ? ConsoleWriter.asStream(raw, codePage.orElse(Charset.defaultCharset()), interactive)
        : raw;
  }

  /** Java 17 names a code page only for a console. Later versions name the system's for a file. */
  private static Optional<Charset> codePage(String stream) {
    return Optional.ofNullable(System.getProperty("sun." + stream + ".encoding"))
        .or(
            () ->
                Optional.ofNullable(System.getProperty(stream + ".encoding"))
                    .filter(name -> !name.equalsIgnoreCase(System.getProperty("native.encoding"))))
        .map(name -> Charset.isSupported(name) ? Charset.forName(name) : UTF_8);
  }

  /** Returns standard input in UTF-8, where a console would give it in its code page. */
  public static InputStream input(InputStream raw, boolean interactive) {
    if (!ON_WINDOWS || !interactive) {
      return raw;
    }
    BufferedReader lines =
        new BufferedReader(
            new InputStreamReader(raw, Objects.requireNonNull(System.console()).charset()));
    return new InputStream() {
      private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

      private ByteArrayInputStream line() throws IOException {
        String next = line.available() == 0 ? lines.readLine() : null;
        if (next != null) {
          line = new ByteArrayInputStream((next + "\n").getBytes(UTF_8));
        }
        return line;
      }

      @Override
      public int read() throws IOException {
        return line().read();
      }

      @Override
      public int read(byte[] bytes, int start, int length) throws IOException {
        return line().read(bytes, start, length);
      }
    };
  }

  /**
   * Returns a writer that carries out escape sequences itself, if the console has agreed to obey
   * them and yet prints them, as Wine's does. Such a console moves its cursor for a bare reset.
   */
  static Optional<Writer> translating(Terminal terminal) {
    Cursor before = terminal.getCursorPosition(null);
    terminal.writer().print("\u001B[0m");
    terminal.writer().flush();
    if (before == null || before.equals(terminal.getCursorPosition(null))) {
      return Optional.empty();
    }
    try {
      terminal.writer().print("\b\b\b\b    \b\b\b\b");
      return Optional.of(new WindowsAnsiWriter(terminal.writer()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Opened at the first write, and paused so that it takes none of the typed lines. */
  private static final class SharedTerminal {
    static final Optional<Writer> WRITER =
        TerminalDevice.system(true)
            .map(terminal -> translating(terminal).orElse(terminal.writer()));

    private SharedTerminal() {}
  }

  /**
   * Writes through JLine, which sends Unicode and makes colours work. Where that cannot be had, it
   * writes in the code page, with stand-ins for other characters and without escape sequences.
   */
  private static final class ConsoleWriter extends Writer {
    private final Writer inCodePage;
    private final CharsetEncoder encoder;
    private final boolean interactive;
    private final GlyphSet glyphs = GlyphSet.of("windows", System.getenv());
    private @Nullable Writer used;
    private boolean inEscape;

    private ConsoleWriter(OutputStream raw, Charset codePage, boolean interactive) {
      inCodePage = new OutputStreamWriter(raw, codePage);
      encoder = codePage.newEncoder();
      this.interactive = interactive;
    }

    static OutputStream asStream(OutputStream raw, Charset codePage, boolean interactive) {
      return new WriterOutputStream(new ConsoleWriter(raw, codePage, interactive), UTF_8);
    }

    @Override
    public void write(char[] text, int start, int length) throws IOException {
      Optional<Writer> console = interactive ? SharedTerminal.WRITER : Optional.empty();
      Writer out = console.orElse(inCodePage);
      used = out;
      for (int i = start; i < start + length; i++) {
        char c = glyphs.inFont(text[i]);
        if (console.isEmpty() && (inEscape || c == '\u001B')) {
          inEscape = !Character.isLetter(c);
        } else {
          out.write(
              console.isPresent() || encoder.canEncode(c) ? c : GlyphSet.ASCII.shown(text[i]));
        }
      }
    }

    @Override
    public void flush() throws IOException {
      if (used != null) {
        used.flush();
      }
    }

    @Override
    public void close() throws IOException {
      flush();
    }
  }
}
