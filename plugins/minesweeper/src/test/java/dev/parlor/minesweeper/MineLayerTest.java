package dev.parlor.minesweeper;

import static dev.parlor.minesweeper.TestFields.GAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.minesweeper.rules.CellLook;
import dev.parlor.minesweeper.rules.Field;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MineLayerTest {
  private static String deal(Field field, long seed) {
    return GAME.deal(field, Rng.of(seed), Progress.NONE);
  }

  @Test
  void theFirstOpenWaitsForTheDealWhichMarksIt() {
    Field waiting =
        TestFields.play(TestFields.play(TestFields.start(9, 9, 10), "flag 9 9"), "open 2 3");
    assertThat(waiting.status()).isEqualTo(Status.DEALING);
    String deal = deal(waiting, 1);
    assertThat(deal.split("/")[2].charAt(1)).isEqualTo('o');
    Field dealt = GAME.dealt(waiting, deal);
    assertThat(dealt.isOpen(dealt.size().cell(1, 2))).isTrue();
  }

  @Test
  void aDealBeforeAnyClickPicksItsOwnStartAndOpensNothing() {
    Field start = TestFields.start(9, 9, 10);
    Field dealt = GAME.dealt(start, deal(start, 5));
    assertThat(dealt.opened()).isZero();
    assertThat(CellLook.of(dealt, dealt.start())).isEqualTo(CellLook.START);
    assertThat(GAME.message(dealt).orElseThrow()).contains(dealt.size().name(dealt.start()));
  }

  @Test
  void classicMinesAreEquallyLikelyEverywhereButUnderTheClick() {
    Field waiting = TestFields.play(TestFields.start(4, 4, 5, "no-guess=false"), "open 2 2");
    int[] counts = new int[16];
    for (int seed = 0; seed < 6000; seed++) {
      String cells = deal(waiting, seed).replace("/", "");
      IntStream.range(0, 16).filter(i -> cells.charAt(i) == '*').forEach(i -> counts[i]++);
    }
    for (int cell = 0; cell < 16; cell++) {
      assertThat(counts[cell]).isCloseTo(cell == 5 ? 0 : 2000, within(cell == 5 ? 0 : 150));
    }
  }

  @Test
  void anOpeningFirstClickIsABlank() {
    for (int seed = 0; seed < 30; seed++) {
      Field start = TestFields.start(5, 5, 15, "no-guess=false", "first-click=opening");
      assertThat(TestFields.begin(start, "open 3 3", seed).number(12)).isZero();
    }
  }

  @ParameterizedTest
  @CsvSource({"true, safe, needs no guess", "false, opening, no room for an opening"})
  void whereNoSuchBoardIsFoundAClassicOneIsOffered(String fair, String click, String cause) {
    Field start = TestFields.start(5, 5, 20, "no-guess=" + fair, "first-click=" + click);
    assertThatThrownBy(() -> TestFields.begin(start, "open 3 3", 1))
        .hasMessageContaining(cause)
        .isInstanceOfSatisfying(
            NoDealException.class,
            refusal -> {
              Options offer = start.options().with(refusal.fallback().orElseThrow().values());
              assertThat(offer.flag("no-guess")).isFalse();
              assertThat(TestFields.begin(GAME.start(offer), "open 3 3", 1).opened()).isPositive();
            });
  }

  @Test
  void aBoardWithNoSafeCellIsRefused() {
    assertThatThrownBy(() -> TestFields.start(5, 5, 25))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("mines=25");
  }

  @Test
  void aDealThatDoesNotFitTheOptionsIsRefused() {
    assertThatThrownBy(() -> GAME.dealt(TestFields.start(9, 9, 10), "*../.../..."))
        .hasMessage("The board is 3x3 with 1 mine, but the options ask for 9x9 with 10.");
  }

  @Test
  void theSixLevelsAreInOrderOfSize() {
    assertThat(GAME.info().presets())
        .map(level -> level.id() + level.values().values())
        .containsExactly(
            "beginner[5, 5, 3]",
            "normal[8, 8, 10]",
            "small[9, 9, 10]",
            "difficult[10, 10, 20]",
            "intermediate[16, 16, 40]",
            "expert[30, 16, 99]");
  }
}
