package dev.parlor.app;

import dev.parlor.app.cli.Commands;
import dev.parlor.app.store.DataFolder;

/** The shell's entry point. */
public final class Parlor {
  private Parlor() {}

  /** Opens the window, or runs the command that the arguments name. */
  public static void main(String[] arguments) {
    DataFolder data = DataFolder.usual();
    Runtime.getRuntime().addShutdownHook(new Thread(data.chores()::flush, "parlor-exit"));
    Commands.run(data, arguments).ifPresent(System::exit);
  }
}
