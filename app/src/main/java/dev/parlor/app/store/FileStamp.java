package dev.parlor.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Objects;

/**
 * What tells that a file has been changed, replaced or deleted, without reading it.
 *
 * @param identity the file itself, as opposed to its name
 */
public record FileStamp(Object identity, long size, FileTime modified) {
  /** The stamp of a file that is missing, or cannot be looked at. */
  public static final FileStamp ABSENT = new FileStamp("", -1, FileTime.fromMillis(0));

  /** Returns a file's stamp as it is now. */
  public static FileStamp of(Path file) {
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      // Windows gives no key for a file.
      Object identity = Objects.requireNonNullElse(facts.fileKey(), facts.creationTime());
      return new FileStamp(identity, facts.size(), facts.lastModifiedTime());
    } catch (IOException e) {
      return ABSENT;
    }
  }
}
