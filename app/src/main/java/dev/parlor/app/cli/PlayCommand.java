package dev.parlor.app.cli;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.NoDealException;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.terminal.NoDealMessage;
import dev.parlor.app.terminal.StandardStreams;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor play}. */
@Command(name = "play")
final class PlayCommand implements Callable<Integer> {
  private final CommandContext context;

  @Parameters(paramLabel = "GAME", completionCandidates = GameIdCompletions.Games.class)
  private String game = "";

  @Mixin private final SetupOptions setup = new SetupOptions();

  @Option(names = "--resume")
  private boolean resume;

  @Option(names = "--json")
  private boolean json;

  PlayCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    try {
      play(context.catalog().require(game).game());
    } catch (NoDealException e) {
      throw NoDealMessage.explained(e);
    }
    return 0;
  }

  private <S> void play(CardGame<S> rules) throws IOException {
    GameInfo info = rules.info();
    MatchSetup<S> wanted = setup.setup(rules);
    StandardStreams streams = context.streams();
    boolean person = streams.isTerminal() && !json;
    try (Seat<S> seat = new Seat<>(context, rules, setup.rules.preferences(info), person)) {
      LinePlay<S> console = new LinePlay<>(seat, streams);
      if (person && !resume && !setup.describesMatch(info)) {
        console.runFromMenu(wanted);
        return;
      }
      if (!resume || !seat.resume()) {
        seat.start(wanted);
      }
      if (json) {
        new JsonPlay<>(seat, streams).run();
      } else {
        console.run();
      }
    }
  }
}
