package dev.parlor.app.cli;

import dev.parlor.api.CardGame;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Progress;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.terminal.NoDealMessage;
import dev.parlor.app.terminal.ProgressLine;
import dev.parlor.app.terminal.StandardStreams;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor deal}. Each further deal is that of the next seed. */
@Command(name = "deal")
final class DealCommand implements Runnable {
  private static final int CHECK_EVERY = 64;

  private final CommandContext context;

  @Parameters(paramLabel = "GAME", completionCandidates = GameIdCompletions.Games.class)
  private String game = "";

  @Mixin private final SetupOptions setup = new SetupOptions();

  @Option(names = "--count", paramLabel = "N")
  private int count = 1;

  @Option(names = "--after", paramLabel = "MOVE")
  private @Nullable String after;

  DealCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (count < 1) {
      throw new InputException(CommandContext.TEXTS.get("number.low", "--count", count));
    }
    try (ProgressLine progress = context.streams().progress()) {
      print(context.catalog().require(game).game(), progress);
    } catch (NoDealException e) {
      throw NoDealMessage.explained(e);
    }
  }

  private <S> void print(CardGame<S> rules, ProgressLine progress) {
    MatchSetup<S> first = setup.setup(rules);
    StandardStreams streams = context.streams();
    for (int i = 0; i < count; i++) {
      MatchSetup<S> next = i == 0 ? first : first.withSeed(first.seed() + i);
      String deal =
          next.firstDeal(Optional.ofNullable(after), count == 1 ? progress : Progress.NONE);
      if (streams.isTerminal()) {
        progress.wipe();
      }
      streams.println(deal);
      // Checking flushes, and ends the run once a pipe's reader has gone.
      if ((streams.isTerminal() || i % CHECK_EVERY == 0) && streams.out().checkError()) {
        return;
      }
      progress.report((i + 1.0) / count);
    }
  }
}
