package dev.parlor.app;

import dev.parlor.app.cli.CommandRunner;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.terminal.StandardStreams;
import dev.parlor.app.window.OpenRequest;
import dev.parlor.app.window.WindowLauncher;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.InvalidPathException;

/** The shell's entry point. */
public final class Parlor {
  private Parlor() {}

  /**
   * Opens the window, or the full-screen terminal where there is no display, or runs the command
   * that the arguments name.
   */
  public static void main(String[] arguments) {
    try {
      if (!Relaunch.ifJarPathIsAmbiguous(arguments)) {
        start(dataFolder(), arguments);
      }
    } catch (Exception | LinkageError | AWTError failure) {
      System.exit(CommandRunner.failedToStart(failure, arguments));
    }
  }

  private static DataFolder dataFolder() throws IOException, InterruptedException {
    try {
      return DataFolder.standard();
    } catch (InvalidPathException e) {
      Relaunch.inUtf8Locale().ifPresent(System::exit);
      throw DataFolder.badName(e);
    }
  }

  private static void start(DataFolder data, String[] arguments) {
    Runtime.getRuntime().addShutdownHook(new Thread(data.diskTasks()::flush, "parlor-exit"));
    if (arguments.length > 0) {
      CommandRunner.run(data, arguments).ifPresent(System::exit);
    } else if (StandardStreams.hasConsole() && GraphicsEnvironment.isHeadless()) {
      CommandRunner.run(data, new String[] {"terminal"}).ifPresent(System::exit);
    } else {
      // Loading the argument parser would add a fifth to the time until the window shows.
      WindowLauncher.start(data, OpenRequest.lobby());
    }
  }
}
