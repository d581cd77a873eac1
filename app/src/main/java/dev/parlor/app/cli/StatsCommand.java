package dev.parlor.app.cli;

import com.grack.nanojson.JsonAppendableWriter;
import com.grack.nanojson.JsonWriter;
import dev.parlor.api.CharGrid;
import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.ResultSummary;
import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.stats.Statistics;
import dev.parlor.app.terminal.JsonPlay;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code parlor stats}. */
@Command(name = "stats")
final class StatsCommand implements Runnable {
  private static final String CSV_HEADINGS =
      "game,rules,played,won,rate,streak,best_streak,best_time_ms,best_score,marked";

  private final CommandContext context;

  @Option(names = "--json")
  private boolean json;

  @Option(names = "--csv")
  private boolean csv;

  private record Row(String gameId, RuleSet rules, ResultSummary figures) {}

  StatsCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (json && csv) {
      throw new InputException(CommandContext.TEXTS.get("stats.both"));
    }
    Statistics statistics = context.services().statistics();
    List<Row> rows = new ArrayList<>();
    for (String id : statistics.gameIds()) {
      statistics.ruleSets(id).forEach((rules, figures) -> rows.add(new Row(id, rules, figures)));
    }
    if (json) {
      printJson(statistics);
    } else if (csv) {
      context.streams().println(CSV_HEADINGS);
      rows.forEach(row -> context.streams().println(csvLine(row)));
    } else {
      List<List<String>> cells = rows.stream().map(row -> cells(row, false)).toList();
      ColumnPrinter.print(context.streams(), CommandContext.TEXTS.get("stats.columns"), cells);
    }
  }

  private List<String> cells(Row row, boolean plainNumbers) {
    ResultSummary figures = row.figures();
    String name = context.info(row.gameId()).map(GameInfo::name).orElse(row.gameId());
    return List.of(
        plainNumbers ? row.gameId() : name,
        row.rules().label(),
        String.valueOf(figures.played()),
        String.valueOf(figures.won()),
        rate(figures).map(rate -> plainNumbers ? rate.toPlainString() : percent(rate)).orElse(""),
        String.valueOf(figures.streak()),
        String.valueOf(figures.bestStreak()),
        figures.bestTimes().stream()
            .findFirst()
            .map(Result::time)
            .map(time -> plainNumbers ? String.valueOf(time.toMillis()) : TimeText.millis(time))
            .orElse(""),
        figures.bestScores().stream()
            .findFirst()
            .map(best -> String.valueOf(best.score().orElseThrow()))
            .orElse(""),
        String.valueOf(figures.marked()));
  }

  private static Optional<BigDecimal> rate(ResultSummary figures) {
    return figures.rate().stream()
        .mapToObj(rate -> BigDecimal.valueOf(rate).setScale(4, RoundingMode.HALF_UP))
        .findAny();
  }

  private static String percent(BigDecimal rate) {
    return rate.movePointRight(2).setScale(0, RoundingMode.HALF_UP) + "%";
  }

  private String csvLine(Row row) {
    return cells(row, true).stream().map(StatsCommand::csvCell).collect(Collectors.joining(","));
  }

  /** Quotes a cell, with an apostrophe before text that a spreadsheet would run as a formula. */
  static String csvCell(String value) {
    String text = CharGrid.printable(value);
    if (text.matches("\\s*[=+@-].*") && !text.matches("-[0-9]+")) {
      text = "'" + text;
    }
    return text.matches(".*[\",;].*") ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }

  private void printJson(Statistics statistics) {
    Set<String> ids = new TreeSet<>(statistics.gameIds());
    context.catalog().games().forEach(game -> ids.add(game.id()));
    JsonAppendableWriter out = JsonWriter.on(context.streams().out()).object();
    for (String id : ids) {
      counts(out.object(id), statistics.total(id)).array("rule_sets");
      statistics.ruleSets(id).forEach((rules, figures) -> ruleSet(out, rules, figures));
      out.end().end();
    }
    out.end().done();
    context.streams().out().print('\n');
  }

  private static void ruleSet(JsonAppendableWriter out, RuleSet rules, ResultSummary figures) {
    out.object().value("label", rules.label()).object("options", rules.values());
    counts(out, figures).value("total_score", figures.balance());
    records(out, "best_times", figures.bestTimes());
    records(out, "best_scores", figures.bestScores());
    out.end();
  }

  private static JsonAppendableWriter counts(JsonAppendableWriter out, ResultSummary figures) {
    out.value("played", figures.played()).value("won", figures.won());
    rate(figures).ifPresentOrElse(rate -> out.value("rate", rate), () -> out.nul("rate"));
    out.value("streak", figures.streak()).value("best_streak", figures.bestStreak());
    return out.value("marked", figures.marked());
  }

  private static void records(JsonAppendableWriter out, String name, List<Result> best) {
    out.array(name);
    for (Result result : best) {
      out.object().value("match", result.matchId()).value("ended", result.ended().toString());
      out.value("ms", result.time().toMillis()).value("moves", result.moves());
      result.score().ifPresent(score -> out.value("score", score));
      out.object("facts", JsonPlay.facts(result.facts())).end();
    }
    out.end();
  }
}
