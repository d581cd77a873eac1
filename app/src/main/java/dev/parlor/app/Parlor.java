package dev.parlor.app;

import dev.parlor.api.InputException;
import dev.parlor.app.cli.CommandRunner;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.window.OpenRequest;
import dev.parlor.app.window.WindowLauncher;

/** The shell's entry point. */
public final class Parlor {
  private Parlor() {}

  /** Opens the window, or runs the command that the arguments name. */
  public static void main(String[] arguments) {
    DataFolder data = DataFolder.standard();
    Runtime.getRuntime().addShutdownHook(new Thread(data.diskTasks()::flush, "parlor-exit"));
    if (arguments.length > 0) {
      CommandRunner.run(data, arguments).ifPresent(System::exit);
      return;
    }
    // Loading the argument parser would add a fifth to the time until the window shows.
    try {
      WindowLauncher.start(data, OpenRequest.lobby());
    } catch (InputException noDisplay) {
      System.exit(CommandRunner.refuse(noDisplay));
    }
  }
}
