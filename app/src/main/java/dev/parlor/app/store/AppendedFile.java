package dev.parlor.app.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Adds text to files so that a failed write leaves no part behind, and forces them to disk. */
public final class AppendedFile {
  private AppendedFile() {}

  /**
   * Appends whole lines to a file that the caller has locked, and makes the file if need be. A torn
   * last line is first ended, so that it spoils no other.
   */
  public static void append(Path file, String lines) throws IOException {
    if (!Files.exists(file)) {
      Files.createDirectories(file.resolveSibling(""));
    }
    HeldFiles.change(file, () -> appendOnce(file, lines));
  }

  private static void appendOnce(Path file, String lines) throws IOException {
    // Unlike a channel, this is not closed when its thread is interrupted.
    try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
      long length = out.length();
      out.seek(Math.max(0, length - 1));
      boolean torn = length > 0 && out.read() != '\n';
      try {
        out.write(((torn ? "\n" : "") + lines).getBytes(StandardCharsets.UTF_8));
      } catch (IOException e) {
        out.setLength(length);
        throw e;
      }
    }
  }

  /** Forces a file and its name to disk. It is slow. */
  public static void force(Path file) throws IOException {
    try (FileChannel out =
        HeldFiles.query(file, () -> FileChannel.open(file, StandardOpenOption.WRITE))) {
      out.force(false);
    }
    try (FileChannel names = FileChannel.open(file.resolveSibling(""), StandardOpenOption.READ)) {
      names.force(true);
    } catch (IOException e) {
      // Windows cannot open a folder, and keeps a file's name with its content.
    }
  }
}
