package dev.parlor.app.window.history;

import dev.parlor.api.Fact;
import dev.parlor.api.Texts;
import dev.parlor.app.match.Replay;
import dev.parlor.app.play.FileRecognizer;
import dev.parlor.app.stats.NoRecordReason;
import dev.parlor.app.stats.Result;
import dev.parlor.app.window.services.AppServices;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.widgets.TextTable;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.event.KeyEvent;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.JTable;

/** How a result is worded in the tables of the history and the records. */
final class ResultRows {
  static final String WHEN_SAMPLE = "0000-00-00 00:00";
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());

  private ResultRows() {}

  static String when(Result result) {
    return WHEN.format(result.ended());
  }

  static String score(Result result) {
    return result.score().isPresent() ? String.valueOf(result.score().getAsLong()) : "";
  }

  static String facts(Result result) {
    return result.facts().stream().map(Fact::toString).collect(Collectors.joining("  ·  "));
  }

  static String marks(Result result) {
    return result.marks().stream()
        .sorted()
        .map(NoRecordReason::label)
        .collect(Collectors.joining(", "));
  }

  /** Makes Enter and a double click on a row open its replay. */
  static void watchOnEnter(PageHost window, TextTable<Result> rows, JTable table) {
    Runnable open = () -> rows.selected(table).ifPresent(result -> watch(window, result));
    Widgets.onOwnKey(table, KeyEvent.VK_ENTER, open);
    Widgets.onOwnKey(table, KeyEvent.VK_ESCAPE, window::popPage);
    Widgets.onDoubleClick(table, open);
  }

  static void watch(PageHost window, Result result) {
    AppServices services = window.services();
    Texts texts = ReplayPage.TEXTS;
    window
        .busy()
        .<Replay<?>>run(
            texts.get("history.opening"),
            progress -> new FileRecognizer(services, Optional.empty()).readReplay(result),
            window::showReplay,
            window::showError,
            () -> {});
  }
}
