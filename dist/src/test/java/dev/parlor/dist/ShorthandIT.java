package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.History;
import dev.parlor.api.Source;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.match.Replay;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.store.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Release 1.0 saved a move as it was typed, such as {@code 6s} for a click on that card. The frozen
 * file {@code plain-moves.tsv} has the move that 1.0 made for each such line of the frozen matches.
 */
class ShorthandIT {
  private static final Path FROZEN = Path.of("src/test/resources/release-1.0-shorthand");

  @ParameterizedTest
  @ValueSource(strings = {"klondike", "freecell", "pyramid", "spades"})
  void shorthandInAnOldSaveMeansWhatItMeantThen(String id, @TempDir Path home) throws IOException {
    ReleaseIT.copy(ParlorProcess.BUILT.resolve("examples"), home.resolve("plugins"));
    try (Catalog catalog = new Catalog(new DataFolder(home), ParlorProcess.BUILT)) {
      catalog.load();
      TableGame game = (TableGame) catalog.require(id).game();
      Replay<Table> replay = Replay.of(game, frozenJournal(id));

      assertThat(replay.damage()).isEmpty();
      assertThat(playersMoves(game, replay.history())).isNotEmpty().isEqualTo(frozenMoves(id));
    }
  }

  private static Journal frozenJournal(String id) throws IOException {
    try (Stream<Path> files = Files.list(FROZEN)) {
      Path file = files.filter(f -> f.toString().endsWith(id + ".parlor")).findAny().orElseThrow();
      return Journal.read(Source.read(file));
    }
  }

  private static List<String> frozenMoves(String id) throws IOException {
    return Files.readAllLines(FROZEN.resolve("plain-moves.tsv")).stream()
        .map(line -> line.split("\t"))
        .filter(fields -> fields[0].equals(id))
        .map(fields -> fields[2])
        .toList();
  }

  private static List<String> playersMoves(TableGame game, History<Table> history) {
    List<String> moves = new ArrayList<>();
    for (int i = 0; i < history.steps().size(); i++) {
      if (history.steps().get(i).isPlayersMove()) {
        String saved = history.steps().get(i).text();
        moves.add(game.parse(history.states().get(i), saved).orElseThrow().text());
      }
    }
    return moves;
  }
}
