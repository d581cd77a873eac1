package dev.parlor.api;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * A file or a typed text that a person brings. Immutable. A file may hold up to 64 MiB.
 *
 * @since 1.0
 */
public final class Source {
  private static final int MEBIBYTES = 64;
  private static final int LIMIT = MEBIBYTES << 20;

  private final String name;
  private final byte[] bytes;

  private Source(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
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
      if (Files.size(file) <= LIMIT) {
        // A pipe has no size, so the read has a bound of its own.
        byte[] content = in.readNBytes(LIMIT + 1);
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
    return new String(bytes, charset())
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
