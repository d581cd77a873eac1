package dev.parlor.app.cli;

import dev.parlor.api.InputException;
import dev.parlor.app.match.Clocks;
import dev.parlor.app.stats.Mark;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.RuleSet;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code parlor history}: the latest matches, with the ids that {@code replay} takes. */
@Command(name = "history")
final class HistoryCommand implements Runnable {
  private final Context context;

  @Option(names = "--count", paramLabel = "N")
  private int count = 20;

  HistoryCommand(Context context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (count < 1) {
      throw new InputException(Context.TEXTS.get("number.low", "--count", count));
    }
    List<Result> results = context.matches().results().all();
    List<List<String>> rows = new ArrayList<>();
    for (Result result : results.subList(Math.max(0, results.size() - count), results.size())) {
      rows.add(
          List.of(
              result.matchId(),
              result.gameId(),
              RuleSet.of(context.info(result.gameId()), result).label(),
              result.outcome().label(),
              Clocks.seconds(result.time()),
              String.valueOf(result.moves()),
              String.join(", ", result.marks().stream().map(Mark::label).toList())));
    }
    Columns.print(context.streams(), Context.TEXTS.get("history.columns"), rows);
  }
}
