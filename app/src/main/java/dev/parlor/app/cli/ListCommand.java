package dev.parlor.app.cli;

import dev.parlor.api.CharGrid;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.plugin.PluginJar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code parlor list}. */
@Command(name = "list")
final class ListCommand implements Runnable {
  private final CommandContext context;

  @Option(names = "--retry")
  private boolean retry;

  ListCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (retry) {
      retrySkipped(context.catalog());
    }
    for (InstalledGame game : context.catalog().games()) {
      String jar = CharGrid.printable(game.jar().toString());
      context.streams().out().print(String.join("\t", game.id(), game.name(), game.version(), jar));
      context.streams().out().print('\n');
    }
    context.catalog().problems().forEach(context.streams()::error);
  }

  private static void retrySkipped(Catalog catalog) {
    for (PluginJar jar : catalog.jars()) {
      if (jar.state() == PluginJar.State.SKIPPED) {
        catalog.retry(jar);
      }
    }
    catalog.load();
  }
}
