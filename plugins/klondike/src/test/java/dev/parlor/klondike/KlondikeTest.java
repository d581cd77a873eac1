package dev.parlor.klondike;

import static dev.parlor.klondike.Tables.GAME;
import static dev.parlor.klondike.Tables.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Fact;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class KlondikeTest {
  private static final Options SAFE_UP =
      Options.of(GAME.info().preferences()).with(KlondikeOptions.SAFE_UP, "true");

  @Test
  void theDeckGoesOutRowByRowAndThe29thCardIsDrawnFirst() {
    Table table = Tables.dealt("draw=1", Decks.standard());
    assertThat(table.pile("t1").cards()).containsExactly(0);
    assertThat(table.pile("t7").cards()).containsExactly(6, 12, 17, 21, 24, 26, 27);
    assertThat(table.pile("t7").faceDown()).isEqualTo(6);
    assertThat(play(table, "s").pile("w").cards()).containsExactly(28);
  }

  @Test
  void theWasteFansWhatIsLeftOfTheLastDraw() {
    Table table = play(Tables.of("", "s 9C 9D 9H AC AD AH 5S 6S"), "s s");
    assertThat(table.pile("w").spread()).isEqualTo(3);
    assertThat(play(table, "w>f").pile("w").spread()).isEqualTo(2);
    assertThat(play(table, "w>f w>f w>f").pile("w").spread()).isEqualTo(1);
    assertThat(play(table, "s").pile("w").spread()).isEqualTo(2);
  }

  @Test
  void partOfARunMovesAndACardComesBackFromItsFoundation() {
    Table table = Tables.of("", "t1 2D | 9S 8H 7C", "t2 9C", "f1 8D");
    Table after = play(table, "t1:2>t2 f1>t1");
    assertThat(after.pile("t2").cards()).containsExactly(boxed("9C 8H 7C"));
    assertThat(after.pile("t1").cards()).containsExactly(boxed("2D 9S 8D"));
    assertThat(after.pile("t1").faceDown()).isEqualTo(1);
  }

  private static Integer[] boxed(String cards) {
    return Arrays.stream(Decks.parse(cards)).boxed().toArray(Integer[]::new);
  }

  @Test
  void anUncoveredCardTurnsUpAsPartOfTheMove() {
    assertThat(play(Tables.of("", "t1 2D 5C | KS"), "t1>t2").pile("t1").faceDown()).isEqualTo(1);
  }

  @Test
  void theEmptyStockShowsWhetherItCanBeRefilled() {
    Table table = play(Tables.of("passes=2", "s 9C 9D AH"), "s");
    assertThat(table.pile("s").mark()).isEqualTo(Pile.REFILL);
    assertThat(play(table, "s s").pile("s").mark()).isEqualTo(Pile.SPENT);
    assertThat(play(Tables.of("", "s AH"), "s w>f").pile("s").mark()).isEqualTo(Pile.SPENT);
  }

  @Test
  void vegasAllowsThreePassesOrOneInDrawOne() {
    Table three = play(Tables.shuffled("scoring=vegas", 1), "s ".repeat(8 + 9 + 9));
    assertThat(GAME.play(three, "s")).isEmpty();
    assertThat(GAME.whyNot(three, "s")).contains("allows 3 passes");
    assertThat(GAME.facts(three, Tally.NONE)).contains(Fact.of("Pass", "3 of 3"));
    Table one = play(Tables.shuffled("scoring=vegas draw=1", 1), "s ".repeat(24));
    assertThat(GAME.play(one, "s")).isEmpty();
  }

  @Test
  void aWholePassRepeatsThePositionOnlyWhenPassesAreFree() {
    Table free = Tables.shuffled("", 1);
    Table limited = Tables.shuffled("passes=3", 1);
    assertThat(GAME.key(play(free, "s ".repeat(9)))).isEqualTo(GAME.key(free));
    assertThat(GAME.key(play(limited, "s ".repeat(9)))).isNotEqualTo(GAME.key(limited));
  }

  @Test
  void aRefusalSaysWhatWouldFit() {
    Table table = Tables.of("", "t1 9S 8H", "t2 QC", "t3 AD", "f1 3H", "f2 KD");
    assertThat(GAME.whyNot(table, "t1>t2"))
        .isEqualTo("The 8 of hearts cannot go on the queen of clubs, which takes a red jack.");
    assertThat(GAME.whyNot(table, "t2>t4")).startsWith("Only a king");
    assertThat(GAME.whyNot(table, "t2>t3")).contains("on an ace");
    assertThat(GAME.whyNot(table, "t1>f1")).contains("needs the 4 of hearts");
    assertThat(GAME.whyNot(table, "t1>f2")).contains("complete");
    assertThat(GAME.whyNot(table, "t1>f3")).contains("starts with an ace");
    assertThat(GAME.whyNot(table, "t1:2>f1")).contains("one at a time");
    assertThat(GAME.whyNot(table, "t1>w")).contains("the waste");
    assertThat(GAME.whyNot(table, "s")).contains("empty");
  }

  @Test
  void inRandomPlayNoCardIsMadeOrLostAndEveryListedMoveIsAccepted() {
    for (int seed = 0; seed < 15; seed++) {
      Table start = Tables.shuffled(Tables.RULE_SETS.get(seed % Tables.RULE_SETS.size()), seed);
      for (Table table : Tables.playAtRandom(start, 150, Rng.of(seed)).states()) {
        for (String move : GAME.moves(table)) {
          int[] cards =
              play(table, move).piles().stream().flatMapToInt(Pile::cards).sorted().toArray();
          assertThat(cards).isEqualTo(Decks.standard());
        }
      }
    }
  }

  @Test
  void everyPresetSetsEveryOption() {
    Options defaults = GAME.info().defaults();
    for (Preset preset : GAME.info().presets()) {
      assertThat(defaults.with(preset.values()).values()).isEqualTo(preset.values());
    }
  }

  @Test
  void nothingGoesUpByItselfUnlessAsked() {
    Table table = Tables.of("", "t1 AS");
    assertThat(GAME.followUp(table, Options.of(GAME.info().preferences()))).isEmpty();
    assertThat(GAME.followUp(table, SAFE_UP)).contains("t1>f1");
  }

  @Test
  void aCardStaysDownWhileAColumnMayNeedIt() {
    assertThat(GAME.followUp(Tables.of("", "t1 5H", "f1 4H", "f2 3C", "f3 3S", "f4 2D"), SAFE_UP))
        .contains("t1>f1");
    assertThat(GAME.followUp(Tables.of("", "t1 5H", "f1 4H", "f2 3C", "f3 2S", "f4 2D"), SAFE_UP))
        .isEmpty();
    assertThat(GAME.followUp(Tables.of("", "t1 5H", "f1 4H", "f2 4C", "f3 4S", "f4 AD"), SAFE_UP))
        .isEmpty();
  }

  @Test
  void aWasteCardIsSafeOnlyInDrawOne() {
    assertThat(GAME.followUp(Tables.of("draw=1", "w 9C AS"), SAFE_UP)).contains("w>f1");
    assertThat(GAME.followUp(Tables.of("draw=3", "w 9C AS"), SAFE_UP)).isEmpty();
  }

  @Test
  void aDecidedGameIsFinishedThroughTheStock() {
    for (String draw : new String[] {"draw=1", "draw=3"}) {
      Table table =
          Tables.of(draw, "f1 10C", "f2 JD", "f3 KH", "f4 JS", "t1 KS QD", "s KC QC JC KD QS");
      Table end = play(table, String.join(" ", GAME.finish(table)));
      assertThat(GAME.status(end)).isEqualTo(Status.WON);
      assertThat(GAME.finish(end)).isEmpty();
    }
  }

  @Test
  void aGameIsNotDecidedWhileACardIsFaceDownOrTheStockIsBlocked() {
    assertThat(GAME.finish(Tables.of("", "f1 JC", "f2 KD", "f3 KH", "f4 KS", "t1 KC | QC")))
        .isEmpty();
    assertThat(GAME.finish(Tables.of("", "f1 9C", "f2 KD", "f3 KH", "f4 KS", "s 10C KC JC QC")))
        .isEmpty();
  }
}
