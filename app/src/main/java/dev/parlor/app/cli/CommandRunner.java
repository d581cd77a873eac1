package dev.parlor.app.cli;

import dev.parlor.api.InputException;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.terminal.StandardStreams;
import dev.parlor.app.window.StartFailureDialog;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ParameterException;

/** Runs a command line, and turns whatever goes wrong into a message and an exit status. */
public final class CommandRunner {
  /** The status when {@code check} or {@code replay} finds a fault. */
  static final int FAULT = 1;

  /** The status for bad usage or input. */
  static final int BAD_INPUT = 2;

  /** The status when a game, or Parlor itself, fails. */
  static final int FAILURE = 3;

  private CommandRunner() {}

  /** Returns the exit status, or nothing if a window is open and the process should live on. */
  public static OptionalInt run(DataFolder data, String[] arguments) {
    CommandContext context =
        new CommandContext(data, StandardStreams.standard(), () -> Catalog.standard(data));
    String[] typed = ArgumentDecoder.inUtf8(arguments);
    if (!isDoubleClick(typed)) {
      return run(context, typed);
    }
    OptionalInt status = run(context, "open", "--", typed[0]);
    status.ifPresent(failed -> StartFailureDialog.show(context.streams().lastError()));
    return status;
  }

  /** A desktop passes the file that was double-clicked, and nothing else. */
  private static boolean isDoubleClick(String[] arguments) {
    return arguments.length == 1
        && ((arguments[0].contains(".") && new File(arguments[0]).isFile())
            || arguments[0].endsWith("." + Journal.EXTENSION));
  }

  /**
   * Prints why Parlor could not start, also in a window if it may have been started from a desktop,
   * and returns the exit status.
   */
  public static int failedToStart(Throwable failure, String[] arguments) {
    boolean refusal = failure instanceof InputException;
    // The texts may be what could not be read.
    String message =
        refusal ? String.valueOf(failure.getMessage()) : "Parlor could not start: " + failure;
    StandardStreams.standard().error(message);
    if (arguments.length == 0 || isDoubleClick(arguments)) {
      StartFailureDialog.show(message);
    }
    return refusal ? BAD_INPUT : FAILURE;
  }

  static OptionalInt run(CommandContext context, String... arguments) {
    StandardStreams streams = context.streams();
    CommandLine line =
        RootCommand.parser(context, arguments)
            .setExpandAtFiles(false)
            .setOut(streams.out())
            .setErr(streams.err())
            .setParameterExceptionHandler((e, typed) -> misuse(streams, e))
            .setExecutionExceptionHandler((e, command, parsed) -> failed(context, e));
    int status;
    try {
      status = line.execute(arguments);
    } catch (LinkageError | StackOverflowError | AssertionError | OutOfMemoryError e) {
      status = failed(context, e);
    }
    Optional<IOException> unwritten = streams.flushOutput();
    if (unwritten.isPresent()) {
      streams.error(CommandContext.TEXTS.get("failed.output", DataFolder.cause(unwritten.get())));
      status = status == 0 ? BAD_INPUT : status;
    }
    return status == 0 && context.hasWindow() ? OptionalInt.empty() : OptionalInt.of(status);
  }

  private static int misuse(StandardStreams streams, ParameterException e) {
    String command = e.getCommandLine().getCommandSpec().qualifiedName();
    streams.error(String.valueOf(e.getMessage()));
    streams.error(CommandContext.TEXTS.get("usage.more", command));
    return BAD_INPUT;
  }

  private static int failed(CommandContext context, Throwable thrown) {
    Throwable failure =
        thrown instanceof ExecutionException && thrown.getCause() != null
            ? thrown.getCause()
            : thrown;
    if (failure instanceof InputException) {
      context.streams().error(String.valueOf(failure.getMessage()));
      return BAD_INPUT;
    }
    if (failure instanceof IOException || failure instanceof UncheckedIOException) {
      context.streams().error(CommandContext.TEXTS.get("failed.io", failure.toString()));
      return BAD_INPUT;
    }
    context.data().log().error("A command failed", failure);
    context
        .streams()
        .error(CommandContext.TEXTS.get("failed", failure, context.data().log().file()));
    return FAILURE;
  }
}
