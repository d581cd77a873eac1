package dev.parlor.api.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.GameInfo;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableGameTest {
  /** Columns build down in any suit, and an empty one takes anything. */
  private static final class Stairs extends TableGame {
    @Override
    public GameInfo info() {
      return GameInfo.of("stairs", "Stairs");
    }

    @Override
    protected Table layout(Table table) {
      return table
          .with(Pile.of("s", Role.STOCK, 0, 0))
          .withRow(2, Pile.of("f", Role.FOUNDATION, 1, 0))
          .withRow(3, Pile.of("t", Role.TABLEAU, 0, 1));
    }

    @Override
    protected int[] deck(Table table) {
      return Decks.parse("KD 3H 2S 4C AH");
    }

    @Override
    protected Table dealOut(Table table) {
      return table.dealFaceDown("s", 1, "t1").deal("s", 2, "t1").deal("s", 1, "t2");
    }

    @Override
    protected Optional<Table> tap(Table table, Pile pile) {
      boolean draws = pile.role() == Role.STOCK && !pile.isEmpty();
      return draws ? Optional.of(table.deal("s", 1, "t3")) : Optional.empty();
    }

    @Override
    protected boolean canMove(Table table, Run run, Pile target) {
      return switch (target.role()) {
        case TABLEAU ->
            target.isEmpty() || Cards.rank(target.top()) == Cards.rank(run.bottom()) + 1;
        case FOUNDATION -> run.size() == 1 && Cards.isAce(run.bottom());
        default -> false;
      };
    }

    @Override
    protected Table afterMove(Table table, Run run, Pile target) {
      return table.turnUp(run.source().name());
    }

    @Override
    protected boolean isWon(Table table) {
      return false;
    }
  }

  private final Stairs game = new Stairs();
  private final Table dealt = game.dealt(game.start(game.info().defaults()), "KD 3H 2S 4C AH");

  @Test
  void movesAreListedWithACountOnlyWhereItIsNeeded() {
    assertThat(game.moves(dealt)).containsExactly("t1:2>t2", "t1:2>t3", "t1:1>t3", "t2>t3", "s");
  }

  @ParameterizedTest
  @CsvSource({
    "t1>t3, t1:2>t3",
    "t2:1>t3, t2>t3",
    "t1 > t, t1:2>t2",
    "3h>4c, t1:2>t2",
    "3h, t1:2>t2"
  })
  void shortFormsStandForAListedMove(String typed, String listed) {
    assertThat(game.parse(dealt, typed).map(Move::text)).contains(listed);
  }

  @ParameterizedTest
  @CsvSource({
    "t1:3>t3, cannot be lifted from column 1",
    "t3>t1, no card on column 3",
    "t2>t1, The 4 of clubs cannot go on the 2 of spades",
    "t9>t1, no pile or free card 't9'",
    "kd>t3, no pile or free card 'kd'",
    "t2>f, None of those piles",
    "f1, nothing to do with foundation 1",
    "t1>t2>t3, is not a move"
  })
  void aRefusalSaysWhy(String typed, String why) {
    assertThat(game.play(dealt, typed)).isEmpty();
    assertThat(game.whyNot(dealt, typed)).contains(why);
  }

  @Test
  void aClickPrefersTheFoundationAndNeverShiftsAWholeColumn() {
    Table drawn = game.play(dealt, "s").orElseThrow();
    assertThat(game.obviousMove(drawn, drawn.pile("t3"), 0).map(Move::text)).contains("t3>f1");
    assertThat(game.obviousMove(dealt, dealt.pile("t2"), 0)).isEmpty();
  }

  @Test
  void aMoveIsDescribedWithTheCardThatItTurnsUp() {
    assertThat(game.describe(dealt, "t1>t2"))
        .isEqualTo(
            "Move the 3 of hearts and 1 more from column 1 to column 2, showing the king of diamonds on column 1");
  }

  @Test
  void theKeyLeavesOutTheScoreButNotTheCounters() {
    assertThat(game.key(dealt.withScore(5).withMessage("Hello"))).isEqualTo(game.key(dealt));
    assertThat(game.key(dealt.plus("pass", 1))).isNotEqualTo(game.key(dealt));
    assertThat(game.key(dealt.plus("pass", 1).plus("pass", -1))).isEqualTo(game.key(dealt));
  }

  @Test
  void aMaskedTableHoldsNoFaceDownCard() {
    assertThat(dealt.masked().pile("t1").cards()).containsExactly(Cards.HIDDEN, 28, 40);
    assertThat(dealt.masked().pile("s").cards()).containsExactly(Cards.HIDDEN);
  }

  @Test
  void aRowCarriesOnItsFirstPilesNumberAndDressAndTakesNoNameTwice() {
    Pile first = Pile.of("t4", Role.TABLEAU, 3, 1).withLabel("reserve").withCaption("Spare");
    Pile last = dealt.withRow(2, first).pile("t5");
    assertThat(last.label() + ", " + last.caption() + ", " + last.x())
        .isEqualTo("reserve 5, Spare, 4.0");
    assertThatThrownBy(() -> dealt.withRow(2, Pile.of("t", Role.TABLEAU, 0, 2)))
        .hasMessageContaining("t1");
  }
}
