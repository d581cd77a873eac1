package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Source;
import dev.parlor.api.Status;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.match.Replay;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.store.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** A won match of each patience, as it was first saved. Those files never change. */
class PatienceMatchesIT {
  private static final Path FROZEN = Path.of("src/test/resources/patience-1.1");

  private static Catalog catalog;

  static Journal frozen(String id) {
    return Journal.read(Source.read(FROZEN.resolve(id + ".parlor")));
  }

  @BeforeAll
  static void loadGames(@TempDir Path home) {
    catalog = new Catalog(new DataFolder(home), ParlorProcess.BUILT);
    catalog.load();
  }

  @AfterAll
  static void closeGames() {
    catalog.close();
  }

  @Test
  void everyGameOfThePackHasOne() throws IOException {
    List<InstalledGame> pack =
        catalog.games().stream().filter(game -> game.jar().endsWith("patience.jar")).toList();
    assertThat(pack)
        .hasSize(51)
        .allMatch(game -> Files.exists(FROZEN.resolve(game.id() + ".parlor")));
    assertThat(Files.readAllLines(FROZEN.resolve("legal-moves.tsv"))).hasSize(pack.size());
  }

  /** A replay shows that no move was forbidden since, and the count that none was added. */
  @ParameterizedTest
  @CsvFileSource(resources = "/patience-1.1/legal-moves.tsv", delimiter = '\t')
  void replaysToAWinWithTheSameChoicesOnTheWay(String id, int legalMoves) {
    TableGame game = (TableGame) catalog.require(id).game();
    Replay<Table> replay = Replay.of(game, frozen(id));
    assertThat(replay.damage()).isEmpty();
    assertThat(replay.status()).isEqualTo(Status.WON);
    assertThat(
            replay.history().states().stream()
                .mapToInt(table -> game.legalMoves(table).size())
                .sum())
        .isEqualTo(legalMoves);
  }
}
