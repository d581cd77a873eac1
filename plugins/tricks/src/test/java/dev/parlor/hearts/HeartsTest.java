package dev.parlor.hearts;

import static dev.parlor.tricks.Tables.after;
import static dev.parlor.tricks.Tables.cards;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.hearts.player.HeartsRules;
import dev.parlor.tricks.MatchState;
import dev.parlor.tricks.Tables;
import dev.parlor.tricks.search.Sides;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeartsTest {
  /** South, West, North and East. West has no club, and East nothing but points. */
  private static final String DEAL =
      "2C 3C 4C 5C 6C 7C AC 2D 3D 4D 2S 3S AH 5D 6D 7D 8D 9D 10D JD QD KD AD 4S 5S KH"
          + " 8C 9C 10C JC QC KC 6S 7S 8S 9S 10S JS KS 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH QS AS";

  private final Hearts game = new Hearts();

  private Table dealt(String... options) {
    return game.dealt(Tables.start(game, options), Decks.format(Decks.parse(DEAL)));
  }

  @Test
  void passedCardsStaySecretAndThoseReceivedAreMarkedUntilThePlayerPlays() {
    Table table = after(game, dealt(), "pass ah 2s 3s");
    assertThat(game.describe(table, "pass kh 4s 5s")).isEqualTo("Wanda passed 3 cards to Nico");
    table = after(game, table, "pass kh 4s 5s", "pass 8c 9c 10c", "pass qs as qh");
    Pile hand = table.pile("h");
    assertThat(IntStream.range(0, 13).filter(hand::isMarked).map(hand::card))
        .containsExactlyInAnyOrder(Cards.parse("QS"), Cards.parse("AS"), Cards.parse("QH"));
    assertThat(table.message()).isEqualTo("Edith passed you Q♥ A♠ Q♠. Your lead.");
    assertThat(table.pile("w").cards()).contains(Cards.parse("AH"));
    assertThat(IntStream.range(0, 12).filter(after(game, table, "2c").pile("h")::isMarked))
        .isEmpty();
  }

  @Test
  void thePassGoesLeftRightAndAcrossAndIsThenHeld() {
    Table table = Tables.start(game, "level=normal", "target=500");
    List<Integer> distances = new ArrayList<>();
    for (int deal = 0; deal < 5; deal++) {
      table = Tables.dealt(game, table, deal);
      distances.add(MatchState.of(table).passing().distance());
      table = after(game, Tables.scored(game, table), "deal");
    }
    assertThat(distances).containsExactly(1, 3, 2, 0, 1);
  }

  @Test
  void theTwoOfClubsLeadsAndPointsWaitForTheSecondTrick() {
    Table table = dealt("no-passing=true");
    assertThat(game.moves(table)).containsExactly("h:2c>ps");
    assertThat(game.whyNot(table, "3c")).isEqualTo("The two of clubs leads the first trick.");
    assertThat(game.moves(after(game, table, "2c"))).hasSize(12).doesNotContain("w:kh>pw");
    assertThat(game.moves(after(game, dealt("no-passing=true", "early-points=true"), "2c")))
        .contains("w:kh>pw");
  }

  @ParameterizedTest
  @CsvSource({"false, false", "true, true"})
  void theQueenBreaksHeartsOnlyByTheHouseRule(boolean rule, boolean mayLead) {
    Table table = dealt("no-passing=true", "early-points=true", "queen-breaks=" + rule);
    table = after(game, table, "2c", "w:5d>pw", "n:8c>pn", "e:qs>pe", "pn");
    table = after(game, table, "n:9c>pn", "e:as>pe", "ac", "w:6d>pw", "ps");
    assertThat(game.play(table, "ah").isPresent()).isEqualTo(mayLead);
  }

  @ParameterizedTest
  @CsvSource({
    "SOLO, false, false, false, 2H 3H QS, '15, 11, 0, 0'",
    "SOLO, true, false, true, 2H 3H QS, '15, 11, -10, -5'",
    "SOLO, false, false, false, 2C, '26, 0, 26, 26'",
    "SOLO, true, true, false, 2C, '0, -26, -10, 0'",
    "PARTNERS, true, false, false, 2H 3H QS, '5, 11'",
    "PARTNERS, false, false, false, 2C, '26, 0'"
  })
  void aDealIsScoredByItsHouseRules(
      Sides sides, boolean jack, boolean subtracts, boolean bonus, String souths, String scores) {
    HeartsRules rules = new HeartsRules(100, sides, jack, false, false, subtracts, bonus);
    long[] taken = {cards(souths), HeartsRules.PENALTIES & ~cards(souths), cards("JD"), 0};
    assertThat(
            IntStream.range(0, sides.count())
                .map(side -> rules.score(side, taken).total())
                .boxed()
                .toList())
        .hasToString("[" + scores + "]");
  }

  @ParameterizedTest
  @CsvSource({
    "99 20 30 40, -1",
    "100 20 30 40, 1",
    "20 20 30 104, -1",
    "50 50 20 104, 2",
    "20 50 50 104, 0"
  })
  void theMatchEndsAtTheTargetUnlessTheLowestScoreIsTied(String totals, int winner) {
    int[] points = Stream.of(totals.split(" ")).mapToInt(Integer::parseInt).toArray();
    assertThat(HeartsRules.STANDARD.winner(points)).isEqualTo(winner);
  }

  @Test
  void theScoreSheetExplainsEachScoreAndTheReviewShowsEveryHand() {
    Table table = Tables.dealt(game, Tables.start(game, "level=easy"), 3);
    while (!MatchState.of(table).isScored()) {
      List<String> moves = game.moves(table);
      table = after(game, table, moves.get(moves.size() - 1));
    }
    List<String> row = Tables.shown(game, table, "scores").signs().get(0).rows().get(0);
    int[] totals = MatchState.of(table).totals(Sides.SOLO);
    for (int seat = 0; seat < 4; seat++) {
      int hearts = totals[seat] % 13;
      assertThat(row.get(seat + 1))
          .endsWith("" + totals[seat])
          .contains(hearts > 0 ? "♥×" + hearts : "");
    }
    Table review = Tables.shown(game, table, "hands");
    assertThat(review.piles().stream().flatMapToInt(Pile::cards).distinct()).hasSize(52);
    Pile own = review.pile("h");
    int[] marked = IntStream.range(0, 13).filter(own::isMarked).map(own::card).toArray();
    assertThat(marked).hasSize(1);
    assertThat(review.message()).startsWith("Your costliest card: " + Cards.shortName(marked[0]));
  }
}
