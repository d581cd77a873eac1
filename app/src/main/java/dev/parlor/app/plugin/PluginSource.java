package dev.parlor.app.plugin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A place that games come from, as it looked at one moment.
 *
 * @param classFolders the folders that stand in for a jar, or none
 * @param stamp changes when the content does
 */
record PluginSource(SourceKind kind, Path path, List<Path> classFolders, String stamp) {

  /** In rising order of precedence. */
  enum SourceKind {
    SHIPPED,
    PLAYERS,
    CLASS_PATH,
    CLASSES
  }

  /** Returns the jars in a folder by name, or none if it cannot be listed. */
  static List<PluginSource> jarsIn(Path folder, SourceKind kind) {
    List<Path> files = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
        for (Path file : listing) {
          files.add(file);
        }
      } catch (IOException | DirectoryIteratorException e) {
        return List.of();
      }
    }
    Collections.sort(files);
    List<PluginSource> jars = new ArrayList<>();
    for (Path file : files) {
      String stamp = isJarName(String.valueOf(file.getFileName())) ? stampOf(file) : "";
      if (!stamp.isEmpty()) {
        jars.add(new PluginSource(kind, file, List.of(), stamp));
      }
    }
    return jars;
  }

  /** macOS leaves a {@code ._} file of attributes beside each file on a foreign disk. */
  static boolean isJarName(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".jar") && !name.startsWith("._");
  }

  /** Returns a jar, or a folder of classes, that is in no plugins folder. */
  static PluginSource at(Path path) {
    return Files.isDirectory(path)
        ? classes(List.of(path))
        : new PluginSource(SourceKind.PLAYERS, path, List.of(), stampOf(path));
  }

  static PluginSource classes(List<Path> folders) {
    long stamp = 0;
    for (Path folder : folders) {
      try {
        for (Path file : filesUnder(folder)) {
          stamp += (file + stampOf(file)).hashCode();
        }
      } catch (IOException e) {
        // A build is clearing the folder. Reading it will say so, if that lasts.
        stamp++;
      }
    }
    return new PluginSource(SourceKind.CLASSES, folders.get(0), folders, Long.toString(stamp));
  }

  static List<Path> filesUnder(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).toList();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static String stampOf(Path file) {
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      return facts.isRegularFile()
          ? facts.size() + " " + facts.lastModifiedTime().toMillis() + " " + facts.fileKey()
          : "";
    } catch (IOException e) {
      return "";
    }
  }

  boolean isFile() {
    return kind == SourceKind.SHIPPED || kind == SourceKind.PLAYERS;
  }

  /**
   * Returns a key for this source that stays the same after an upgrade, or a move of Parlor's
   * folder.
   */
  String key() {
    return kind.name().toLowerCase(Locale.ROOT)
        + "-"
        + Integer.toHexString(String.valueOf(path.getFileName()).hashCode());
  }
}
