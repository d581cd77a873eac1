package dev.parlor.racing;

import static dev.parlor.racing.TestRaces.GAME;
import static dev.parlor.racing.TestRaces.draw;
import static dev.parlor.racing.TestRaces.play;
import static dev.parlor.racing.TestRaces.worked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.night.Player;
import dev.parlor.racing.night.Prices;
import java.util.List;
import org.junit.jupiter.api.Test;

class RaceNightTest {
  private static final String[] THREE = {"players=Ann, Bo, Mary Jo", "rivals=0", "races=2"};

  @Test
  void aBetPaysAtThePriceOfItsMomentRoundedDown() {
    RaceMatch match = play(worked(THREE), "bet ann clubs 10", "bet 3 hearts 30");
    match = play(draw(match, 14), "bet bo c 10");
    assertThat(purses(match)).containsExactly(90L, 90L, 70L);
    // Clubs had 25% at the start, and 3.15268% in round 14.
    assertThat(purses(draw(match, 7))).containsExactly(130L, 407L, 70L);
  }

  @Test
  void theResultOfANightNamesItsBestPlayerAndNotAHorse() {
    RaceMatch night = play(worked("players=Ann, Bo", "rivals=0", "races=1"), "bet bo clubs 10");
    assertThat(GAME.facts(draw(night, 21), Tally.NONE))
        .map(Object::toString)
        .containsExactly("Races: 1", "First place: Bo", "Chips: 130");
  }

  @Test
  void cashingOutGivesThePayoutTimesThePresentChance() {
    RaceMatch match =
        draw(play(worked(THREE), "bet mary jo diamonds 10", "bet mary jo 10 clubs"), 14);
    assertThat(purses(play(match, "cash mary jo diamonds"))).endsWith(80L + 32);
    assertThat(purses(play(match, "cash out 3"))).endsWith(80L + 32 + 1);
    assertThat(purses(draw(play(match, "cash 3"), 7))).endsWith(80L + 32 + 1);
  }

  @Test
  void bettingAndCashingOutAtOnceNeverGainsAndCostsAtMostAChip() {
    Rng rng = Rng.of(6);
    for (int i = 0; i < 20_000; i++) {
      double chance = 0.001 + 0.999 * rng.nextDouble();
      long stake = 1 + rng.nextInt((int) Prices.LARGEST_STAKE);
      long back = Prices.cashValue(Prices.payout(stake, chance), chance);
      assertThat(back).isBetween(stake - 1, stake);
    }
    assertThat(Prices.payout(10, 0.666666666667)).isEqualTo(15);
  }

  @Test
  void aBrokePlayerIsLentAStakeThatCountsAgainstThem() {
    RaceMatch broke = play(worked(THREE), "bet ann hearts all");
    assertThat(GAME.whyNot(broke, "bet ann clubs 1")).contains("Ann has no chips");
    RaceMatch next = play(draw(broke, 21), "next");
    assertThat(purses(next)).containsExactly(10L, 100L, 100L);
    assertThat(GAME.text(next)).contains("3. Ann         0  seat 1, purse 10, owes 10");
    assertThat(purses(play(next, "bet ann clubs 10"))).startsWith(0L);
  }

  @Test
  void aRaceThatCouldBeKnownTakesNoBetsFromAnyone() {
    Options night = TestRaces.options("players=Ann");
    for (Options options : List.of(night.withKnownDeal(true), night.with("show-sides", "on"))) {
      RaceMatch match = TestRaces.settled(GAME.start(options), Rng.of(1));
      assertThat(GAME.moves(match)).containsExactly("draw");
      assertThat(GAME.whyNot(match, "bet ann hearts 5")).startsWith("No bets");
      assertThat(purses(match)).containsOnly(100L);
    }
    assertThat(GAME.info().hasUndo()).isFalse();
    assertThat(GAME.info().hasSecretDeal()).isTrue();
  }

