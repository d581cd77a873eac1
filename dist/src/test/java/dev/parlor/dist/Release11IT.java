package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Source;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchStore;
import dev.parlor.app.match.Replay;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.store.Settings;
import dev.parlor.app.window.theme.AnimationSpeed;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.theme.FeltColor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What release 1.1 stored and compiled. Those files never change, and neither do these values. */
class Release11IT {
  private static final Path FROZEN = Path.of("src/test/resources/release-1.1");

  @TempDir Path home;

  @Test
  void gamesWithHandsAndSeatsPlayInTodaysWindow() throws IOException {
    ReleaseIT.copy(FROZEN.resolve("plugins"), home.resolve("plugins"));
    try (RunningParlor parlor = RunningParlor.withoutBundledGames(home).withoutMotion()) {
      for (String id : List.of("hearts", "gin-rummy")) {
        parlor.playSeed(id, 2).settle();
        parlor.submit(firstMove(parlor.match())).settle();
        assertThat(parlor.match().played()).as(id).isEqualTo(1);
      }
      assertThat(parlor.log()).doesNotContain("ERROR", "WARN");
    }
  }

  private static <S> String firstMove(Match<S> match) {
    return match.game().moves(match.state()).iterator().next();
  }

  @Test
  void aDataFolderOpensWholeWithNoWarning() throws IOException {
    ReleaseIT.copy(FROZEN.resolve("data"), home);
    ReleaseIT.copy(ParlorProcess.BUILT.resolve("examples"), home.resolve("plugins"));
    List<String> warnings = new ArrayList<>();
    DataFolder data = new DataFolder(home);
    data.onWarning(warnings::add);
    try (Catalog catalog = new Catalog(data, ParlorProcess.BUILT);
        Stream<Path> files = Files.walk(home.resolve("matches"))) {
      catalog.load();
      assertThat(files.filter(Files::isRegularFile).map(Source::read).map(Journal::read))
          .hasSize(10)
          .allMatch(
              saved ->
                  Replay.of(catalog.require(saved.header().gameId()).game(), saved)
                      .damage()
                      .isEmpty());
      MatchStore matches = new MatchStore(data);
      assertThat(
              Stream.of(
                      "hearts",
                      "spades",
                      "gin-rummy",
                      "spider",
                      "klondike",
                      "minesweeper",
                      "card-racing",
                      "poker")
                  .map(id -> movesAndScore(matches, catalog, id)))
          .containsExactly("20 0", "20 -88", "9 0", "24 476", "19 40", "12 0", "2 0", "7 98");
      assertThat(matches.results().all())
          .map(result -> result.outcome() + " " + result.time().toMillis())
          .containsExactly("LOST 4661", "WON 1609");
    }
    Appearance look = Appearance.fromMap(new Settings(data).section("appearance"));
    assertThat(look.felt()).isEqualTo(FeltColor.BLUE);
    assertThat(look.speed()).isEqualTo(AnimationSpeed.FASTEST);
    assertThat(look.size().title()).isEqualTo("150%");
    data.diskTasks().flush();
    assertThat(warnings).isEmpty();
  }

  private static String movesAndScore(MatchStore matches, Catalog catalog, String id) {
    try (Match<?> match = matches.resume(catalog.require(id).game()).orElseThrow()) {
      return match.played() + " " + match.score().orElse(0);
    }
  }
}
