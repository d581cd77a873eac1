package dev.parlor.app.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.Source;
import dev.parlor.app.store.DataFolder;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * The private copy of a jar. It is held in memory, so the original can be replaced or deleted on
 * any system, a read-only data folder does no harm, and a killed Parlor leaves nothing behind.
 * Making it runs none of the jar's code.
 */
final class JarContents {
  static final String SERVICES = "META-INF/services/dev.parlor.api.CardGame";
  static final String API_VERSION = "1.1";
  static final int MEBIBYTES = 256;
  static final int LIMIT = MEBIBYTES << 20;

  private final Path file;
  private final Map<String, byte[]> entries = new HashMap<>();
  private Attributes manifest = new Attributes();
  private long size;
  private long checksum;

  private JarContents(Path file) {
    this.file = file;
  }

  /**
   * Copies a jar, or an author's folders of classes, among which may be jars.
   *
   * @throws BadJarException if it cannot be read
   */
  static JarContents read(PluginSource source) {
    JarContents contents = new JarContents(source.path());
    try {
      if (source.classFolders().isEmpty()) {
        contents.readZip(source.path());
      }
      for (Path folder : source.classFolders()) {
        if (Files.isRegularFile(folder)) {
          contents.readZip(folder);
        } else {
          contents.readFolder(folder);
        }
      }
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      boolean empty = source.path().toFile().length() == 0;
      throw contents.bad(empty ? "empty" : "zip", String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw contents.bad("unreadable", DataFolder.cause(e));
    } catch (OutOfMemoryError e) {
      contents.entries.clear();
      throw contents.bad("memory");
    }
    contents.readDescriptors();
    return contents;
  }

  private BadJarException bad(String kind, Object... details) {
    return new BadJarException(file, PluginProblem.of(kind, details));
  }

  private void readZip(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      List<? extends ZipEntry> listed = Collections.list(zip.entries());
      for (ZipEntry entry : listed) {
        reserve(entry.getSize());
      }
      for (ZipEntry entry : listed) {
        if (!entry.isDirectory()) {
          try (InputStream in = zip.getInputStream(entry)) {
            if (add(entry.getName(), in.readNBytes((int) entry.getSize())) != entry.getCrc()) {
              throw new ZipException("wrong checksum of " + entry.getName());
            }
          }
        }
      }
    }
  }

  private void readFolder(Path folder) throws IOException {
    for (Path each : PluginSource.filesUnder(folder)) {
      reserve(Files.size(each));
      add(
          folder.relativize(each).toString().replace(File.separator, "/"),
          Files.readAllBytes(each));
    }
  }

  private void reserve(long bytes) {
    size += bytes;
    if (bytes < 0 || bytes > LIMIT || size > LIMIT) {
      throw bad("large", MEBIBYTES);
    }
  }

  private long add(String name, byte[] content) {
    CRC32 crc = new CRC32();
    crc.update(content);
    checksum += crc.getValue() * (name.hashCode() | 1L);
    entries.put(name, content);
    return crc.getValue();
  }

  /**
   * Authors write these two by hand, and the JDK fails on a byte order mark or a missing line end.
   */
  private void readDescriptors() {
    byte[] services = entries.get(SERVICES);
    if (services != null) {
      entries.put(SERVICES, plain(services));
    }
    byte[] written = entries.get(JarFile.MANIFEST_NAME);
    if (written != null) {
      try {
        manifest = new Manifest(new ByteArrayInputStream(plain(written))).getMainAttributes();
      } catch (IOException | IllegalArgumentException e) {
        throw bad("manifest", String.valueOf(e.getMessage()));
      }
    }
  }

  private static byte[] plain(byte[] text) {
    return (Source.of("", text).text().strip() + "\n").getBytes(UTF_8);
  }

  /**
   * Checks what can be known of the games without running them.
   *
   * @throws BadJarException if the jar names none, or needs a newer API
   */
  void requireGames() {
    String needed = attribute("CardGame-Api", "1.0");
    if (Versions.compare(needed, API_VERSION) > 0) {
      throw bad("api", needed, API_VERSION);
    }
    if (!entries.containsKey(SERVICES)) {
      throw bad("services", SERVICES);
    }
  }

  /** Returns an entry, or in a multi-release jar its newest form that this Java can use. */
  byte @Nullable [] entry(String name) {
    if (Boolean.parseBoolean(manifest.getValue(Attributes.Name.MULTI_RELEASE))) {
      for (int release = Runtime.version().feature(); release >= 9; release--) {
        byte[] newer = entries.get("META-INF/versions/" + release + "/" + name);
        if (newer != null) {
          return newer;
        }
      }
    }
    return entries.get(name);
  }

  /** Returns whether the services entry has more than one line that names a game. */
  boolean isPack() {
    int games = 0;
    for (String line :
        new String(entries.getOrDefault(SERVICES, new byte[0]), UTF_8).split("\n", -1)) {
      games += line.isBlank() || line.strip().startsWith("#") ? 0 : 1;
    }
    return games > 1;
  }

  String title() {
    return attribute("Implementation-Title", SafeLabel.fileName(file));
  }

  String version() {
    return attribute("Implementation-Version", PluginJar.NO_VERSION);
  }

  String author() {
    return attribute("Implementation-Vendor", "");
  }

  private String attribute(String name, String absent) {
    String value = manifest.getValue(name);
    return value == null || value.isBlank() ? absent : SafeLabel.shortName(value);
  }

  /** Tells one build of a jar from another, under any file name. It is no defence against fraud. */
  String fingerprint() {
    return Long.toHexString(checksum) + "-" + Long.toHexString(size);
  }
}
