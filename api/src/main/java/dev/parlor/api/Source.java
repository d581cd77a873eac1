package dev.parlor.api;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A file or a typed text that a person brings. Immutable. A file may hold up to 64 MiB.
 *
 * @since 1.0
 */
public final class Source {
  private static final int MEBIBYTES = 64;
  private static final int LIMIT = MEBIBYTES << 20;

  private static final int HEAD_BYTES = 64 << 10;
  private static final int SNIFFED_BYTES = 4096;

  private final String name;
  private final byte[] bytes;
  private final Progress progress;

  /** Every installed format may ask for the text. A race only decodes it twice. */
  private volatile @Nullable String text;

  private Source(String name, byte[] bytes) {
    this(name, bytes, Progress.NONE);
  }

  private Source(String name, byte[] bytes, Progress progress) {
    this.name = name;
    this.bytes = bytes;
    this.progress = progress;
  }

  /** Returns typed or pasted text, which has no name. */
  public static Source of(String text) {
    return new Source("", text.getBytes(UTF_8));
  }

  /** Returns the content of a file with the given name. */
  public static Source of(String name, byte[] content) {
    return new Source(name, content.clone());
  }

  /**
   * Reads a command's argument: the file that is named after an {@code @}, or else the text itself.
   *
   * @throws InputException if the file cannot be read
   */
  public static Source ofArgument(String argument) {
    return argument.startsWith("@") ? read(argument.substring(1)) : of(argument);
  }

  /** Reads the file at a typed path, as {@link #read(Path)} does. */
  public static Source read(String path) {
    try {
      return read(Path.of(path));
    } catch (InvalidPathException e) {
      throw new InputException(Texts.API.get("file.unreadable", path, e.getReason()), e);
    }
  }

  /**
   * Reads a file.
   *
   * @throws InputException that names the file, if it is missing, unreadable or too large
   */
  public static Source read(Path file) {
    if (Files.isDirectory(file)) {
      throw new InputException(Texts.API.get("file.folder", file));
    }
    try (InputStream in = Files.newInputStream(file)) {
      long size = Files.size(file);
      if (size <= LIMIT) {
        byte[] content = readAll(in, (int) size);
        if (content.length <= LIMIT) {
          return new Source(String.valueOf(file.getFileName()), content);
        }
      }
      throw new InputException(Texts.API.get("file.large", file, MEBIBYTES));
    } catch (NoSuchFileException e) {
      throw new InputException(Texts.API.get("file.missing", file), e);
    } catch (AccessDeniedException e) {
      throw new InputException(Texts.API.get("file.denied", file), e);
    } catch (IOException e) {
      throw new InputException(Texts.API.get("file.unreadable", file, e.toString()), e);
    }
  }

  /** Reads into one array. A pipe has no size and a file may grow, so the rest has a bound too. */
  private static byte[] readAll(InputStream in, int size) throws IOException {
    byte[] content = new byte[size];
    int filled = 0;
    // In small pieces, as the JDK copies each read through a native buffer of its size.
    for (int read = 1; read > 0; filled += read) {
      read = in.readNBytes(content, filled, Math.min(HEAD_BYTES, size - filled));
    }
    byte[] rest = in.readNBytes(LIMIT + 1 - filled);
    if (filled + rest.length != size) {
      content = Arrays.copyOf(content, filled + rest.length);
    }
    System.arraycopy(rest, 0, content, filled, rest.length);
    return content;
  }

  /**
   * Returns the same content, whose reading stops when the player cancels the work.
   *
   * @since 1.1
   */
  public Source withProgress(Progress work) {
    return new Source(name, bytes, work);
  }

  /**
   * Returns the progress that a {@link Format} checks during long work. Decoding checks it too.
   *
   * @since 1.1
   */
  public Progress progress() {
    return progress;
  }

  /**
   * Returns the number of bytes.
   *
   * @since 1.1
   */
  public int size() {
    return bytes.length;
  }

  /**
   * Returns whether the name has one of some endings, given in lower case and with no dot.
   *
   * @since 1.1
   */
  public boolean hasEnding(List<String> endings) {
    String lower = name.toLowerCase(Locale.ROOT);
    return endings.stream().anyMatch(ending -> lower.endsWith("." + ending));
  }

  /**
   * Returns whether the content starts like a picture, an archive or another file that is no text:
   * more than one in fifty of its first characters are control codes.
   *
   * @since 1.1
   */
  public boolean isBinary() {
    String start = new String(bytes, 0, Math.min(bytes.length, SNIFFED_BYTES), charset());
    long codes = start.chars().filter(c -> c < '\t' || (c > '\r' && c < 0x1A)).count();
    return codes * 50 > start.length();
  }

  /** Returns the file's name without its folder, or an empty text for typed input. */
  public String name() {
    return name;
  }

  /** Returns a copy of the content. */
  public byte[] bytes() {
    return bytes.clone();
  }

  /**
   * Returns the content as text, however it was saved. UTF-16 is recognised, and anything else is
   * read as UTF-8, with U+FFFD for bad bytes. Byte order marks are dropped, every line end becomes
   * {@code \n}, and a no-break space becomes a space.
   */
  public String text() {
    progress.checkCancelled();
    String decoded = text;
    if (decoded == null) {
      decoded = decode(bytes.length);
      text = decoded;
    }
    return decoded;
  }

  /**
   * Returns the first 64 KiB as {@link #text} would. A format looks for its signature here, so that
   * it need not decode a large file of another kind.
   *
   * @since 1.1
   */
  public String head() {
    return bytes.length <= HEAD_BYTES ? text() : decode(HEAD_BYTES);
  }

  /**
   * Returns the lines of the {@link #text}, each decoded only when it is asked for. The iterator
   * throws an {@link InputException} at a line of more than four million characters.
   *
   * @since 1.1
   */
  public Iterator<String> lines() {
    return new TextLines(
        new InputStreamReader(new ByteArrayInputStream(bytes), charset()), progress);
  }

  private String decode(int length) {
    return new String(bytes, 0, length, charset())
        .replace("\uFEFF", "")
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace('\u00A0', ' ');
  }

  private Charset charset() {
    if (bytes.length < 2) {
      return UTF_8;
    }
    int first = bytes[0] & 0xFF;
    int second = bytes[1] & 0xFF;
    boolean four = bytes.length >= 4;
    if ((first == 0xFF && second == 0xFE) || (four && first != 0 && second == 0 && bytes[3] == 0)) {
      return UTF_16LE;
    }
    if ((first == 0xFE && second == 0xFF) || (four && first == 0 && second != 0 && bytes[2] == 0)) {
      return UTF_16BE;
    }
    return UTF_8;
  }
}
