package dev.parlor.spades;

import static dev.parlor.tricks.Tables.after;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.seats.Ranking;
import dev.parlor.api.table.Table;
import dev.parlor.spades.player.SpadesRules;
import dev.parlor.spades.player.SpadesRules.HouseRule;
import dev.parlor.tricks.Tables;
import dev.parlor.tricks.search.CardOrder;
import dev.parlor.tricks.search.Sides;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpadesTest {
  /** South, West, North and East. North has no club. */
  private static final String DEAL =
      "3C 4C AC 2D 3D 4D 5D 2H 3H 4H 5H 3S AS 2C 5C 6C 7C 8C 6D 7D 8D 6H 7H 8H 4S 5S"
          + " 9D 10D JD QD 9H 10H JH QH 2S 6S 7S 8S 9S 9C 10C JC QC KC KD AD KH AH 10S JS QS KS";

  private final Spades game = new Spades();

  private Table dealt(String... options) {
    return game.dealt(Tables.start(game, options), Decks.format(Decks.parse(DEAL)));
  }

  private Table bidden(String... options) {
    return after(game, dealt(options), "bid 3", "bid 1", "bid 4", "bid 5");
  }

  @Test
  void playersFollowSuitAndALowSpadeTakesAnAce() {
    assertThat(game.whyNot(dealt(), "ac")).contains("until everyone has bid");
    assertThat(game.whyNot(bidden(), "3s")).contains("cannot be led");
    assertThat(game.moves(bidden("lead-spades=true"))).contains("h:3s>ps");
    assertThat(game.moves(after(game, bidden(), "ac")))
        .hasSize(5)
        .allMatch(move -> move.contains("c>"));
    Table full = after(game, bidden(), "ac", "w:2c>pw", "n:2s>pn", "e:kc>pe");
    assertThat(game.describe(full, "pn")).isEqualTo("Nora took the trick");
  }

  @Test
  void theLowClubRuleFixesTheFirstTrick() {
    Table table = bidden("low-club=true");
    assertThat(game.moves(table)).containsExactly("h:3c>ps");
    assertThat(game.moves(after(game, table, "3c", "w:2c>pw")))
        .hasSize(8)
        .noneMatch(move -> move.contains("s>"));
  }

  @Test
  void theSecondPartnerMakesUpAMinimumOfFour() {
    assertThat(game.moves(after(game, dealt("minimum-four=true"), "bid 1", "bid 0")))
        .startsWith("bid 3");
  }

  @Test
  void aNilBidderAndThePartnerSwapTwoCards() {
    Table table = after(game, dealt("nil-pass=true"), "bid 0", "bid 1", "bid 4", "bid 5");
    table = after(game, table, "pass as ac", "pass 9d 9h");
    assertThat(table.pile("n").cards()).hasSize(13).contains(Cards.parse("AS"), Cards.parse("AC"));
    assertThat(game.moves(table)).contains("h:9d>ps", "h:9h>ps");
  }

  @Test
  void aSideThatTrailsBy100MayBidBlindBeforeItLooks() {
    Table table = dealt("blind-nil=true", "level=normal", "target=500");
    assertThat(game.moves(table)).doesNotContain("bid blind");
    table = Tables.scored(game, after(game, table, "bid 8", "bid 1", "bid 5", "bid 2"));
    table =
        after(game, Tables.dealt(game, after(game, table, "deal"), 1), "bid 3", "bid 3", "bid 3");
    assertThat(table.pile("h").faceDown()).isEqualTo(13);
    assertThat(game.moves(table)).containsExactly("look", "bid blind");
    assertThat(game.moves(after(game, table, "look"))).hasSize(14).doesNotContain("bid blind");
    Table blind = after(game, table, "bid blind");
    assertThat(blind.pile("h").faceDown()).isZero();
    assertThat(blind.pile("h").caption()).isEqualTo("You: blind, took 0");
  }

  /** The bids and tricks are of one side's two seats. A bid of 14 is blind nil. */
  @ParameterizedTest
  @CsvSource({
    "LOW_CLUB, 3, 5, 3, 4, 8, -37, 1",
    "LOW_CLUB, 0, 0, 5, 4, 0, 50, 0",
    "LOW_CLUB, 0, 2, 5, 4, 0, -148, 2",
    "NO_BAGS, 3, 5, 3, 4, 0, 63, 0",
    "BLIND_NIL, 14, 0, 4, 4, 0, 240, 0",
    "BLIND_NIL, 14, 1, 4, 4, 0, -159, 1",
    "TEN_FOR_200, 5, 5, 5, 6, 0, 201, 1",
    "TEN_FOR_200, 5, 5, 5, 4, 0, -100, 0"
  })
  void bidsNilsAndBagsAreScoredByTheRules(
      HouseRule rule,
      int bid,
      int tricks,
      int partnersBid,
      int partnersTricks,
      int bags,
      int score,
      int bagsAfter) {
    SpadesRules rules = new SpadesRules(200, Sides.PARTNERS, CardOrder.ACES, Set.of(rule));
    long[] taken = {(1L << (4 * tricks)) - 1, 0, (1L << (4 * partnersTricks)) - 1, 0};
    SpadesRules.Result result = rules.score(0, new int[] {bid, 1, partnersBid, 1}, taken, bags);
    assertThat(result.total()).isEqualTo(score);
    assertThat(result.bagsAfter()).isEqualTo(bagsAfter);
  }

  @ParameterizedTest
  @CsvSource({"199, 0, -1", "200, 0, 0", "210, 220, 1", "210, 210, -1", "-200, -10, 1"})
  void theMatchEndsAtTheTargetOrTheFloor(int ours, int theirs, int winner) {
    assertThat(SpadesRules.STANDARD.winner(new int[] {ours, theirs})).isEqualTo(winner);
  }

  @Test
  void theJokersAndTheDeuceRankAboveTheAce() {
    Ranking ranking = game.variant(Tables.start(game, "trumps=deuce").options()).ranking();
    assertThat(
            Stream.of(53, Cards.parse("2S"), 52, Cards.parse("AS"), Cards.parse("3S"))
                .sorted(ranking.handOrder()))
        .containsExactly(Cards.parse("3S"), Cards.parse("AS"), Cards.parse("2S"), 52, 53);
  }
}
