package dev.parlor.app.window.history;

import dev.parlor.api.Texts;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.ResultSummary;
import dev.parlor.app.stats.Statistics;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.widgets.BackgroundJob;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.TextTable;
import dev.parlor.app.window.widgets.ThemedBevel;
import dev.parlor.app.window.widgets.TitledPage;
import dev.parlor.app.window.widgets.Widgets;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import net.miginfocom.swing.MigLayout;

/** The figures, the chart and the records of one game under one set of rules. */
public final class StatisticsPage extends TitledPage {
  private static final Texts TEXTS = ReplayPage.TEXTS;
  private static final String NONE = "–";

  private final PageHost window;
  private final Optional<String> firstGame;
  private final JComboBox<Widgets.Choice<String>> games = new JComboBox<>();
  private final JComboBox<Widgets.Choice<ResultSummary>> ruleSets = new JComboBox<>();
  private final JPanel cells = new JPanel(new MigLayout("insets 0, gap 4", "[grow, fill]"));
  private final Chart chart = new Chart();
  private final TextTable<Result> times = new TextTable<>();
  private final TextTable<Result> scores = new TextTable<>();
  private final JTabbedPane records = new JTabbedPane();
  private final JLabel note = Widgets.label(TEXTS.get("loading"));
  private Ticket loading = Ticket.NONE;

  /** Makes the page, to open on a game or else on the one last played. */
  public StatisticsPage(PageHost window, Optional<String> gameId) {
    super(MenuCommand.STATISTICS.label(), window::popPage);
    this.window = window;
    firstGame = gameId;
    times.withColumn(
        TEXTS.get("column.time"), "00:00.000", result -> TimeText.millis(result.time()));
    scores.withColumn(TEXTS.get("column.score"), "00000", ResultRows::score);
    addRecords("times", times);
    addRecords("scores", scores);
    Widgets.styled(
        records,
        "selectedBackground: $Table.selectionBackground; focusColor: $Table.selectionBackground;"
            + " selectedForeground: $Table.selectionForeground");
    note.setName("statistics.note");

    JPanel choices = new JPanel(new MigLayout("insets 0"));
    choices.add(Widgets.label(TEXTS.get("column.game")));
    choices.add(Widgets.named(games, "statistics.game", TEXTS.get("column.game")), "w 180::320");
    choices.add(Widgets.label(TEXTS.get("column.rules")), "gapleft 14");
    choices.add(
        Widgets.named(ruleSets, "statistics.rules", TEXTS.get("column.rules")), "w 180::640");

    JPanel content = new JPanel(new MigLayout("insets 4 6 6 6, wrap, fill", "[grow, fill]"));
    content.add(choices);
    content.add(cells);
    content.add(chart, "growy, pushy 100, h 110:160:");
    content.add(
        Widgets.named(records, "records", TEXTS.get("records")), "growy, pushy 60, h 90:170:");
    content.add(note, "wmin 0");
    with(content);
  }

  private void addRecords(String name, TextTable<Result> rows) {
    rows.withColumn(TEXTS.get("column.when"), ResultRows.WHEN_SAMPLE, ResultRows::when)
        .withColumn(TEXTS.get("column.moves"), "000", result -> String.valueOf(result.moves()))
        .withWideColumn(TEXTS.get("column.facts"), 480, ResultRows::facts);
    JTable table = rows.table("records." + name, TEXTS.get("records." + name));
    ResultRows.watchOnEnter(window, rows, table);
    records.addTab(TEXTS.get("records." + name), new JScrollPane(table));
  }

  @Override
  public void opened() {
    loading =
        BackgroundJob.start(
            progress -> window.services().statistics(), this::fill, window::showError);
  }

  private void fill(Statistics statistics) {
    Set<String> ids = new TreeSet<>(statistics.gameIds());
    window.services().catalog().games().forEach(game -> ids.add(game.id()));
    ids.forEach(id -> games.addItem(new Widgets.Choice<>(id, window.services().nameOf(id))));
    if (ids.isEmpty()) {
      note.setText(TEXTS.get("nothing"));
      return;
    }
    firstGame
        .or(() -> ids.stream().max(Comparator.comparing(id -> lastPlayed(statistics.total(id)))))
        .ifPresent(id -> Widgets.choose(games, id));
    games.addActionListener(event -> showGame(statistics));
    ruleSets.addActionListener(event -> showFigures(statistics));
    showGame(statistics);
  }

  private static Instant lastPlayed(ResultSummary figures) {
    return figures.played() == 0
        ? Instant.MIN
        : figures.results().get(figures.played() - 1).ended();
  }

  private void showGame(Statistics statistics) {
    String id = Widgets.chosen(games);
    List<Widgets.Choice<ResultSummary>> sets = new ArrayList<>();
    statistics
        .ruleSets(id)
        .forEach((rules, figures) -> sets.add(new Widgets.Choice<>(figures, rules.label())));
    sets.sort(Comparator.comparing(set -> lastPlayed(set.value()), Comparator.reverseOrder()));
    if (sets.size() != 1) {
      sets.add(new Widgets.Choice<>(statistics.total(id), TEXTS.get("statistics.all")));
    }
    ruleSets.removeAllItems();
    sets.forEach(ruleSets::addItem);
  }

  private void showFigures(Statistics statistics) {
    if (ruleSets.getSelectedIndex() < 0) {
      return;
    }
    ResultSummary figures = Widgets.chosen(ruleSets);
    boolean comparable = statistics.ruleSets(Widgets.chosen(games)).containsValue(figures);
    times.show(comparable ? figures.bestTimes() : List.of());
    scores.show(comparable ? figures.bestScores() : List.of());
    records.setSelectedIndex(times.getRowCount() == 0 && scores.getRowCount() > 0 ? 1 : 0);
    OptionalDouble rate = figures.rate();
    cells.removeAll();
    addCell("played", String.valueOf(figures.played()));
    addCell("won", String.valueOf(figures.won()));
    addCell("rate", rate.isPresent() ? Math.round(100 * rate.getAsDouble()) + "%" : NONE);
    addCell("streak", String.valueOf(figures.streak()));
    addCell("best-streak", String.valueOf(figures.bestStreak()));
    addCell("best-time", times.getRowCount() > 0 ? times.getValueAt(0, 0) : NONE);
    addCell("best-score", scores.getRowCount() > 0 ? scores.getValueAt(0, 0) : NONE);
    cells.revalidate();
    cells.repaint();
    chart.setDays(figures.days(ZoneId.systemDefault()));
    String text =
        figures.played() == 0 ? "nothing" : comparable ? "statistics.marked" : "statistics.mixed";
    note.setText(comparable && figures.marked() == 0 ? " " : TEXTS.get(text, figures.marked()));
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

  @Override
  public void focus() {
    games.requestFocusInWindow();
  }

  @Override
  public void close() {
    loading.cancel();
  }
}
