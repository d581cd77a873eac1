package dev.parlor.app;

import dev.parlor.api.InputException;
import dev.parlor.app.cli.Commands;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.ui.Desktop;
import dev.parlor.app.ui.Request;

/** The shell's entry point. */
public final class Parlor {
  private Parlor() {}

  /** Opens the window, or runs the command that the arguments name. */
  public static void main(String[] arguments) {
    DataFolder data = DataFolder.usual();
    Runtime.getRuntime().addShutdownHook(new Thread(data.chores()::flush, "parlor-exit"));
    if (arguments.length > 0) {
      Commands.run(data, arguments).ifPresent(System::exit);
      return;
    }
    // Loading the argument parser would add a fifth to the time until the window shows.
    try {
      Desktop.start(data, Request.lobby());
    } catch (InputException noDisplay) {
      System.exit(Commands.refuse(noDisplay));
    }
  }
}
