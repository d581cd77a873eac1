package dev.parlor.app.window.history;

import dev.parlor.api.Texts;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.ResultSummary;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.widgets.TextTable;
import dev.parlor.app.window.widgets.ThemedBevel;
import dev.parlor.app.window.widgets.Widgets;
import java.time.ZoneId;
import java.util.List;
import java.util.OptionalDouble;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import net.miginfocom.swing.MigLayout;

/** The figures, the chart and the records of one game under one set of rules, or under all. */
final class GameFigures extends JPanel {
  static final String NONE = "–";
  private static final Texts TEXTS = ReplayPage.TEXTS;

  private final PageHost window;
  private final JPanel cells = new JPanel(new MigLayout("insets 0, gap 4", "[grow, fill]"));
  private final Chart chart = new Chart();
  private final TextTable<Result> times = new TextTable<>();
  private final TextTable<Result> scores = new TextTable<>();
  private final JTabbedPane records = Widgets.tabs("records", TEXTS.get("records"));

  GameFigures(PageHost window) {
    super(new MigLayout("insets 0, wrap, fill", "[grow, fill]"));
    this.window = window;
    times.withColumn(
        TEXTS.get("column.time"), "00:00.000", result -> TimeText.millis(result.time()));
    scores.withColumn(TEXTS.get("column.score"), "00000", ResultRows::score);
    addRecords("times", times);
    addRecords("scores", scores);
    add(cells);
    add(chart, "growy, pushy 100, h 100:160:");
    add(records, "growy, pushy 60, h 80:170:");
  }

  private void addRecords(String name, TextTable<Result> rows) {
    rows.withColumn(TEXTS.get("column.when"), ResultRows.WHEN_SAMPLE, ResultRows::when)
        .withColumn(TEXTS.get("column.moves"), "000", result -> String.valueOf(result.moves()))
        .withWideColumn(TEXTS.get("column.facts"), 480, ResultRows::facts);
    JTable table = rows.table("records." + name, TEXTS.get("records." + name));
    ResultRows.watchOnEnter(window, rows, table);
    records.addTab(TEXTS.get("records." + name), new JScrollPane(table));
  }

  /**
   * Shows a summary.
   *
   * @param oneRuleSet whether its matches can be compared, and so have records
   */
  void show(ResultSummary summary, boolean oneRuleSet, boolean hasBalance) {
    times.show(oneRuleSet ? summary.bestTimes() : List.of());
    scores.show(oneRuleSet ? summary.bestScores() : List.of());
    records.setSelectedIndex(times.getRowCount() == 0 && scores.getRowCount() > 0 ? 1 : 0);
    cells.removeAll();
    addCell("played", String.valueOf(summary.played()));
    addCell("won", String.valueOf(summary.won()));
    addCell("rate", rate(summary));
    addCell("streak", String.valueOf(summary.streak()));
    addCell("best-streak", String.valueOf(summary.bestStreak()));
    addCell("best-time", times.getRowCount() > 0 ? times.getValueAt(0, 0) : NONE);
    addCell("best-score", scores.getRowCount() > 0 ? scores.getValueAt(0, 0) : NONE);
    if (hasBalance) {
      addCell("balance", String.valueOf(summary.balance()));
    }
    cells.revalidate();
    cells.repaint();
    chart.setDays(summary.days(ZoneId.systemDefault()));
  }

  static String rate(ResultSummary summary) {
    OptionalDouble rate = summary.rate();
    return rate.isPresent() ? Math.round(100 * rate.getAsDouble()) + "%" : NONE;
  }

  private void addCell(String key, String value) {
    String label = TEXTS.get("figure." + key);
    JPanel cell = new JPanel(new MigLayout("insets 3 4 3 4, wrap, gapy 0, fillx", "[center]"));
    cell.setBorder(ThemedBevel.sunken(0, 0));
    cell.add(Widgets.styled(Widgets.label(label), "font: 88%"), "wmin 0");
    cell.add(
        Widgets.named(Widgets.heading(value, 135), "figure." + key, label + ": " + value),
        "wmin 0");
    cells.add(cell);
  }
}
