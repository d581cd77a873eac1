package dev.parlor.app.cli;

import static dev.parlor.app.cli.CommandContext.TEXTS;

import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.app.journal.Header;
import dev.parlor.app.match.Replay;
import dev.parlor.app.play.FileRecognizer;
import dev.parlor.app.play.MatchStarter;
import dev.parlor.app.play.StartRequest;
import dev.parlor.app.stats.Result;
import dev.parlor.app.terminal.LinePlay;
import dev.parlor.app.terminal.LineSession;
import dev.parlor.app.terminal.ReplayText;
import dev.parlor.app.terminal.StandardStreams;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor replay}. */
@Command(name = "replay")
final class ReplayCommand implements Callable<Integer> {
  private final CommandContext context;

  @Parameters(paramLabel = "FILE")
  private String file = "";

  @Option(names = "--boards")
  private boolean boards;

  @Option(names = "--timed")
  private boolean timed;

  @Option(names = "--step")
  private boolean step;

  ReplayCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    FileRecognizer recognizer = new FileRecognizer(context.services(), Optional.empty());
    if (!Header.ID.matcher(file).matches()) {
      return show(recognizer.readReplay(Source.read(file)), recognizer);
    }
    Result result =
        context.services().matches().results().all().stream()
            .filter(past -> past.matchId().equals(file))
            .findAny()
            .orElseThrow(() -> new InputException(TEXTS.get("replay.noId", file)));
    return show(recognizer.readReplay(result), recognizer);
  }

  private <S> int show(Replay<S> replay, FileRecognizer recognizer)
      throws IOException, InterruptedException {
    ReplayText<S> text = new ReplayText<>(replay, context.streams());
    OptionalInt playFrom = OptionalInt.empty();
    if (step) {
      playFrom = text.stepThrough();
    } else if (timed) {
      text.playTimed(0);
    } else {
      text.print(boards);
    }
    replay.damage().ifPresent(context.streams()::error);
    if (playFrom.isPresent()) {
      StandardStreams streams = context.streams();
      boolean person = streams.isTerminal();
      MatchStarter starter = context.starter(replay.game().info(), person, Map.of());
      try (LineSession<S> session = new LineSession<>(starter, replay.game(), streams, person)) {
        if (session.start(
            new StartRequest.PlayOn<>(recognizer.withOwner(replay), playFrom.getAsInt()))) {
          new LinePlay<>(session).run();
        }
      }
    }
    return replay.damage().isPresent() ? CommandRunner.FAULT : 0;
  }
}
