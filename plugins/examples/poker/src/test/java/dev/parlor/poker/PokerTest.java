package dev.parlor.poker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.check.GameCheck;
import dev.parlor.api.table.Table;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PokerTest {
  private final Poker game = new Poker();

  private Table after(String topCards, String... moves) {
    int[] deck =
        IntStream.concat(IntStream.of(Decks.parse(topCards)), IntStream.range(0, 52))
            .distinct()
            .toArray();
    Table table =
        game.dealt(game.start(game.info().defaults().with("hands", "1")), Decks.format(deck));
    for (String move : moves) {
      table = game.play(table, move).orElseThrow();
    }
    return table;
  }

  @Test
  void everyKindOfHandOccursAsOftenAsItShould() {
    int[] counts = new int[PokerHand.values().length];
    count(new int[5], 0, 0, counts);
    assertThat(counts)
        .containsExactly(4, 36, 624, 3744, 5108, 10_200, 54_912, 123_552, 337_920, 2_062_860);
  }

  private static void count(int[] hand, int filled, int from, int[] counts) {
    if (filled == hand.length) {
      counts[PokerHand.of(hand).ordinal()]++;
      return;
    }
    for (hand[filled] = from; hand[filled] < 52; hand[filled]++) {
      count(hand, filled + 1, hand[filled] + 1, counts);
    }
  }

  @Test
  void heldCardsStayAndTheHandPaysForEachChip() {
    Table table = after("QH 2C QS 7D 9C QD 4H 4S", "bet 5", "c1", "c2", "c2", "qs", "draw");
    assertThat(table.message()).isEqualTo("Full house: you win 45 chips.");
    assertThat(table.score()).isEqualTo(140);
    assertThat(game.status(table)).isEqualTo(Status.WON);
  }

  @Test
  void aMatchEndsOnTheChipsWonOrLost() {
    Table won = after("QH 2C QS 7D 9C QD 4H 4S", "bet 5", "c1", "qs", "draw");
    assertThat(game.facts(won, Tally.NONE)).hasToString("[Chips won: 40]");
    Table lost = after("2H 4C 6S 8D 10C 3D 5H 7S 9S JD", "bet 10", "draw");
    assertThat(game.facts(lost, Tally.NONE)).hasToString("[Chips lost: 10]");
    assertThat(game.message(lost)).contains("No win this time. You leave 10 chips down.");
  }

  @Test
  void theCoachBreaksAFlushToDrawToARoyal() {
    Table table = after("AH KH QH JH 3H", "bet 1", "c5");
    Hint hint = game.coach().orElseThrow().hint(History.of(table), Progress.NONE);
    assertThat(hint.move()).contains("c1");
    assertThat(hint.reason()).contains("A♥ K♥ Q♥ J♥:", "18.43");
  }

  @Test
  void keepsTheContract() {
    GameCheck.of(game).withGames(10).run().assertPassed();
  }
}
