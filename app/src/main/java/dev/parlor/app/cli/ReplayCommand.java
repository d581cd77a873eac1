package dev.parlor.app.cli;

import static dev.parlor.app.cli.CommandContext.TEXTS;

import dev.parlor.api.CardGame;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.app.journal.Header;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.match.MatchStore;
import dev.parlor.app.match.Replay;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.stats.Result;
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
    MatchStore matches = context.matches();
    if (Header.ID.matcher(file).matches()) {
      Result result =
          own(matches, file).orElseThrow(() -> new InputException(TEXTS.get("replay.noId", file)));
      return show(replay(matches.journal(result)), true);
    }
    Source source = Source.read(file);
    Optional<Replay<?>> recorded = Journal.isJournal(source) ? Optional.empty() : recorded(source);
    Replay<?> replay = recorded.isPresent() ? recorded.get() : replay(Journal.read(source));
    return show(replay, step && own(matches, replay.header().id()).isPresent());
  }

  private static Optional<Result> own(MatchStore matches, String id) {
    return matches.results().all().stream().filter(past -> past.matchId().equals(id)).findAny();
  }

  private Replay<?> replay(Journal journal) {
    String id = journal.header().gameId();
    InstalledGame game =
        context
            .catalog()
            .find(id)
            .orElseThrow(() -> new InputException(TEXTS.get("replay.noGame", file, id)));
    return Replay.of(game.game(), journal);
  }

  /** Returns the play in another program's file, if some game reads it. */
  private Optional<Replay<?>> recorded(Source source) {
    for (InstalledGame game : context.catalog().games()) {
      Optional<Replay<?>> replay = recorded(game.game(), source);
      if (replay.isPresent()) {
        return replay;
      }
    }
    return Optional.empty();
  }

  private static <S> Optional<Replay<?>> recorded(CardGame<S> game, Source source) {
    Optional<Imported> read = MatchSetup.readFormats(game, source);
    return read.flatMap(deal -> Replay.recordedIn(MatchSetup.given(game, Map.of(), deal)));
  }

  private <S> int show(Replay<S> replay, boolean own) throws IOException, InterruptedException {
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
      try (Seat<S> seat = new Seat<>(context, replay.game(), Map.of(), streams.isTerminal())) {
        seat.playOn(own ? replay : replay.asGuest(), playFrom.getAsInt());
        new LinePlay<>(seat, streams).run();
      }
    }
    return replay.damage().isPresent() ? CommandRunner.FAULT : 0;
  }
}
