package dev.parlor.pyramid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.cards.Decks;
import dev.parlor.api.check.GameCheck;
import dev.parlor.api.table.Table;
import org.junit.jupiter.api.Test;

class PyramidTest {
  private final Pyramid game = new Pyramid();

  /** An unshuffled deck: the bottom row is 9D 10D JD QD KD AH 2H, under 3D to 8D. */
  private Table dealt(String passes) {
    Table start = game.start(game.info().defaults().with("passes", passes));
    return game.dealt(start, Decks.format(Decks.standard()));
  }

  private Table after(Table from, String... moves) {
    Table table = from;
    for (String move : moves) {
      table = game.play(table, move).orElseThrow();
    }
    return table;
  }

  @Test
  void onlyUncoveredPairsOfThirteenAndKingsCanGo() {
    assertThat(game.moves(dealt("3")))
        .containsExactly("p24>p28", "p25>p27", "p26>f", "p27>p25", "p28>p24", "s");
  }

  @Test
  void aCardIsFreeOnceBothCardsOnItAreGone() {
    Table table = after(dealt("3"), "kd", "s", "s", "s", "s", "s");
    assertThat(game.whyNot(table, "7h>6d")).contains("covered");
    assertThat(after(table, "qd>ah", "7h>6d").pile("f").size()).isEqualTo(5);
  }

  @Test
  void theStockIsNotRefilledAfterTheLastPass() {
    Table table = dealt("2");
    int taps = 0;
    for (; game.play(table, "s").isPresent(); taps++) {
      table = after(table, "s");
    }
    assertThat(taps).isEqualTo(24 + 1 + 24);
  }

  @Test
  void keepsTheContract() {
    GameCheck.of(game).withGames(20).run().assertPassed();
  }

  @Test
  void aCoveredCardShowsOnlyItsUpperIndex() {
    assertThat(game.text(dealt("3")).lines().skip(2).findFirst().orElseThrow())
        .doesNotContain("A", "♣");
  }
}
