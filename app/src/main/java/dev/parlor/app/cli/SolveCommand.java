package dev.parlor.app.cli;

import dev.parlor.api.CardGame;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Source;
import dev.parlor.app.match.MatchSetup;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlor solve}: reads the deals, and hands them to a {@link SolverPool}. */
@Command(name = "solve")
final class SolveCommand implements Callable<Integer> {
  private static final int MOST_THREADS = 1024;

  private final CommandContext context;

  @Parameters(
      index = "0",
      paramLabel = "GAME",
      completionCandidates = GameIdCompletions.Games.class)
  private String game = "";

  @Parameters(index = "1", arity = "0..1", paramLabel = "FILE")
  private @Nullable String file;

  @Mixin private final RuleOptions rules = new RuleOptions();

  @Option(names = "--threads", paramLabel = "N")
  private int threads = Runtime.getRuntime().availableProcessors();

  SolveCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new InputException(CommandContext.TEXTS.get("threads.bad", MOST_THREADS, threads));
    }
    solve(context.catalog().require(game).game());
    return 0;
  }

  private <S> void solve(CardGame<S> rulesOf) throws IOException, InterruptedException {
    Options options = MatchSetup.random(rulesOf, rules.values(rulesOf.info())).options();
    DealList<S> deals =
        file == null || file.equals("-")
            ? new DealList<>(rulesOf, options, context.streams()::readLine)
            : DealList.ofFile(rulesOf, options, Source.read(file));
    SolverPool<S> pool = new SolverPool<>(rulesOf, threads, context.streams());
    try {
      Optional<MatchSetup<S>> deal = deals.next();
      while (deal.isPresent() && pool.add(deal.get())) {
        deal = deals.next();
      }
    } finally {
      pool.finish();
    }
  }
}
