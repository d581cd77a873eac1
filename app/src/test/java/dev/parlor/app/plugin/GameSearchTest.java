package dev.parlor.app.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.GameInfo;
import dev.parlor.app.match.ClimbGame;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameSearchTest {
  private static final List<InstalledGame> GAMES =
      Stream.of(
              GameInfo.of("aces-up", "Aces Up").withOtherNames("Idiot's Delight"),
              GameInfo.of("bakers-game", "Baker's Game").withFamily("FreeCell"),
              GameInfo.of("ecarte", "Écarté"),
              GameInfo.of("freecell", "FreeCell").withFamily("FreeCell"),
              GameInfo.of("klondike", "Klondike"),
              GameInfo.of("relaxed-spider", "Relaxed Spider"),
              GameInfo.of("spider", "Spider"),
              GameInfo.of("spiderette", "Spiderette"))
          .map(info -> new InstalledGame(new ClimbGame(), info, "1", Path.of("pack.jar")))
          .toList();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          spid            | spider spiderette relaxed-spider
          idiot's delight | aces-up
          IDIOT’S  DEL    | aces-up
          idiots          | aces-up
          free cell       | freecell bakers-game
          ecarté          | ecarte
          spider relaxed  | relaxed-spider
          klondyke        | klondike
          sipder          | spider spiderette
          klondike3       | klondike
          chess           | ""
          """)
  void aTextFindsTheseGamesInThisOrder(String typed, String ids) {
    assertThat(
            GameSearch.find(GAMES, typed).stream()
                .map(InstalledGame::id)
                .collect(Collectors.joining(" ")))
        .isEqualTo(ids);
  }

  @Test
  void anOtherNameIsReportedOnlyIfItIsWhatMatched() {
    assertThat(GameSearch.matchedOtherName(GAMES.get(0), "idiot")).contains("Idiot's Delight");
    assertThat(GameSearch.matchedOtherName(GAMES.get(0), "aces")).isEmpty();
  }
}
