package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.Texts;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.play.PlayServices;
import dev.parlor.app.stats.ResultSummary;
import dev.parlor.app.stats.RuleSet;
import java.util.List;
import java.util.Map;

/** The pages that list the keys and a game's statistics. */
final class HelpPages {
  private static final Texts TEXTS = FullScreen.TEXTS;
  private static final int KEY_WIDTH = 22;

  private HelpPages() {}

  /** Lists a screen's own keys, and then those of its commands. */
  static CharGrid keys(Map<String, String> own, List<TerminalCommand> commands) {
    CharGrid page = new CharGrid();
    own.forEach((key, does) -> addRow(page, key, does));
    page.put(0, page.height(), "", Ink.PLAIN);
    addRow(page, TEXTS.get("key.escape"), TEXTS.get("does.escape"));
    commands.forEach(command -> addRow(page, command.key(), command.label()));
    addRow(page, "Ctrl+C", TEXTS.get("does.interrupt"));
    return page;
  }

  private static void addRow(CharGrid page, String key, String does) {
    int top = page.height();
    List<String> left = Drawing.wrap(key, KEY_WIDTH - 2);
    List<String> right = Drawing.wrap(does, TextDialog.WIDTH - KEY_WIDTH);
    for (int i = 0; i < left.size(); i++) {
      page.put(0, top + i, left.get(i), Ink.ACCENT);
    }
    for (int i = 0; i < right.size(); i++) {
      page.put(KEY_WIDTH, top + i, right.get(i), Ink.PLAIN);
    }
  }

  /** Lists the results under each set of rules. It reads every result, so it is slow. */
  static CharGrid statistics(PlayServices services, String gameId) {
    Map<RuleSet, ResultSummary> ruleSets = services.statistics().ruleSets(gameId);
    if (ruleSets.isEmpty()) {
      return CharGrid.of(TEXTS.get("stats.none"));
    }
    CharGrid page = new CharGrid();
    page.put(0, 0, row(TEXTS.get("stats.columns").split(",")), Ink.ACCENT);
    ruleSets.forEach(
        (rules, summary) -> {
          Drawing.wrap(rules.label(), TextDialog.WIDTH)
              .forEach(line -> page.put(0, page.height(), line, Ink.BRIGHT));
          page.put(0, page.height(), row(figures(summary)), Ink.PLAIN);
        });
    return page;
  }

  private static Object[] figures(ResultSummary summary) {
    return new Object[] {
      summary.played(),
      summary.won(),
      summary.rate().isPresent() ? Math.round(100 * summary.rate().getAsDouble()) + "%" : "-",
      summary.streak(),
      summary.bestStreak(),
      summary.bestTimes().stream()
          .findFirst()
          .map(best -> TimeText.millis(best.time()))
          .orElse("-"),
      summary.bestScores().stream()
          .findFirst()
          .map(best -> String.valueOf(best.score().orElseThrow()))
          .orElse("-")
    };
  }

  private static String row(Object[] cells) {
    return "%8s%8s%8s%8s%13s%13s%13s".formatted(cells);
  }
}
