package dev.parlor.app.cli;

import dev.parlor.api.InputException;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.stats.NoRecordReason;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.RuleSet;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code parlor history}: the latest matches, with the ids that {@code replay} takes. */
@Command(name = "history")
final class HistoryCommand implements Runnable {
  private final CommandContext context;

  @Option(names = "--count", paramLabel = "N")
  private int count = 20;

  HistoryCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (count < 1) {
      throw new InputException(CommandContext.TEXTS.get("number.low", "--count", count));
    }
    List<Result> results = context.services().matches().results().all();
    List<List<String>> rows = new ArrayList<>();
    for (Result result : results.subList(Math.max(0, results.size() - count), results.size())) {
      rows.add(
          List.of(
              result.matchId(),
              result.gameId(),
              RuleSet.of(context.info(result.gameId()), result).label(),
              result.outcome().label(),
              TimeText.seconds(result.time()),
              String.valueOf(result.moves()),
              String.join(", ", result.marks().stream().map(NoRecordReason::label).toList())));
    }
    ColumnPrinter.print(context.streams(), CommandContext.TEXTS.get("history.columns"), rows);
  }
}
