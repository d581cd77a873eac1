package dev.parlor.app.window.plugins;

import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.window.widgets.BackgroundJob;
import dev.parlor.app.window.widgets.DialogOwner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;

/** Runs work on jars off the event thread, and tells the player if it fails. */
final class PluginTasks {
  static final Texts TEXTS = Texts.of(PluginTasks.class);

  /** Work that reads or writes files. */
  interface FileTask<T> {
    T run() throws IOException;
  }

  private PluginTasks() {}

  /** Starts a task. If it fails, the cause is shown after the sentence {@code failed}. */
  static <T> void start(DialogOwner owner, String failed, FileTask<T> task, Consumer<T> done) {
    BackgroundJob.start(
        progress -> {
          try {
            return task.run();
          } catch (IOException e) {
            throw new UncheckedIOException(DataFolder.cause(e), e);
          }
        },
        done,
        failure -> owner.say(failed + " " + cause(failure)));
  }

  private static String cause(Throwable failure) {
    boolean worded = failure instanceof InputException || failure instanceof UncheckedIOException;
    return worded ? String.valueOf(failure.getMessage()) : failure.toString();
  }
}
