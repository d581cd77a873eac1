package dev.parlor.app.plugin;

import dev.parlor.app.store.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * A jar that might be installed, as seen without running any of its code.
 *
 * @param title from the manifest, or else the file's name; one printable line
 * @param author from the manifest; one printable line, which may be empty
 * @param sha256 of the whole file, in hexadecimal
 */
public record InstallCandidate(
    Path file, String title, String version, String author, String sha256) {

  /**
   * Reads a jar.
   *
   * @throws BadJarException if it is plain that the file holds no game that this Parlor can run
   */
  public static InstallCandidate inspect(Path file) {
    String sha256 = digest(read(file));
    JarContents contents = JarContents.read(PluginSource.at(file));
    contents.requireGames();
    return new InstallCandidate(
        file, contents.title(), contents.version(), contents.author(), sha256);
  }

  /** Returns the name that it has in a plugins folder. */
  public String installedName() {
    String name = SafeLabel.fileName(file).replaceFirst("^\\.+", "");
    return PluginSource.isJarName(name) ? name : name + ".jar";
  }

  /** Returns the very bytes that the player agreed to. */
  byte[] verifiedContent() {
    byte[] content = read(file);
    if (!digest(content).equals(sha256)) {
      throw new BadJarException(file, PluginProblem.of("changed"));
    }
    return content;
  }

  private static byte[] read(Path file) {
    try {
      if (!Files.isRegularFile(file)) {
        throw new BadJarException(file, PluginProblem.of("absent"));
      }
      if (Files.size(file) > JarContents.LIMIT) {
        throw new BadJarException(file, PluginProblem.of("large", JarContents.MEBIBYTES));
      }
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new BadJarException(file, PluginProblem.of("unreadable", DataFolder.cause(e)));
    }
  }

  private static String digest(byte[] content) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }
}
