package dev.parlor.app.plugin;

import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Everywhere that games are looked for.
 *
 * @param shell the folder of the shell's jar
 * @param players the plugins folder in the data folder
 * @param classes an author's folders, which together stand for one jar
 * @param classPath whether games on Parlor's own class path count
 */
record PluginFolders(Path shell, Path players, List<Path> classes, boolean classPath) {

  /** Returns the folder of the jar that this code runs from, wherever Parlor was started. */
  static Path shellFolder() {
    try {
      URL jar = PluginFolders.class.getProtectionDomain().getCodeSource().getLocation();
      return Path.of(jar.toURI()).resolveSibling("");
    } catch (URISyntaxException e) {
      throw new IllegalStateException("Parlor cannot tell where it is installed", e);
    }
  }

  /** Reads a list of folders in the form of a class path. */
  static List<Path> folders(String list) {
    List<Path> folders = new ArrayList<>();
    for (String folder : list.split(File.pathSeparator)) {
      if (!folder.isBlank()) {
        folders.add(Path.of(folder).toAbsolutePath().normalize());
      }
    }
    return folders;
  }

  /** Lists what is there now. */
  List<PluginSource> listSources() {
    List<PluginSource> found = new ArrayList<>();
    Path shipped = shell.resolve("plugins");
    if (!shipped.equals(players)) {
      found.addAll(PluginSource.jarsIn(shipped, PluginSource.SourceKind.SHIPPED));
    }
    found.addAll(PluginSource.jarsIn(players, PluginSource.SourceKind.PLAYERS));
    if (classPath) {
      found.add(
          new PluginSource(
              PluginSource.SourceKind.CLASS_PATH, Path.of("class path"), List.of(), ""));
    }
    if (!classes.isEmpty()) {
      found.add(PluginSource.classes(classes));
    }
    return found;
  }

  /** Returns whether Parlor was started with games on its class path, as from an IDE. */
  static boolean hasGamesOnClassPath() {
    String path = System.getProperty("java.class.path", "");
    boolean alone = !path.contains(File.pathSeparator) && Files.isRegularFile(Path.of(path));
    return !alone && PluginFolders.class.getClassLoader().getResource(JarContents.SERVICES) != null;
  }
}
