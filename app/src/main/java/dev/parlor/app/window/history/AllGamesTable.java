package dev.parlor.app.window.history;

import dev.parlor.api.Texts;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.ResultSummary;
import dev.parlor.app.stats.Statistics;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.widgets.TextTable;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTable;

/** A row of figures for each game that has been played, the most played first. */
final class AllGamesTable {
  private static final Texts TEXTS = ReplayPage.TEXTS;

  private final TextTable<GameRow> rows = new TextTable<>();
  private final JTable table;

  private record GameRow(String id, ResultSummary total) {}

  /** Makes the table, which passes on the id of a game whose row is opened. */
  AllGamesTable(PageHost window, Consumer<String> open) {
    rows.withWideColumn(TEXTS.get("column.game"), 200, row -> window.services().nameOf(row.id()));
    addCount("played", ResultSummary::played);
    addCount("won", ResultSummary::won);
    rows.withColumn(TEXTS.get("figure.rate"), "100%", row -> GameFigures.rate(row.total()));
    addCount("streak", ResultSummary::streak);
    addCount("best-streak", ResultSummary::bestStreak);
    rows.withColumn(TEXTS.get("column.total-time"), "000:00:00", row -> timePlayed(row.total()))
        .withColumn(
            TEXTS.get("column.last"),
            ResultRows.WHEN_SAMPLE,
            row -> row.total().latest().map(ResultRows::when).orElse(""));
    table = rows.table("statistics.all", TEXTS.get("history.all"));
    Runnable openRow = () -> rows.selected(table).map(GameRow::id).ifPresent(open);
    Widgets.onOwnKey(table, KeyEvent.VK_ENTER, openRow);
    Widgets.onOwnKey(table, KeyEvent.VK_ESCAPE, window::popPage);
    Widgets.onDoubleClick(table, openRow);
  }

  private void addCount(String key, ToIntFunction<ResultSummary> count) {
    rows.withColumn(
        TEXTS.get("figure." + key), "0000", row -> String.valueOf(count.applyAsInt(row.total())));
  }

  private static String timePlayed(ResultSummary total) {
    return TimeText.seconds(
        total.results().stream().map(Result::time).reduce(Duration.ZERO, Duration::plus));
  }

  JComponent component() {
    return new JScrollPane(table);
  }

  void show(Statistics statistics) {
    rows.show(
        statistics.gameIds().stream()
            .map(id -> new GameRow(id, statistics.total(id)))
            .sorted(Comparator.comparingInt(row -> -row.total().played()))
            .toList());
  }
}
