package dev.parlor.app.plugin;

import dev.parlor.api.InputException;
import java.nio.file.Path;

/** A file cannot be used as a game's jar. The message gives its name, the cause and the cure. */
public final class BadJarException extends InputException {
  private static final long serialVersionUID = 1;

  private final transient Problem problem;

  BadJarException(Path file, Problem problem) {
    super(Labels.fileName(file) + ": " + problem);
    this.problem = problem;
  }

  public Problem problem() {
    return problem;
  }
}
