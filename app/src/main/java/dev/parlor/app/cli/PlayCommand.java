package dev.parlor.app.cli;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.play.MatchStarter;
import dev.parlor.app.play.StartRequest;
import dev.parlor.app.terminal.JsonPlay;
import dev.parlor.app.terminal.LinePlay;
import dev.parlor.app.terminal.LineSession;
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

  @Option(names = "--guest")
  private boolean guest;

  PlayCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException {
    if (guest && resume) {
      throw new InputException(CommandContext.TEXTS.get("guest.resume"));
    }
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
    MatchStarter starter = context.starter(info, person, setup.rules.preferences(info));
    try (LineSession<S> session =
        new LineSession<>(guest ? starter.forGuest() : starter, rules, streams, person)) {
      if (person && !resume && !setup.describesMatch(info)) {
        new LinePlay<>(session).runFromMenu(wanted);
        return;
      }
      StartRequest<S> fresh = StartRequest.of(wanted);
      if (!session.start(resume ? fresh.unlessOneIsOpen() : fresh)) {
        streams.println(CommandContext.TEXTS.get("play.declined", info.id()));
      } else if (json) {
        new JsonPlay<>(session).run();
      } else {
        new LinePlay<>(session).run();
      }
    }
  }
}
