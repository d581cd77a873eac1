package dev.parlor.app.window.history;

import dev.parlor.api.Texts;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.play.DealSeries;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.ResultSummary;
import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.stats.Statistics;
import dev.parlor.app.window.services.AppServices;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.widgets.BackgroundJob;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.TitledPage;
import dev.parlor.app.window.widgets.Widgets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The statistics of all games, or of one under a set of rules, and the way to a fresh start. */
public final class StatisticsPage extends TitledPage {
  private static final Texts TEXTS = ReplayPage.TEXTS;
  private static final String ALL_GAMES = "";

  private final PageHost window;
  private final AppServices services;
  private final Optional<RulesInPlay> inPlay;
  private final JComboBox<Widgets.Choice<String>> games = new JComboBox<>();
  private final JComboBox<Widgets.Choice<Optional<RuleSet>>> ruleSets = new JComboBox<>();
  private final GameFigures figures;
  private final AllGamesTable allGames;
  private final JComponent allGamesPane;
  private final JLabel note = Widgets.label(TEXTS.get("loading"));
  private final JButton freshStart = button("fresh", this::startAfresh);
  private final JButton countAll = button("count-all", this::countAllAgain);
  private Optional<Statistics> statistics = Optional.empty();
  private Set<ResultSummary> withBalance = Set.of();
  private Ticket loading = Ticket.NONE;

  /** The game and the rules of the match on the board. */
  public record RulesInPlay(String gameId, RuleSet rules) {}

  /** Makes the page, to open on the rules being played, or else on all games. */
  public StatisticsPage(PageHost window, Optional<RulesInPlay> inPlay) {
    super(MenuCommand.STATISTICS.label(), window::popPage);
    this.window = window;
    this.inPlay = inPlay;
    services = window.services();
    figures = new GameFigures(window);
    allGames = new AllGamesTable(window, id -> Widgets.choose(games, id));
    allGamesPane = allGames.component();
    allGamesPane.setVisible(false);
    note.setName("statistics.note");
    games.setMaximumRowCount(20);

    JPanel choices = new JPanel(new MigLayout("insets 0"));
    choices.add(Widgets.label(TEXTS.get("column.game")));
    choices.add(Widgets.named(games, "statistics.game", TEXTS.get("column.game")), "w 180::320");
    choices.add(Widgets.label(TEXTS.get("column.rules")), "gapleft 14");
    choices.add(
        Widgets.named(ruleSets, "statistics.rules", TEXTS.get("column.rules")), "w 180::640");

    JPanel content =
        new JPanel(new MigLayout("insets 4 6 6 6, wrap, fill, hidemode 3", "[grow, fill]"));
    content.add(choices);
    content.add(figures, "growy, pushy");
    content.add(allGamesPane, "growy, pushy, hmin 0");
    content.add(note, "split, wmin 0, growx");
    content.add(countAll, "growx 0");
    content.add(freshStart, "growx 0");
    with(content);
  }

  private static JButton button(String id, Runnable action) {
    JButton button = Widgets.button("statistics." + id, TEXTS.get("statistics." + id), action);
    button.setVisible(false);
    return button;
  }

  @Override
  public void opened() {
    loading.cancel();
    loading =
        BackgroundJob.start(
            progress -> {
              Statistics read = services.statistics();
              return Map.entry(read, services.summariesWithBalance(read));
            },
            read -> fill(read.getKey(), read.getValue()),
            window::showError);
  }

  private void fill(Statistics read, Set<ResultSummary> balances) {
    statistics = Optional.of(read);
    withBalance = balances;
    allGames.show(read);
    if (games.getItemCount() == 0) {
      Set<String> ids = new HashSet<>(read.gameIds());
      services.catalog().games().forEach(game -> ids.add(game.id()));
      games.addItem(new Widgets.Choice<>(ALL_GAMES, TEXTS.get("history.all")));
      ids.stream()
          .map(id -> new Widgets.Choice<>(id, services.nameOf(id)))
          .sorted(Comparator.comparing(Widgets.Choice::label, String.CASE_INSENSITIVE_ORDER))
          .forEach(games::addItem);
      inPlay.ifPresent(playing -> Widgets.choose(games, playing.gameId()));
      games.addActionListener(event -> statistics.ifPresent(this::showGame));
      ruleSets.addActionListener(event -> statistics.ifPresent(this::showFigures));
    }
    showGame(read);
  }

