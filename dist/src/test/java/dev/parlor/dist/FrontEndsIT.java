package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Source;
import dev.parlor.app.journal.Event;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.stats.ResultsFile;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.window.widgets.MenuCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The window, line play and JSON play share one policy of play, and so leave the same files. */
class FrontEndsIT {
  /** It has shorthand, a refusal, a hint, undo and redo. */
  private static final List<String> SCRIPT =
      List.of("s", "t1>t1", "s", "undo", "redo", "hint", "AH", "s", "undo");

  @TempDir Path scratch;

  @Test
  void oneScriptLeavesTheSameJournalAndStatisticsInEveryFrontEnd() throws Exception {
    String deal =
        String.join(" ", IntStream.range(0, 52).mapToObj(i -> "" + (i + 26) % 52).toList());
    Path window = scratch.resolve("window");
    try (RunningParlor parlor = RunningParlor.in(window).withoutMotion()) {
      parlor.playDeal("klondike", deal);
      for (String line : SCRIPT) {
        switch (line) {
          case "undo" -> parlor.command(MenuCommand.UNDO).settle();
          case "redo" -> parlor.command(MenuCommand.REDO).settle();
          case "hint" -> parlor.command(MenuCommand.HINT).settle();
          default -> parlor.submit(line).settle();
        }
      }
      parlor.playDeal("klondike", deal);
    }
    String input = String.join("\n", SCRIPT) + "\n";
    ParlorProcess lines = new ParlorProcess(scratch.resolve("lines"));
    lines.run(input + "restart\n", "play", "klondike", "--deal", deal);
    ParlorProcess json = new ParlorProcess(scratch.resolve("json"));
    String replies = json.run(input, "play", "klondike", "--deal", deal, "--json").out();
    json.run("", "play", "klondike", "--deal", deal, "--json");

    assertThat(events(window))
        .containsSubsequence("MOVE s", "UNDO ", "REDO ", "HINT ", "MOVE t1>f1")
        .isEqualTo(events(lines.home()))
        .isEqualTo(events(json.home()));
    assertThat(statistics(window))
        .contains("REPLACED")
        .isEqualTo(statistics(lines.home()))
        .isEqualTo(statistics(json.home()));
    assertThat(replies.lines().findFirst().orElseThrow())
        .contains("\"t1\":[26]", "\"t2\":[null,33]", "\"f1\":[]");
  }

  /** Returns the events of the match that was given up, without their times. */
  private static List<String> events(Path home) throws IOException {
    try (Stream<Path> files = Files.walk(home.resolve("matches/past"))) {
      Path past = files.filter(Files::isRegularFile).findAny().orElseThrow();
      return Journal.read(Source.read(past)).events().stream()
          .filter(event -> event.kind() != Event.Kind.CLOCK)
          .map(event -> event.kind() + " " + event.text())
          .toList();
    }
  }

  private static String statistics(Path home) {
    return new ResultsFile(new DataFolder(home))
        .all().stream()
            .map(r -> List.of(r.outcome(), r.moves(), r.score(), r.marks(), r.rules(), r.facts()))
            .toList()
            .toString();
  }
}
