package dev.parlor.klondike.hints;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Table;
import dev.parlor.klondike.Klondike;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SeenPositionTest {
  private static final Klondike GAME = new Klondike();

  @Test
  void theCardsWithinReachAreThoseThatDrawingOneByOneBringsUp() {
    for (int draw : new int[] {1, 3}) {
      for (int size = 0; size <= 10; size++) {
        for (int waste = 0; waste <= size; waste++) {
          assertReach(draw, size, waste, 0);
          assertReach(draw, size, waste, SeenStock.NO_LIMIT);
        }
      }
    }
  }

  private static void assertReach(int draw, int size, int waste, int redeals) {
    Set<Byte> tops = new LinkedHashSet<>();
    for (int pass = 0; pass <= Math.min(redeals, 1); pass++) {
      for (int drawn = pass == 0 ? waste : 0; drawn < size + draw; drawn += draw) {
        tops.add((byte) (Math.min(drawn, size) - 1));
      }
    }
    tops.remove((byte) -1);
    byte[] cards = new byte[size];
    for (byte card = 0; card < size; card++) {
      cards[card] = card;
    }
    int count = new SeenStock(draw, cards.clone(), waste, 0, redeals).reach(cards);
    List<Byte> reach = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      reach.add(cards[i]);
    }
    assertThat(reach).containsExactlyElementsOf(tops);
  }

  @Test
  void everyPlayCanBeMadeOnTheRealTableAndLeadsToThePositionThatWasForeseen() {
    int made = 0;
    for (int seed = 0; seed < 60; seed++) {
      Rng rng = Rng.of(seed);
      int[] deck = Decks.shuffled(Decks.standard(), rng);
      HiddenDeal deal = new HiddenDeal(deck, 3, SeenStock.NO_LIMIT);
      Table table = GAME.dealt(GAME.start(GAME.info().defaults()), Decks.format(deck));
      SeenPosition position = deal.start();
      for (int i = 0; i < 60 && !position.plays().isEmpty(); i++, made++) {
        Play play = position.plays().get(rng.nextInt(position.plays().size()));
        table = make(table, position, play);
        position = deal.after(position, play);
        assertThat(seen(table)).isEqualTo(position);
      }
    }
    assertThat(made).isGreaterThan(1000);
  }

  private static SeenPosition seen(Table table) {
    return SeenPosition.of(table, 3, SeenStock.NO_LIMIT, table.counter("redeals") > 0);
  }

  /** Makes the draws or the hop that a play stands for, and then its move. */
  private static Table make(Table table, SeenPosition position, Play play) {
    Plan plan = new Plan(position).then(play);
    for (int moves = 0; moves < 20; moves++) {
      CardLocator where = new CardLocator(table.masked());
      boolean ready = !(play.isFromTalon() || play.goesUp()) || where.isOnTop(play.card());
      String move = new HintWriter(where, position, plan).hint().move().orElseThrow();
      table = GAME.play(table, move).orElseThrow();
      if (ready) {
        return table;
      }
    }
    throw new AssertionError("Never got to " + play);
  }

  @Test
  void theLearntNetworkWinsOver35PercentOfRandomDealsInDrawThree() {
    Planner planner = new Planner(new WinNetwork()::of, 100, Progress.NONE).lookingThroughStock();
    Rng rng = Rng.of(1);
    int won = 0;
    for (int game = 0; game < 200; game++) {
      HiddenDeal deal =
          new HiddenDeal(Decks.shuffled(Decks.standard(), rng), 3, SeenStock.NO_LIMIT);
      won += SelfPlay.of(deal, planner).end().isWon() ? 1 : 0;
    }
    assertThat(won).isGreaterThan(70);
  }
}