  /** Lists the rules being played first, and then the others from the most recent. */
  private void showGame(Statistics read) {
    String id = Widgets.chosen(games);
    Set<RuleSet> sets = new LinkedHashSet<>();
    inPlay
        .filter(playing -> playing.gameId().equals(id))
        .map(RulesInPlay::rules)
        .ifPresent(sets::add);
    read.ruleSets(id).keySet().stream()
        .sorted(
            Comparator.comparing(
                rules -> read.of(id, rules).latest().map(Result::ended).orElse(Instant.MIN),
                Comparator.reverseOrder()))
        .forEach(sets::add);
    ruleSets.removeAllItems();
    sets.forEach(
        rules -> ruleSets.addItem(new Widgets.Choice<>(Optional.of(rules), rules.label())));
    if (sets.size() != 1) {
      ruleSets.addItem(new Widgets.Choice<>(Optional.empty(), TEXTS.get("statistics.all")));
    }
    ruleSets.setEnabled(!id.equals(ALL_GAMES));
  }

  private void showFigures(Statistics read) {
    if (ruleSets.getSelectedIndex() < 0) {
      return;
    }
    String id = Widgets.chosen(games);
    Optional<RuleSet> rules = Widgets.chosen(ruleSets);
    ResultSummary summary = rules.map(set -> read.of(id, set)).orElseGet(() -> read.total(id));
    figures.show(summary, rules.isPresent(), withBalance.contains(summary));
    figures.setVisible(!id.equals(ALL_GAMES));
    allGamesPane.setVisible(id.equals(ALL_GAMES));
    Set<String> started = services.freshStarts().gameIds();
    boolean all = id.equals(ALL_GAMES);
    freshStart.setVisible(all ? !read.gameIds().isEmpty() : read.gameIds().contains(id));
    countAll.setVisible(all ? !started.isEmpty() : started.contains(id));
    String since =
        services
            .freshStarts()
            .of(id)
            .map(start -> LocalDate.ofInstant(start, ZoneId.systemDefault()))
            .map(day -> TEXTS.get("statistics.since", DealSeries.inWords(day)) + " ")
            .orElse("");
    note.setText(since + (all ? remarkOnAll(read) : remark(summary, rules.isPresent())));
  }

  private static String remarkOnAll(Statistics read) {
    List<ResultSummary> totals = read.gameIds().stream().map(read::total).toList();
    int played = totals.stream().mapToInt(ResultSummary::played).sum();
    int won = totals.stream().mapToInt(ResultSummary::won).sum();
    return TEXTS.get(played == 0 ? "nothing" : "statistics.totals", played, won);
  }

  private static String remark(ResultSummary summary, boolean oneRuleSet) {
    if (summary.played() == 0 || !oneRuleSet) {
      return TEXTS.get(summary.played() == 0 ? "nothing" : "statistics.mixed");
    }
    return summary.marked() == 0 ? " " : TEXTS.get("statistics.marked", summary.marked());
  }

  private Set<String> chosenOf(Set<String> all) {
    String id = Widgets.chosen(games);
    return id.equals(ALL_GAMES) ? all : Set.of(id);
  }

  private void startAfresh() {
    String what = games.getItemAt(games.getSelectedIndex()).label();
    String act = TEXTS.get("statistics.fresh.act");
    if (window.confirm(
        TEXTS.get("statistics.fresh.title"), TEXTS.get("statistics.fresh.question", what), act)) {
      chosenOf(statistics.orElseThrow().gameIds())
          .forEach(id -> services.freshStarts().start(id, Instant.now()));
      opened();
    }
  }

  private void countAllAgain() {
    chosenOf(services.freshStarts().gameIds()).forEach(services.freshStarts()::takeBack);
    opened();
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
