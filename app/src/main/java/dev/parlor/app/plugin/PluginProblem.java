package dev.parlor.app.plugin;

import dev.parlor.api.Texts;
import java.lang.reflect.InvocationTargetException;
import java.util.ServiceConfigurationError;

/**
 * Why a jar, or a game in it, is not on offer.
 *
 * @param cause a sentence on what is wrong
 * @param cure a sentence on what the player can do
 */
public record PluginProblem(String cause, String cure) {
  static final Texts TEXTS = Texts.of(PluginProblem.class);

  static PluginProblem of(String kind, Object... details) {
    return new PluginProblem(
        SafeLabel.message(TEXTS.get(kind + ".cause", details)), TEXTS.get(kind + ".cure", details));
  }

  /** Explains what was thrown while a game was found, made or asked for its description. */
  static PluginProblem thrown(Throwable failure) {
    Throwable root = failure;
    for (int depth = 0; depth < 10 && isWrapper(root) && root.getCause() != null; depth++) {
      root = root.getCause();
    }
    String detail = String.valueOf(root.getMessage());
    if (root instanceof UnsupportedClassVersionError) {
      return of("java", Runtime.version().feature());
    }
    if (root instanceof NoClassDefFoundError || root instanceof ClassNotFoundException) {
      return of("class", detail.replace('/', '.'));
    }
    if (root instanceof NoSuchMethodException) {
      return of("constructor", detail.replace(".<init>()", ""));
    }
    if (root instanceof ServiceConfigurationError) {
      return of("provider", detail.substring(detail.indexOf(':') + 1).strip());
    }
    if (root instanceof IncompatibleClassChangeError) {
      return of("linkage", detail);
    }
    return root instanceof LinkageError ? of("damaged", detail) : of("threw", root);
  }

  private static boolean isWrapper(Throwable failure) {
    return failure instanceof ServiceConfigurationError
        || failure instanceof ExceptionInInitializerError
        || failure instanceof InvocationTargetException;
  }

  @Override
  public String toString() {
    return cause + " " + cure;
  }
}
