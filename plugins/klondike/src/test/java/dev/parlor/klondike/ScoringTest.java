package dev.parlor.klondike;

import static dev.parlor.klondike.Tables.GAME;
import static dev.parlor.klondike.Tables.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Tally;
import dev.parlor.api.table.Table;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScoringTest {
  private static long score(Table table) {
    return scoreAfter(0, table);
  }

  private static long scoreAfter(int seconds, Table table) {
    return GAME.score(table, Tally.of(Duration.ofSeconds(seconds), Map.of())).orElseThrow();
  }

  private static Table won(String settings) {
    return play(Tables.of(settings, "f1 QC", "f2 KD", "f3 KH", "f4 KS", "t1 KC"), "t1>f");
  }

  @Test
  void standardScoringPaysForProgress() {
    Table table = Tables.of("", "w AD 8H", "t1 9S", "t2 4D | 7C", "t3 5C | AS", "t4 10H", "f1 8D");
    assertThat(score(play(table, "w>t1"))).isEqualTo(5);
    assertThat(score(play(table, "t1>t4"))).isZero();
    assertThat(score(play(table, "t3>f"))).isEqualTo(10 + 5);
    assertThat(score(play(table, "w>t1 t2>t1"))).isEqualTo(5 + 5);
    assertThat(score(play(table.withScore(40), "f1>t1"))).isEqualTo(40 - 15);
  }

  @Test
  void movingAnAceBetweenFoundationsGainsNothing() {
    for (String scoring : new String[] {"standard", "timed", "vegas"}) {
      Table table = play(Tables.of("scoring=" + scoring, "t1 AS"), "t1>f1");
      assertThat(score(play(table, "f1>f2 f2>f1 ".repeat(10)))).isEqualTo(score(table));
    }
  }

  @Test
  void movingACardDownAndUpGainsNothingEvenFromZero() {
    for (String scoring : new String[] {"standard", "timed", "vegas"}) {
      for (int points : new int[] {0, 5, 500}) {
        Table start = Tables.of("scoring=" + scoring, "t1 9S", "f1 8D").withScore(points);
        Table table = start;
        for (int i = 0; i < 10; i++) {
          table = play(table, "f1>t1 t1>f1");
          assertThat(score(table)).isLessThanOrEqualTo(score(start));
        }
      }
    }
  }

  @Test
  void drawThreeChargesFromTheFourthPassAndDrawOneFromTheSecond() {
    Table three = Tables.of("", "s 9C").withScore(130);
    assertThat(score(play(three, "s s s s"))).isEqualTo(130);
    assertThat(score(play(three, "s s s s s s"))).isEqualTo(110);
    assertThat(score(play(Tables.of("draw=1", "s 9C").withScore(130), "s s"))).isEqualTo(30);
  }

  @Test
  void aPassLeavesNoDebt() {
    Table table = play(Tables.of("draw=1", "s 9C", "t1 AS").withScore(30), "s s");
    assertThat(score(table)).isZero();
    assertThat(score(play(table, "t1>f"))).isEqualTo(10);
  }

  @Test
  void timedScoringTakesTwoEveryTenSecondsDownToZero() {
    Table table = Tables.of("scoring=timed").withScore(50);
    assertThat(scoreAfter(39, table)).isEqualTo(44);
    assertThat(scoreAfter(9999, table)).isZero();
    assertThat(scoreAfter(9999, Tables.of("").withScore(50))).isEqualTo(50);
  }

  @Test
  void aTimedWinOverThirtySecondsEarnsABonus() {
    assertThat(scoreAfter(40, won("scoring=timed"))).isEqualTo(10 - 8 + 17_500);
    assertThat(scoreAfter(30, won("scoring=timed"))).isEqualTo(10 - 6);
  }

  @Test
  void vegasCosts52AndPaysFiveACardIntoABalance() {
    assertThat(score(Tables.shuffled("scoring=vegas", 1))).isEqualTo(-52);
    assertThat(scoreAfter(600, won("scoring=vegas"))).isEqualTo(208);
    assertThat(GAME.keepsBalance(Tables.options("scoring=vegas"))).isTrue();
    assertThat(GAME.keepsBalance(Tables.options(""))).isFalse();
  }

  @Test
  void withNoScoringThereIsNoScore() {
    assertThat(GAME.score(won("scoring=none"), Tally.NONE)).isEmpty();
  }
}
