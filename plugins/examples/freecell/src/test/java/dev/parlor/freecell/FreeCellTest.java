package dev.parlor.freecell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.InputException;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.check.GameCheck;
import dev.parlor.api.table.Table;
import org.junit.jupiter.api.Test;

class FreeCellTest {
  private final FreeCell game = new FreeCell();

  private Table table(String cells, String... columns) {
    Table table = game.start(game.info().defaults()).withDealDue(false);
    int[] parked = Decks.parse(cells);
    for (int i = 0; i < parked.length; i++) {
      table = table.with(table.pile("c" + (i + 1)).withCards(0, parked[i]));
    }
    for (int i = 0; i < columns.length; i++) {
      table = table.with(table.pile("t" + (i + 1)).withCards(0, Decks.parse(columns[i])));
    }
    return table;
  }

  @Test
  void microsoftsFirstDealOpensAsPlayersKnowIt() {
    assertThat(Decks.parse(game.plainDeal(" MS: 1\n")))
        .startsWith(Decks.parse("JD 2D 9H JC 5D 7H 7C 5H"))
        .endsWith(Decks.parse("2H 6H"));
  }

  @Test
  void aDealNumberOutOfRangeIsRefusedByName() {
    assertThatThrownBy(() -> game.plainDeal("ms:0"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("ms:0");
  }

  @Test
  void aRunNeedsOneFreeCellForEachCardAfterItsFirst() {
    String[] columns = {"9H 8S 7H", "10S", "KS", "KH", "KD", "KC", "QS", "QH"};
    assertThat(game.moves(table("2C 2D", columns))).contains("t1:3>t2");
    assertThat(game.moves(table("2C 2D 2H", columns))).doesNotContain("t1:3>t2");
  }

  @Test
  void anEmptyColumnDoublesTheRunUnlessItIsTheTarget() {
    Table table = table("2C 2D 2H", "9H 8S 7H 6S", "10S", "KS", "KH", "KD", "KC", "QS");
    assertThat(game.moves(table))
        .contains("t1:4>t2", "t1:2>t8", "t1:1>t8")
        .doesNotContain("t1:3>t8");
    assertThat(game.play(table, "t1>t8").orElseThrow().pile("t8").size()).isEqualTo(2);
  }

  @Test
  void keepsTheContract() {
    GameCheck.of(game).withGames(20).run().assertPassed();
  }
}
