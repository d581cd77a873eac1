package dev.parlor.app.ui.plugins;

import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.ui.kit.Job;
import dev.parlor.app.ui.kit.Shell;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;

/** Runs work on jars off the event thread, and tells the player if it fails. */
final class Errands {
  static final Texts TEXTS = Texts.of(Errands.class);

  /** Work that reads or writes files. */
  interface Errand<T> {
    T run() throws IOException;
  }

  private Errands() {}

  /** Starts an errand. Its failure is said after the sentence {@code failed}. */
  static <T> void start(Shell shell, String failed, Errand<T> errand, Consumer<T> done) {
    Job.start(
        progress -> {
          try {
            return errand.run();
          } catch (IOException e) {
            throw new UncheckedIOException(DataFolder.cause(e), e);
          }
        },
        done,
        failure -> shell.say(failed + " " + cause(failure)));
  }

  private static String cause(Throwable failure) {
    boolean worded = failure instanceof InputException || failure instanceof UncheckedIOException;
    return worded ? String.valueOf(failure.getMessage()) : failure.toString();
  }
}
