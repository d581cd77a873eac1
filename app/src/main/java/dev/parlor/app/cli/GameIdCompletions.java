package dev.parlor.app.cli;

import dev.parlor.app.plugin.InstalledGame;
import java.util.Iterator;
import picocli.CommandLine;

/** Gives shell completion the ids of the installed games, which are loaded only if it asks. */
final class GameIdCompletions implements CommandLine.IFactory {
  private final CommandContext context;

  /** Names the games as an argument's candidates. */
  record Games(CommandContext context) implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return context.catalog().games().stream().map(InstalledGame::id).iterator();
    }
  }

  GameIdCompletions(CommandContext context) {
    this.context = context;
  }

  @Override
  public <K> K create(Class<K> type) throws Exception {
    return type == Games.class
        ? type.cast(new Games(context))
        : CommandLine.defaultFactory().create(type);
  }
}
