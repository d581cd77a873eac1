package dev.parlor.spades;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.check.GameCheck;
import dev.parlor.api.table.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpadesTest {
  private final Spades game = new Spades();

  private Table start() {
    return game.start(game.info().defaults());
  }

  /** Hands in the order of play from South, with everyone's bid made. */
  private Table holding(String... hands) {
    Table table = start().withDealDue(false);
    for (Seat seat : Seat.values()) {
      int[] cards = Decks.parse(hands[seat.ordinal()]);
      table =
          seat.withBid(table, 1)
              .with(seat.hand(table).withCards(seat == Seat.SOUTH ? 0 : cards.length, cards));
    }
    return table;
  }

  private Table after(Table from, String... moves) {
    Table table = from;
    for (String move : moves) {
      table = game.play(table, move).orElseThrow();
    }
    return table;
  }

  @Test
  void playersFollowSuitAndALowSpadeTakesAnAce() {
    Table table = holding("AH 3S", "2H 9C", "2S 4D", "KH 5C");
    assertThat(game.moves(table)).containsExactly("h:ah>ps");
    assertThat(game.whyNot(table, "3s>ps")).contains("cannot be led");
    assertThat(game.moves(after(table, "ah"))).containsExactly("w:2h>pw");
    Table full = after(table, "ah", "w:2h>pw", "n:2s>pn", "e:kh>pe");
    assertThat(game.describe(full, "pn")).isEqualTo("North took the trick");
    assertThat(Seat.toMove(after(full, "pn"))).isEqualTo(Seat.NORTH);
  }

  @Test
  void bidsNilsAndBagsAreScoredByTheRules() {
    Table table = start().withCounter("bags w", 8);
    int[][] bidAndTaken = {{0, 0}, {3, 5}, {5, 4}, {3, 4}};
    for (Seat seat : Seat.values()) {
      int[] own = bidAndTaken[seat.ordinal()];
      table = seat.withTricks(seat.withBid(table, own[0]), own[1]);
    }
    Table scored = ScoreSheet.scored(table);
    assertThat(ScoreSheet.points(scored, Seat.SOUTH)).isEqualTo(100 - 50);
    assertThat(ScoreSheet.points(scored, Seat.WEST)).isEqualTo(60 + 3 - 100);
  }

  @Test
  void computerPlayersMakeMostOfTheirBidsAndBeatRandomPlay() {
    Rng rng = Rng.of(1);
    int made = 0;
    int beatRandom = 0;
    int deals = 60;
    for (int i = 0; i < deals; i++) {
      Table dealt = game.dealt(start(), game.deal(start(), rng, Progress.NONE));
      made += ScoreSheet.points(playOut(dealt, rng, false), Seat.WEST) > 0 ? 1 : 0;
      Table table = playOut(dealt, rng, true);
      beatRandom +=
          ScoreSheet.points(table, Seat.WEST) > ScoreSheet.points(table, Seat.SOUTH) ? 1 : 0;
    }
    assertThat(made).isGreaterThan(deals * 7 / 10);
    assertThat(beatRandom).isGreaterThan(deals * 6 / 10);
  }

  private Table playOut(Table dealt, Rng rng, boolean southAndNorthAtRandom) {
    Table table = dealt;
    while (!Spades.isScored(table)) {
      List<String> moves = game.moves(table);
      boolean random =
          southAndNorthAtRandom
              && Seat.toMove(table).ordinal() % 2 == 0
              && !Spades.isBidding(table);
      table =
          after(
              table,
              random ? moves.get(rng.nextInt(moves.size())) : game.automaticMove(table, rng));
    }
    return table;
  }

  @Test
  void aComputersChoiceDoesNotDependOnTheOtherHands() {
    Table table = after(holding("4H 3S", "KH 5H", "AH 4D", "2H 5C"), "4h");
    Table swapped = after(holding("4H 3S", "KH 5H", "2H 5C", "AH 4D"), "4h");
    assertThat(game.status(table)).isEqualTo(Status.AUTOMATIC);
    assertThat(game.automaticMove(table, Rng.of(1)))
        .isEqualTo(game.automaticMove(swapped, Rng.of(1)));
  }

  @Test
  void keepsTheContract() {
    GameCheck.of(game).withGames(10).run().assertPassed();
  }
}