  @Test
  void aBadBetSaysWhatIsWrong() {
    RaceMatch match = worked("players=Ann, Bo");
    assertThat(GAME.whyNot(match, "bet hearts 5")).isEqualTo("Say who is playing: Ann, Bo.");
    assertThat(GAME.whyNot(match, "bet cy hearts 5")).contains("Nobody is called 'cy'");
    assertThat(GAME.whyNot(match, "bet steady hearts 5")).contains("computer rival");
    assertThat(GAME.whyNot(match, "bet ann hearts 101")).isEqualTo("Ann has only 100 chips.");
    assertThat(GAME.whyNot(match, "cash ann")).contains("no such bet");
    assertThat(GAME.whyNot(draw(match, 21), "bet ann clubs 5")).contains("This race is over");
    for (String stake : List.of("0", "-5", "2.5", "9".repeat(30))) {
      assertThat(GAME.whyNot(match, "bet ann hearts " + stake)).contains("is not a stake");
    }
  }

  @Test
  void namesAreReadAsPeopleTypeThem() {
    RaceMatch match = worked("players= Zoë ;; Mary  Jo,<html>Hearts, steady,");
    assertThat(players(match))
        .map(Player::name)
        .containsExactly("Zoë", "Mary Jo", "<html>Hearts", "steady", "Steady II", "Longshot");
    assertThat(purses(play(match, "bet zoe\u0308 spade 7"))).startsWith(93L);
    for (String names : List.of("a,b,c,d,e,f,g,h,i", "Ann, ANN", "Ann, 7", "x".repeat(25))) {
      assertThatThrownBy(() -> worked("players=" + names)).isInstanceOf(InputException.class);
    }
  }

  @Test
  void someoneAloneWinsByMakingAProfit() {
    RaceMatch alone = worked("night=true", "rivals=0", "races=1");
    assertThat(draw(play(alone, "bet clubs 5"), 21).status()).isEqualTo(Status.WON);
    assertThat(draw(play(alone, "bet hearts 5"), 21).status()).isEqualTo(Status.LOST);
    assertThat(draw(alone, 21).status()).isEqualTo(Status.OVER);
  }

  @Test
  void inRandomNightsEveryListedMoveIsTakenAndEveryChipIsAccountedFor() {
    Rng rng = Rng.of(7);
    Options options = TestRaces.options("players=a,b,c", "rivals=4", "races=3", "chips=30");
    for (int night = 0; night < 6; night++) {
      RaceMatch match = TestRaces.settled(GAME.start(options), rng);
      while (!match.status().isEnded()) {
        List<String> moves = GAME.moves(match);
        String move = moves.get(rng.nextInt(2) * rng.nextInt(moves.size()));
        RaceMatch next = GAME.play(match, move).orElseThrow();
        for (Player before : players(match)) {
          Player after = players(next).get(before.seat() - 1);
          assertThat(after.chips() - before.chips()).isEqualTo(due(before, move, match, next));
          assertThat(after.purse()).isNotNegative();
        }
        assertThat(GAME.describe(match, move)).endsWith(".");
        match = TestRaces.settled(next, rng);
      }
      assertThat(players(match)).allMatch(player -> player.bets().isEmpty());
    }
  }

  /** Returns the chips that a move should bring a player, by the written rules. */
  private static long due(Player player, String move, RaceMatch before, RaceMatch after) {
    if (move.startsWith("bet " + player.seat())) {
      return -Long.parseLong(move.split(" ")[3]);
    }
    if (move.equals("cash " + player.seat())) {
      return player.bets().stream()
          .mapToLong(bet -> (long) (bet.payout() * before.chances().of(bet.horse()) + 1e-6))
          .sum();
    }
    Suit winner = after.race().winner();
    return winner == Suit.NONE ? 0 : player.betOn(winner).payout();
  }

  private static List<Player> players(RaceMatch match) {
    return match.night().orElseThrow().players();
  }

  private static List<Long> purses(RaceMatch match) {
    return players(match).stream().map(Player::purse).toList();
  }
}
