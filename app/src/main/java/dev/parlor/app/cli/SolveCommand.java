package dev.parlor.app.cli;

import dev.parlor.api.CardGame;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.app.match.MatchSetup;
import java.io.IOException;
import java.util.Iterator;
import java.util.Map;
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

  private interface LineSource {
    Optional<String> next() throws IOException;
  }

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
    Map<String, String> values =
        MatchSetup.random(rulesOf, rules.values(rulesOf.info())).options().values();
    LineSource lines =
        file == null || file.equals("-") ? context.streams()::readLine : lines(rulesOf, file);
    SolverPool<S> pool = new SolverPool<>(rulesOf, threads, context.streams());
    int number = 0;
    try {
      for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
        number++;
        if (!line.get().isBlank() && !pool.add(read(rulesOf, values, line.get(), number))) {
          break;
        }
      }
    } finally {
      pool.finish();
    }
  }

  private static <S> MatchSetup<S> read(
      CardGame<S> game, Map<String, String> values, String line, int number) {
    try {
      return MatchSetup.given(game, values, MatchSetup.readDeal(game, Source.of(line)));
    } catch (InputException e) {
      throw new InputException(
          CommandContext.TEXTS.get("line.bad", number, String.valueOf(e.getMessage())), e);
    }
  }

  /** A file holds a deal on each line, or else is one deal over several, as a board file is. */
  private <S> LineSource lines(CardGame<S> rulesOf, String path) {
    Source source = Source.read(path);
    String first = source.text().lines().filter(line -> !line.isBlank()).findFirst().orElse("");
    String text =
        isDeal(rulesOf, Source.of(first)) || !isDeal(rulesOf, source)
            ? source.text()
            : MatchSetup.readDeal(rulesOf, source).deal();
    Iterator<String> lines = text.lines().iterator();
    return () -> lines.hasNext() ? Optional.of(lines.next()) : Optional.empty();
  }

  private <S> boolean isDeal(CardGame<S> rulesOf, Source source) {
    try {
      MatchSetup.given(rulesOf, rules.values(rulesOf.info()), MatchSetup.readDeal(rulesOf, source));
      return true;
    } catch (InputException e) {
      return false;
    }
  }
}
