package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.CardGame;
import dev.parlor.api.Fact;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Source;
import dev.parlor.api.Status;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchStore;
import dev.parlor.app.match.Replay;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.stats.Statistics;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.store.Settings;
import dev.parlor.app.window.deck.BackDesign;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.theme.Theme;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What release 1.0 stored and compiled. Those files never change, and neither do these values. */
class ReleaseIT {
  private static final Path FROZEN = Path.of("src/test/resources/release-1.0");

  @TempDir Path home;

  static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = to.resolve(from.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
  }

  @Test
  void gamesCompiledAgainstTheFirstApiPlayInTodaysWindow() throws IOException {
    copy(FROZEN.resolve("plugins"), home.resolve("plugins"));
    try (RunningParlor parlor = RunningParlor.withoutBundledGames(home).withoutMotion()) {
      parlor.playSeed("card-racing", 1, "side-cards=3");
      while (!parlor.match().status().isEnded()) {
        int played = parlor.match().played();
        parlor.press(KeyEvent.VK_SPACE);
        parlor.waitUntil("a card is drawn", () -> parlor.match().played() > played);
      }
      assertThat(parlor.match().status()).isEqualTo(Status.OVER);
      parlor.playSeed("spades", 2).submit("bid 3").settle();
      assertThat(parlor.text()).contains("You 0/3", "East 0/4");
      assertThat(parlor.log()).doesNotContain("ERROR", "WARN");
    }
  }

  @Nested
  class ADataFolder {
    private final List<String> warnings = new ArrayList<>();
    private DataFolder data;
    private Catalog catalog;
    private MatchStore matches;

    @BeforeEach
    void open() throws IOException {
      copy(FROZEN.resolve("data"), home);
      copy(ParlorProcess.BUILT.resolve("examples"), home.resolve("plugins"));
      data = new DataFolder(home);
      data.onWarning(warnings::add);
      catalog = new Catalog(data, ParlorProcess.BUILT);
      catalog.load();
      matches = new MatchStore(data);
    }

    @AfterEach
    void hasGivenNoWarning() {
      catalog.close();
      data.diskTasks().flush();
      assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
      "klondike, 24, -37, true, Stock: 10",
      "minesweeper, 20, 0, true, Mines left: 34",
      "card-racing, 10, 0, false, Cards left: 31",
      "freecell, 12, 0, false, ''",
      "pyramid, 27, 0, false, ''",
      "war, 9, 10, false, ''",
      "poker, 5, 85, false, ''",
      "spades, 19, 41, false, ''"
    })
    void goesOnWithItsMatchOfEachGame(
        String id, int played, long score, boolean redo, String fact) {
      try (Match<?> match = matches.resume(catalog.require(id).game()).orElseThrow()) {
        assertThat(match.played()).isEqualTo(played);
        assertThat(match.score().orElse(0)).isEqualTo(score);
        assertThat(match.canRedo()).isEqualTo(redo);
        assertThat(match.facts().toString()).contains(fact);
        assertThat(match.tally().elapsed()).isPositive();
      }
    }

    @Test
    void replaysEveryJournalToItsLastLine() throws IOException {
      try (Stream<Path> files = Files.walk(home.resolve("matches"))) {
        List<Journal> journals =
            files.filter(Files::isRegularFile).map(Source::read).map(Journal::read).toList();
        assertThat(journals).hasSize(13);
        for (Journal journal : journals) {
          CardGame<?> game = catalog.require(journal.header().gameId()).game();
          assertThat(Replay.of(game, journal).damage()).isEmpty();
        }
      }
    }

    @Test
    void keepsItsStatistics() {
      List<Result> results = matches.results().all();
      assertThat(
              results.stream()
                  .map(
                      r ->
                          r.gameId()
                              + " "
                              + r.outcome()
                              + " "
                              + r.time().toMillis()
                              + " "
                              + r.marks()))
          .containsExactly(
              "klondike WON 1144 [GIVEN]",
              "klondike REPLACED 39 []",
              "minesweeper WON 0 []",
              "minesweeper LOST 16 [GIVEN]",
              "card-racing OVER 148 []");
      assertThat(results.get(2).facts()).contains(Fact.of("Efficiency", "100%"));
      assertThat(
              Replay.of(catalog.require("klondike").game(), matches.journal(results.get(0)))
                  .status())
          .isEqualTo(Status.WON);
      GameInfo klondike = catalog.require("klondike").info();
      RuleSet vegas = RuleSet.of(klondike, klondike.defaults().with("scoring", "vegas"));
      Statistics statistics =
          new Statistics(results, id -> catalog.find(id).map(InstalledGame::info));
      assertThat(statistics.of("klondike", vegas).balance()).isEqualTo(-52);
    }

    @Test
    void keepsItsSettings() {
      Settings settings = new Settings(data);
      assertThat(Appearance.fromMap(settings.section("appearance")))
          .isEqualTo(
              Appearance.DEFAULT
                  .withTheme(Theme.NIGHT)
                  .withBack(BackDesign.TARTAN)
                  .withFourColour(true)
                  .withLeftHanded(true)
                  .withReduceMotion(true)
                  .withMuted(true));
      GameInfo mines = catalog.require("minesweeper").info();
      assertThat(settings.lastOptions(mines).number("mines")).isEqualTo(99);
      assertThat(settings.preferences("minesweeper", mines.preferences()).text("bomb"))
          .isEqualTo("¤");
      assertThat(settings.get("window.bounds", "")).isEqualTo("120 80 900 640");
    }
  }
}
