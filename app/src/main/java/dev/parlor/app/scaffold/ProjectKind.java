package dev.parlor.app.scaffold;

import dev.parlor.api.InputException;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a new project starts from. Its templates are in the folder that has its name. */
public enum ProjectKind {
  /** Rule words, on the patience kit. */
  PATIENCE("Game"),
  /** A game of piles, with rules in code. */
  TABLE("Rules"),
  /** A game with a state and a view of its own. */
  BOARD("Rules");

  private final String gameClass;

  ProjectKind(String gameClass) {
    this.gameClass = gameClass;
  }

  /**
   * Reads a kind as it is typed.
   *
   * @throws InputException that lists the kinds, if there is no such one
   */
  public static ProjectKind of(String typed) {
    for (ProjectKind kind : values()) {
      if (kind.word().equalsIgnoreCase(typed.strip())) {
        return kind;
      }
    }
    throw new InputException(Scaffold.TEXTS.get("kind.unknown", InputException.quote(typed)));
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the simple name of the class that has the rules. */
  public String gameClass() {
    return gameClass;
  }

  /** Returns each source file of the project, with the template that it is made from. */
  Map<String, String> sources() {
    Map<String, String> sources = new TreeMap<>();
    String test = gameClass + "Test.java";
    sources.put("src/test/java/example/" + test, word() + "/" + test);
    (this == BOARD ? Stream.of(gameClass, "BoardView") : Stream.of(gameClass))
        .map(name -> name + ".java")
        .forEach(file -> sources.put("src/main/java/example/" + file, word() + "/" + file));
    return sources;
  }
}
