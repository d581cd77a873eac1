package dev.parlor.patience.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Status;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Single moves, each with the table that makes it legal or the reason that it is not. */
class MovesTest {
  private static final String FULL = "t3=KS; t4=KH; t5=KD; t6=KC; t7=QS";
  private static final String SUIT = "KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S";

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      value = {
        "freecell # t1=9H 8S 7H; t2=10S; t8=QH; c1=2C; c2=2D; " + FULL + " # t1:3>t2 #",
        "freecell # t1=9H 8S 7H; t2=10S; t8=QH; c1=2C; c2=2D; c3=2H; "
            + FULL
            + " # t1:3>t2 # Only 2 cards can move there now, and that run has 3",
        "freecell # t1=9H 8S 7H; t2=10S; t8=QH; c1=2C; c2=2D; c3=2H; "
            + FULL
            + " # t1>t2 # Only 2 cards can move",
        "freecell # t1=9H 8S 7H 6S; t2=10S; c1=2C; c2=2D; c3=2H; " + FULL + " # t1:4>t2 #",
        "freecell # t1=9H 8S 7H 6S; t2=10S; c1=2C; c2=2D; c3=2H; "
            + FULL
            + " # t1:3>t8 # Only 2 cards",
        "freecell # f1=AS; t1=2H # f1>t1 # cannot come back",
        "freecell take-back=true # f1=AS; t1=2H # f1>t1 #",
        "bakers-game kings-only=true # t1=9H 2S # t1:1>t2 # takes only a king",
        "spider suits=4 # t1=8S 7H; t2=9S # t1:2>t2 # all of one suit",
        "spider # s=2S|; t1=8S # s # must have a card",
        "spider fill-spaces=false # s=2S|; t1=8S # s #",
        "spider lift-by-hand=true # t1=" + SUIT + " AS # t1:13>f1 #",
        "simple-simon # t1=8S 7H; t2=9S # t1:2>t2 #",
        "simple-simon shortcut=false # t1=8S 7H; t2=9S # t1:2>t2 # all of one suit",
        "forty-thieves # t1=8S 7S; t2=9S # t1:2>t2 # Only one card",
        "forty-thieves shortcut=true # t1=8S 7S; t2=9S # t1:2>t2 #",
        "forty-and-eight # t1=8S 7S; t2=9S; " + FULL + " # t1:2>t2 #",
        "forty-and-eight # t1=8S 7S; t2=9S; t8=2H; " + FULL + " # t1:2>t2 # Only 1 card can",
        "canfield # t1=9H 8S 7H; t2=9D # t1:2>t2 # the whole column",
        "canfield move-runs=true # t1=9H 8S 7H; t2=9D # t1:2>t2 #",
        "golf # t1=QH; w=KS # t1>w #",
        "golf nothing-on-king=true # t1=QH; w=KS # t1>w # Nothing goes on a king",
        "golf # t1=AH; w=KS # t1>w # not neighbours",
        "golf wrap=true # t1=AH; w=KS # t1>w #",
        "tripeaks # p1=5H; p4=9C; w=6S # p1>w # covered",
        "pyramid # p1=7H; p2=2C; p28=6D # p1>p28 # covered",
        "pyramid # p1=7H; p28=5D # p1>p28 # needs a 6",
        "pyramid stock-in-play=true # s=2C|6D; p28=7H # s>p28 #",
        "aces-up # t1=9H; t2=AH # t1>f #",
        "aces-up # t1=9H; t2=AS # t1>f # a higher card of its suit",
        "calculation # w=2S; f3=3C 6C 9C QC # w>f3 #",
        "calculation # w=3S; f3=3C 6C 9C QC # w>f3 # needs a 2 next",
        "sir-tommy # s=2C|; w=5H # s # Place the drawn card",
        "osmosis # f1=5H; f2=5S; w=9S # w>f2 # above it needs a 9 first",
        "monte-carlo # t5=9H; t6=9S # t5>t6 # must touch",
        "montana # t1=5H; t9=7H # t9>t2 # only the 6 of hearts",
        "montana redeal-when-stuck=true # t1=5H; t9=6H # s # too early",
        "montana redeal-when-stuck=true # t1=2H; t9=6H # s #",
        "accordion # t1=5H; t2=9C; t3=6H # t3>t1 # third before it",
        "grandfather # t1=9H 2C; t2=10H # t1:2>t2 #",
        "grandfathers-clock # f1=10S JS QS KS; t1=AS # t1>f1 #",
        "grandfathers-clock # f1=10S JS QS KS AS; t1=2S # t1>f1 # complete",
        "mod3 # p1=2H; t1=5H # t1>p1 #",
        "mod3 # p9=2H; t1=5H # t1>p9 # must start with a 3",
        "mod3 # p17=4H 7H; t1=10S # t1>p17 # the 10 of hearts",
        "mod3 # t1=6H; t2=7H # t1>t2 # No card goes on another",
      })
  void aMoveIsLegalOrSaysWhyNot(String setup, String piles, String move, String reason) {
    PackTables tables = new PackTables(setup);
    Table table = tables.table(piles);
    assertThat(tables.game.play(table, move).isPresent()).isEqualTo(reason == null);
    if (reason != null) {
      assertThat(tables.game.whyNot(table, move)).contains(reason);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "freecell # f1=AH; t1=2H # t1>f1",
        "freecell # f1=AH 2H; f2=AS 2S; t1=3H #",
        "freecell # f1=AH 2H; f2=AS 2S; f3=AC 2C; t1=3H # t1>f1",
        "bakers-game # f1=AH 2H; t1=3H # t1>f1",
        "yukon # f1=AH; t1=2H #",
        "forty-thieves # f1=AH 2H; t1=3H #",
        "forty-thieves # f1=AH 2H; f2=AH 2H; t1=3H # t1>f1",
        "double-klondike # w=AH # w>f1",
        "double-klondike draw=3 # w=AH #",
        "cruel # f1=AH; t1=2H #",
        "black-hole # f=AS; t1=2H #",
      })
  void aCardIsSafeOnlyWhenNoOtherNeedsIt(String setup, String piles, String safe) {
    PackTables tables = new PackTables(setup);
    assertThat(tables.game.safeMove(tables.table(piles)).map(Move::text).orElse(null))
        .isEqualTo(safe);
  }

  @Test
  void aClickInSpiderPrefersTheSameSuit() {
    PackTables spider = new PackTables("spider suits=2");
    Table table = spider.table("t1=7H; t2=8S; t3=8H");
    assertThat(spider.game.parse(table, "7h").orElseThrow().text()).isEqualTo("t1>t3");
  }

  @Test
  void aFinishedSuitLeavesAtOnceTurnsUpTheCardBeneathAndScores() {
    PackTables spider = new PackTables("spider");
    Table table = spider.after(spider.table("t1=5S|" + SUIT + "; t2=AS"), "t2>t1");
    assertThat(table.pile("f1").size()).isEqualTo(13);
    assertThat(table.pile("t1").faceDown()).isZero();
    assertThat(table.score()).isEqualTo(500 - 1 + 100);
  }

  @Test
  void aStreakScoresMoreWithEachCardUntilADraw() {
    PackTables peaks = new PackTables("tripeaks");
    Table start = peaks.table("s=9C|; w=4S; p19=5H; p20=6H; p3=7H; p21=10H");
    Table streak = peaks.after(start, "p19>w", "p20>w", "p3>w");
    assertThat(streak.score()).isEqualTo(1 + 2 + 3 + 15);
    assertThat(peaks.after(streak, "s", "p21>w").score()).isEqualTo(21 - 5 + 1 + 15);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "pyramid # w=2C; p1=KH # p1>f # WON",
        "pyramid all-cards=true # w=2C; p1=KH # p1>f # PLAYING",
        "accordion # t1=2C; t2=9C # t2>t1 # WON",
      })
  void theGoalDecidesTheWin(String setup, String piles, String move, Status status) {
    PackTables tables = new PackTables(setup);
    assertThat(tables.game.status(tables.after(tables.table(piles), move))).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource({"aces-up, WON", "aces-up aces-apart=true, PLAYING"})
  void theAcesNeedAColumnEachOnlyByPysolsRule(String setup, Status status) {
    PackTables tables = new PackTables(setup);
    String others = Decks.format(Decks.without(Decks.standard(), Cards.ACE));
    assertThat(tables.game.status(tables.table("t1=AC AD; t2=AH; t3=AS; f=" + others)))
        .isEqualTo(status);
  }
}
