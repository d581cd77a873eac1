package dev.parlor.patience.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Rng;
import dev.parlor.api.check.GameCheck;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.Patience;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for each game of the pack. */
class EveryGameTest {
  static List<String> ids() {
    return PackTables.ids();
  }

  @Test
  void thePackHasFiftyOneGames() {
    assertThat(ids()).hasSize(51);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "pysol-deals.tsv", delimiter = '\t')
  void aNumberDealsPysolsTable(String setup, String number, String tops) {
    Table table = new PackTables(setup).open("pysol:" + number);
    IntStream shown =
        table.piles().stream().filter(pile -> pile.name().matches("[tpr].*")).mapToInt(Pile::top);
    assertThat(PackTables.names(shown.limit(8))).isEqualTo(tops);
  }

  @ParameterizedTest
  @MethodSource("ids")
  void theRulesPageHasTheAimTheMovesAndATip(String id) {
    GameInfo info = new PackTables(id).game.info();
    assertThat(info.rules())
        .containsSubsequence("The aim: ", "The table: ", "The moves: ", "A tip: ")
        .doesNotContain("{", "}");
    assertThat(List.of(info.summary(), info.family(), info.notation())).noneMatch(String::isBlank);
  }

  @ParameterizedTest
  @MethodSource("ids")
  void everyRefusalHasAReasonOfItsOwn(String id) {
    PackTables tables = new PackTables(id);
    Patience game = tables.game;
    Rng rng = Rng.of(1);
    Table table = game.sampleDeal(tables.options);
    for (int round = 0; round < 4; round++) {
      List<Pile> piles =
          table.piles().stream().filter(pile -> !pile.name().equals("deck")).toList();
      for (int i = 0; i < 40; i++) {
        Pile source = piles.get(rng.nextInt(piles.size()));
        String move =
            "%s:%d>%s"
                .formatted(
                    source.name(),
                    1 + rng.nextInt(4) / 3,
                    piles.get(rng.nextInt(piles.size())).name());
        if (game.play(table, move).isEmpty()) {
          assertThat(game.whyNot(table, move))
              .as(move)
              .endsWith(".")
              .doesNotContain("{", "face-down card", "not a move", "no card.")
              .doesNotMatch("The [^.]* cannot go on [^.]*\\.");
        }
      }
      table = tables.wandered(table, 8, rng);
    }
  }

  @ParameterizedTest
  @MethodSource("ids")
  void noTwoPilesOverlapButThoseOfAPyramid(String id) {
    PackTables tables = new PackTables(id);
    Table table = tables.wandered(tables.game.sampleDeal(tables.options), 10, Rng.of(2));
    List<Pile> piles = table.piles().stream().filter(Pile::hasOutline).toList();
    for (Pile one : piles) {
      assertThat(piles)
          .filteredOn(
              other -> Math.abs(one.x() - other.x()) < 0.9 && Math.abs(one.y() - other.y()) < 0.9)
          .containsExactly(one);
    }
  }

  /** It takes minutes, since the check asks for winnable deals and hints under every option. */
  @ParameterizedTest
  @MethodSource("ids")
  @EnabledIfSystemProperty(named = "parlor.longTests", matches = "true")
  void keepsTheContract(String id) {
    GameCheck.of(new PackTables(id).game).withGames(40).run().assertPassed();
  }
}
