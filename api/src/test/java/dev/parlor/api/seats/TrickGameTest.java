package dev.parlor.api.seats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.check.GameCheck;
import dev.parlor.api.table.Table;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrickGameTest {
  /** All that a trick game needs: three seats, five cards each, hearts as trumps. */
  static final class ShortWhist extends TrickGame {
    @Override
    public GameInfo info() {
      return GameInfo.of("short-whist", "Short Whist").withSecretDeal();
    }

    @Override
    protected Seats seats(Table table) {
      return Seats.against("Ann", "Bo");
    }

    @Override
    protected Table dealOut(Table table) {
      return dealHands(table, 5, Ranking.trumps(Suit.HEARTS), Seat.SOUTH);
    }

    @Override
    protected boolean isWon(Table table) {
      return isPlayedOut(table) && tricks(table).takenBy(Seat.SOUTH).size() >= 2;
    }

    @Override
    protected boolean isLost(Table table) {
      return isPlayedOut(table);
    }

    @Override
    protected String computerMove(Table table, Rng rng) {
      return moveFor(
          table, Collections.min(legalCards(table), Comparator.comparing(Cards::highRank)));
    }
  }

  private final ShortWhist game = new ShortWhist();

  private Table after(String... moves) {
    int[] hands = Decks.parse("AC 5S 6S 7D 8D KC 2C 9D 10D JD 2H 3H 4S QS KS");
    int[] deck = IntStream.concat(IntStream.of(hands), IntStream.range(0, 52)).distinct().toArray();
    Table table = game.dealt(game.start(game.info().defaults()), Decks.format(deck));
    for (String move : moves) {
      table = game.play(table, move).orElseThrow();
    }
    return table;
  }

  @Test
  void seatsFollowSuitInTurnAndATrumpTakesTheTrickAndLeads() {
    assertThat(game.moves(after("ac"))).containsExactlyInAnyOrder("w:kc>pw", "w:2c>pw");
    Table full = after("ac", "w:2c>pw", "e:2h>pe");
    assertThat(game.moves(full)).containsExactly("pe");
    assertThat(game.describe(full, "pe")).isEqualTo("Bo took the trick");
    Table led = after("ac", "w:2c>pw", "e:2h>pe", "pe", "e:ks>pe");
    assertThat(game.status(led)).isEqualTo(Status.PLAYING);
    assertThat(game.whyNot(led, "7d")).isEqualTo("You must follow suit: Spades.");
  }

  @Test
  void theComputerChoosesCardsAndIsNotAskedToTakeATrick() {
    assertThat(game.automaticMove(after("ac"), Rng.of(1))).isEqualTo("w:2c>pw");
    assertThat(game.automaticMove(after("ac", "w:2c>pw", "e:2h>pe"), Rng.of(1))).isEqualTo("pe");
  }

  @Test
  void theLastTrickIsShownOnRequest() {
    assertThat(game.showButtons(after("ac"))).isEmpty();
    Table shown =
        game.showButtons(after("ac", "w:2c>pw", "e:2h>pe", "pe")).get(0).content(Progress.NONE);
    assertThat(shown.piles())
        .extracting(pile -> Cards.shortName(pile.top()))
        .containsExactly("A♣", "2♣", "2♥");
    assertThat(shown.message()).isEqualTo("You led. Bo took the trick.");
  }

  @Test
  void keepsTheContract() {
    GameCheck.of(game).withGames(10).withClassPath(List.of()).run().assertPassed();
  }
}
