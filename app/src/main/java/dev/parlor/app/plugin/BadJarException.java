package dev.parlor.app.plugin;

import dev.parlor.api.InputException;
import java.nio.file.Path;

/** A file cannot be used as a game's jar. The message gives its name, the cause and the cure. */
public final class BadJarException extends InputException {
  private static final long serialVersionUID = 1;

  private final transient PluginProblem problem;

  BadJarException(Path file, PluginProblem problem) {
    super(SafeLabel.fileName(file) + ": " + problem);
    this.problem = problem;
  }

  public PluginProblem problem() {
    return problem;
  }
}
