package dev.parlor.app.store;

import dev.parlor.api.CharGrid;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/**
 * The file {@code parlor.log}: a time, a level and a message on each line. Past 1 MiB it becomes
 * {@code parlor.old.log}. Each entry is one append, so two copies of Parlor can share it.
 */
public final class Log {
  private static final long LIMIT = 1 << 20;

  private final Path file;

  Log(Path file) {
    this.file = file;
  }

  /** Returns the file. */
  public Path file() {
    return file;
  }

  /** Notes something ordinary. */
  public void info(String message) {
    append("INFO", message, "");
  }

  /** Notes something that went wrong. */
  public void warn(String message) {
    append("WARN", message, "");
  }

  /** Notes a failure, with its stack trace. */
  public void error(String message, Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    StringBuilder detail = new StringBuilder();
    trace.toString().lines().limit(80).forEach(line -> detail.append(indented(line)));
    append("ERROR", message, detail.toString());
  }

  private static String indented(String line) {
    return "    " + CharGrid.printable(line.strip()) + "\n";
  }

  private synchronized void append(String level, String message, String detail) {
    String entry = Instant.now() + " " + level + " " + CharGrid.printable(message) + "\n" + detail;
    try {
      if (!Files.exists(file)) {
        Files.createDirectories(file.resolveSibling(""));
      } else if (Files.size(file) > LIMIT) {
        Files.move(
            file, file.resolveSibling("parlor.old.log"), StandardCopyOption.REPLACE_EXISTING);
      }
      Files.write(
          file,
          entry.getBytes(StandardCharsets.UTF_8),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    } catch (IOException e) {
      // A failure to log cannot be logged. Saving a match warns the player of such a folder.
    }
  }
}
