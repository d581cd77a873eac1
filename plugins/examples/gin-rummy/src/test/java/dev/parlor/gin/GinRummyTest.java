package dev.parlor.gin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.History;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.check.GameCheck;
import dev.parlor.api.table.Table;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GinRummyTest {
  private final GinRummy game = new GinRummy();

  private static long cards(String names) {
    return Melds.set(IntStream.of(Decks.parse(names)));
  }

  /** Deals ten cards each, the upcard and the top of the stock, and plays some moves. */
  private Table after(String own, String rivals, String rest, String... moves) {
    IntStream top = IntStream.of(Decks.parse(own + " " + rivals + " " + rest));
    int[] deck = IntStream.concat(top, IntStream.range(0, 52)).distinct().toArray();
    Table table = game.dealt(game.start(game.info().defaults()), Decks.format(deck));
    for (String move : moves) {
      table = game.play(table, move).orElseThrow();
    }
    return table;
  }

  @ParameterizedTest
  @CsvSource({
    "AC 2C 3C 4C 5C 6C 7C 8C 9C 10C, 0",
    "7C 7D 7H 7S 8S 9S KC KD AH 2H, 23",
    "7C 7D 7S 8S 9S AC AD 2H 3D 4C, 25",
    "QC KC AC KD AH 2H 5S 5D 9H 9S, 62"
  })
  void theMeldsLeaveTheLeastDeadwood(String hand, int deadwood) {
    assertThat(Melds.of(cards(hand)).points()).isEqualTo(deadwood);
  }

  @Test
  void cardsAreLaidOffOnBothEndsOfARunAndOnASetButNotRoundTheCorner() {
    List<Long> rivals = List.of(cards("5H 6H 7H"), cards("9C 9D 9S"), cards("JC QC KC"));
    assertThat(Melds.of(cards("3H 4H 8H 9H AD 2S"), rivals).deadwood()).isEqualTo(cards("AD 2S"));
  }

  @ParameterizedTest
  @CsvSource({
    "5C, KC KH QC QH 9H 9S 8D 8H 4S 4D, 'You knocked with 5 against 78. You scored 73.'",
    "5C, JC JD JH 9C 9H 9S 4S 4D 2H 3H, 'You knocked with 5 against 9. You scored 4.'",
    "5C, JC JD JH 9C 9H 9S 4S 5S 2H 3H, 'You knocked with 5 against 5. Nell undercut, and scored 25.'",
    "7S, JC JD JH 9C 9H 9S 4S 5S 2H 3H, 'You went gin against 14. You scored 39, with 25 for gin.'"
  })
  void aKnockIsScoredAfterLayingOff(String upcard, String rivals, String result) {
    Table table = after("AS 2S 3S 7C 7D 7H 10D 10H 10S KS", rivals, upcard, "d", "knock ks");
    assertThat(table.message()).isEqualTo(result);
    assertThat(table.pile("n").faceDown()).isZero();
  }

  @Test
  void theUpcardIsOfferedToBothAndCannotGoStraightBack() {
    String own = "AS 3S 5S 7C 9D JH KS 2D 4H 6C";
    String rivals = "AC 3C 5C 7D 9H JS KD 2H 4S 6D";
    assertThat(game.moves(after(own, rivals, "8H"))).containsExactly("d", "pass");
    assertThat(game.moves(after(own, rivals, "8H", "pass", "pass"))).containsExactly("s");
    Table taken = after(own, rivals, "8H", "d");
    assertThat(game.moves(taken)).hasSize(10).doesNotContain("h:8h>d");
    assertThat(game.whyNot(taken, "8h>d")).contains("straight back");
  }

  @Test
  void theComputerBeatsAPlayerWhoOnlyThrowsTheHighestDeadwood() {
    int lead = 0;
    for (int seed = 0; seed < 60; seed++) {
      Table table = game.start(game.info().defaults());
      table = game.dealt(table, game.deal(table, Rng.of(seed), Progress.NONE));
      while (Turn.of(table).stage() != Turn.Stage.SCORED) {
        String move = game.automaticMove(History.of(table), Rng.of(seed), Progress.NONE);
        boolean plain = game.status(table) == Status.PLAYING && !move.startsWith("knock");
        table = game.play(table, plain ? plainMove(table) : move).orElseThrow();
      }
      lead += Turn.of(table).scores().get(1) - Turn.of(table).scores().get(0);
    }
    assertThat(lead).isGreaterThan(60 * 5);
  }

  private String plainMove(Table table) {
    if (Turn.of(table).stage() != Turn.Stage.DISCARD) {
      return Turn.of(table).isOffer() ? "pass" : "s";
    }
    return Cards.twoCharacters(table.pile("h").top()).toLowerCase(Locale.ROOT);
  }

  @Test
  void keepsTheContractAndItsSecrets() {
    GameCheck.of(game).withGames(2).withClassPath(List.of()).run().assertPassed();
  }
}
