package dev.parlor.app.cli;

import dev.parlor.api.CharGrid;
import dev.parlor.app.plugin.InstalledGame;
import picocli.CommandLine.Command;

/** {@code parlor list}. */
@Command(name = "list")
final class ListCommand implements Runnable {
  private final Context context;

  ListCommand(Context context) {
    this.context = context;
  }

  @Override
  public void run() {
    for (InstalledGame game : context.catalog().games()) {
      String jar = CharGrid.printable(game.jar().toString());
      context.streams().out().print(String.join("\t", game.id(), game.name(), game.version(), jar));
      context.streams().out().print('\n');
    }
    context.catalog().problems().forEach(context.streams()::complain);
  }
}
