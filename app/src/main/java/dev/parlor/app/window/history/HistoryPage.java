package dev.parlor.app.window.history;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Texts;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.stats.Outcome;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.widgets.BackgroundJob;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Paragraph;
import dev.parlor.app.window.widgets.TextTable;
import dev.parlor.app.window.widgets.TitledPage;
import dev.parlor.app.window.widgets.Widgets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** Every match that has counted, the latest first. */
public final class HistoryPage extends TitledPage {
  private static final Texts TEXTS = ReplayPage.TEXTS;
  private static final String ALL_GAMES = "";

  private final PageHost window;
  private final TextTable<Result> rows = new TextTable<>();
  private final JTable table;
  private final JComboBox<Widgets.Choice<String>> games = new JComboBox<>();
  private final Paragraph detail = Widgets.wrapped(TEXTS.get("loading"), 20).withLines(2);
  private final JButton watch;
  private List<Result> results = List.of();
  private Ticket loading = Ticket.NONE;

  /** Makes the page, which reads the results once it has opened. */
  public HistoryPage(PageHost window) {
    super(MenuCommand.HISTORY.label(), window::popPage);
    this.window = window;
    rows.withColumn(TEXTS.get("column.when"), ResultRows.WHEN_SAMPLE, ResultRows::when)
        .withWideColumn(
            TEXTS.get("column.game"), 150, result -> window.services().nameOf(result.gameId()))
        .withWideColumn(TEXTS.get("column.rules"), 160, this::rules)
        .withColumn(
            TEXTS.get("column.result"),
            Outcome.REPLACED.label(),
            result -> result.outcome().label())
        .withColumn(TEXTS.get("column.time"), "00:00", result -> TimeText.seconds(result.time()))
        .withColumn(TEXTS.get("column.moves"), "000", result -> String.valueOf(result.moves()))
        .withColumn(TEXTS.get("column.score"), "00000", ResultRows::score)
        .withWideColumn(TEXTS.get("column.marks"), 110, ResultRows::marks);
    table = rows.table("history", title());
    table.getSelectionModel().addListSelectionListener(event -> describeSelected());
    ResultRows.watchOnEnter(window, rows, table);
    watch =
        Widgets.button(
            "history.watch",
            TEXTS.get("history.watch"),
            () -> rows.selected(table).ifPresent(result -> ResultRows.watch(window, result)));
    watch.setEnabled(false);
    detail.setName("history.detail");
    detail.setVerticalAlignment(SwingConstants.CENTER);

    JPanel content = new JPanel(new MigLayout("insets 4 6 6 6, fill", "[grow][]", "[][grow][]"));
    content.add(Widgets.label(TEXTS.get("column.game")), "span, split");
    content.add(Widgets.named(games, "history.game", TEXTS.get("column.game")), "w 180::320, wrap");
    content.add(new JScrollPane(table), "span, grow, wrap");
    content.add(detail, "growx");
    content.add(watch);
    with(content);
  }

  @Override
  public void opened() {
    loading =
        BackgroundJob.start(
            progress -> window.services().matches().results().all(), this::fill, window::showError);
  }

  private void fill(List<Result> oldestFirst) {
    results = new ArrayList<>(oldestFirst);
    Collections.reverse(results);
    games.addItem(new Widgets.Choice<>(ALL_GAMES, TEXTS.get("history.all")));
    results.stream()
        .map(Result::gameId)
        .distinct()
        .sorted()
        .forEach(id -> games.addItem(new Widgets.Choice<>(id, window.services().nameOf(id))));
    games.addActionListener(event -> filter());
    filter();
  }

  private void filter() {
    String id = Widgets.chosen(games);
    rows.show(results.stream().filter(r -> id.equals(ALL_GAMES) || r.gameId().equals(id)).toList());
    if (rows.getRowCount() > 0) {
      table.setRowSelectionInterval(0, 0);
    }
    describeSelected();
  }

  private String rules(Result result) {
    Optional<GameInfo> info =
        window.services().catalog().find(result.gameId()).map(InstalledGame::info);
    return RuleSet.of(info, result).label();
  }

  /** What a narrow window may cut off in the row, and then the facts. */
  private String inFull(Result result) {
    String game = window.services().nameOf(result.gameId());
    String row = String.join("  ·  ", game, rules(result));
    String marks = result.isUnaided() ? "" : "  ·  " + ResultRows.marks(result);
    return row + marks + "\n" + ResultRows.facts(result);
  }

  private void describeSelected() {
    Optional<Result> selected = rows.selected(table);
    watch.setEnabled(selected.isPresent());
    detail.setText(
        selected.map(this::inFull).orElse(results.isEmpty() ? TEXTS.get("nothing") : ""));
  }

  @Override
  public void focus() {
    table.requestFocusInWindow();
  }

  @Override
  public void close() {
    loading.cancel();
  }
}
