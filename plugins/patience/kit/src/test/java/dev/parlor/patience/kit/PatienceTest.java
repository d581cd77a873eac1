package dev.parlor.patience.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.GameInfo;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.check.GameCheck;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The kit as an author meets it. */
class PatienceTest {
  private static final Rules SOMERSET =
      Rules.packs(1)
          .columns(10)
          .build(Build.ALTERNATE_COLOURS)
          .deal("t1..10 t2..10 t3..10 t4..10 t5..10 t6..10 t7..10 t8..10");

  @Test
  void aFewWordsMakeAGameThatKeepsTheContract() {
    Patience game =
        new Patience(
            GameInfo.of("somerset", "Somerset").withRules("Dig."), SOMERSET, Variation.TAKE_BACK);
    assertThat(game.sampleDeal(game.info().defaults()).piles(Role.TABLEAU))
        .map(Pile::size)
        .containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 8, 8);
    assertThat(game.info().rules()).contains("a red 6 on a black 7").endsWith("A tip: Dig.");
    assertThat(game.rules(game.info().defaults().with("take-back", "on")))
        .isEqualTo(SOMERSET.with(Extra.TAKE_BACK));
    GameCheck.of(game).withGames(3).run().assertPassed();
  }

  @Test
  void aVariantLeavesItsParentAsItWas() {
    assertThat(SOMERSET.cells(2).build(Build.SAME_SUIT)).isNotEqualTo(SOMERSET);
    assertThat(SOMERSET.cells()).isZero();
    assertThat(SOMERSET.cells(2).cells(0)).isEqualTo(SOMERSET).hasSameHashCodeAs(SOMERSET);
  }

  @Test
  void aGameCanAddARuleOfItsOwn() {
    Patience game =
        new Patience(GameInfo.of("red-cells", "Red cells"), SOMERSET.cells(1)) {
          @Override
          protected boolean canMove(Table table, Run run, Pile target) {
            return super.canMove(table, run, target)
                && (target.role() != Role.CELL || Cards.isRed(run.bottom()));
          }
        };
    Table table = game.dealt(game.start(game.info().defaults()), Decks.format(Decks.standard()));
    assertThat(game.moves(table)).contains("t3>c1").doesNotContain("t1>c1");
  }

  @ParameterizedTest
  @CsvSource({
    "t1-10, not t1-10",
    "t1..10*6, takes 60 cards of 52",
    "t1..10*5, there is no stock",
    "t1..13*4, no pile t11",
    "t1..11, no pile t11",
    "t1..10 -t1..10, face-down card on a face-up one in t1"
  })
  void aDealThatDoesNotFitSaysWhy(String pattern, String cause) {
    Patience game = Patience.of(SOMERSET.deal(pattern));
    assertThatThrownBy(() -> game.sampleDeal(game.info().defaults()))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(cause);
  }
}
