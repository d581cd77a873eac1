package dev.parlor.app.plugin;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A jar in a plugins folder, as it stood at one moment.
 *
 * @param title from the manifest, or else the file's name; one printable line
 * @param author from the manifest, or else from its games; one printable line, which may be empty
 * @param games those of its games that are on offer
 * @param problems empty if all is well, or if the jar is disabled or still loading
 * @param notes what the player may like to know, though nothing is wrong
 * @param isFile false for an author's classes, which cannot be removed
 */
public record PluginJar(
    Path file,
    String title,
    String version,
    String author,
    State state,
    List<InstalledGame> games,
    List<PluginProblem> problems,
    List<String> notes,
    boolean isFile) {
  /** The version of a jar whose manifest gives none. */
  public static final String NO_VERSION = "0";

  /** What became of a jar. */
  public enum State {
    /** At least one of its games is on offer. */
    LOADED,
    /** Its code is slow to load, and is still running. */
    LOADING,
    /** The player has switched it off, and none of its code runs. */
    DISABLED,
    /** The ids of its games stand for games from other jars. */
    SUPERSEDED,
    /** It yields no game. */
    BROKEN,
    /** It stopped two starts in a row, and none of its code runs until it is retried. */
    SKIPPED
  }

  /** Returns the file's name, printable. */
  public String fileName() {
    return SafeLabel.fileName(file);
  }

  /** Returns a line for each problem, with the file's name, the cause and the cure. */
  public List<String> complaints() {
    List<String> lines = new ArrayList<>();
    for (PluginProblem problem : problems) {
      lines.add(fileName() + ": " + problem);
    }
    return lines;
  }
}
