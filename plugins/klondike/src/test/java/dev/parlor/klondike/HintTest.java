package dev.parlor.klondike;

import static dev.parlor.klondike.Tables.GAME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HintTest {
  private static Hint hint(Table table) {
    return hint(History.of(table));
  }

  private static Hint hint(History<Table> history) {
    return Tables.coach().hint(history, Progress.NONE);
  }

  private static List<String> hinted(Table table) {
    return Tables.followHints(History.of(table)).steps().stream().map(Step::text).toList();
  }

  @Test
  void theOnlyUsefulMoveIsFoundWhenItIsPartOfARun() {
    Table table = Tables.of("", "t1 4D | 9S 8H 7C", "t2 9C", "f1 8S");
    assertThat(hinted(table)).startsWith("t1:2>t2", "t1>f1");
    assertThat(hint(table).reason())
        .isEqualTo(
            "Move the 8 of hearts onto the 9 of clubs. That frees the 9 of spades for its"
                + " foundation.");
  }

  @Test
  void theOnlyUsefulMoveIsFoundDeepInTheStock() {
    Table table =
        Tables.inSecondPass(Tables.of("", "t1 4D | 7C", "t2 9C", "s 3C 3S 5C 5S JC JS QC QS 8H"));
    assertThat(hinted(table)).startsWith("s", "s", "s", "w>t2", "t1>t2");
    assertThat(hint(table).reason())
        .isEqualTo(
            "Draw until the 8 of hearts comes up, and move it onto the 9 of clubs. That makes a"
                + " place for the 7 of clubs, on the way to turning up a card in column 1.");
  }

  @Test
  void aStockCardIsPlayedJustToRegroupTheRest() {
    Table table =
        Tables.inSecondPass(Tables.of("", "t1 4D | 7C", "t2 9C", "t3 QH", "s 3C 8H JS 5S"));
    assertThat(hinted(table)).startsWith("s", "w>t3", "w>t2", "t1>t2");
    assertThat(hint(table).reason()).contains("helps the 8 of hearts to come up");
  }

  @Test
  void aCardComesBackFromItsFoundationWhenThatTurnsOneUp() {
    Table table = Tables.of("", "t1 4D | 7C", "t2 9C", "f1 8H");
    assertThat(hinted(table)).startsWith("f1>t2", "t1>t2");
  }

  @Test
  void inTheLastPassNoHintCountsOnAnother() {
    String[] piles = {"t1 4D | 7C", "t2 9C", "w 3C 3S 8H 5C 5S JC"};
    assertThat(hinted(Tables.inSecondPass(Tables.of("passes=3", piles))))
        .startsWith("s", "s", "w>t2");
    assertThat(hinted(Tables.inSecondPass(Tables.of("passes=2", piles)))).isEmpty();
  }

  @Test
  void aCardThatWasTakenDownForNothingGoesUpOnceAndStays() {
    History<Table> start = History.of(Tables.of("", "t1 4D | JC", "t2 9C", "f1 8H"));
    History<Table> end = Tables.followHints(Tables.then(start, "f1>t2"));
    assertThat(end.steps()).map(Step::text).containsExactly("f1>t2", "t2>f1");
  }

  @Test
  void followingHintsNeverRepeatsAPositionWhereverThePlayerLeftOff() {
    for (int seed = 0; seed < 30; seed++) {
      Table start = Tables.shuffled(Tables.RULE_SETS.get(seed % Tables.RULE_SETS.size()), seed);
      History<Table> played = Tables.playAtRandom(start, seed * 4, Rng.of(seed));
      History<Table> history = Tables.followHints(played);
      Set<Object> positions = new HashSet<>();
      for (Table table : history.states().subList(played.steps().size(), history.states().size())) {
        // The first pass may end where it began, but with the stock seen.
        List<Object> known = List.of(GAME.key(table), table.counter(StockRules.REDEALS) > 0);
        assertThat(positions.add(known)).as("seed %d", seed).isTrue();
      }
    }
  }

  @Test
  void cardsThatWereNeverShownChangeNeitherTheHintNorItsReason() {
    for (int seed = 0; seed < 40; seed++) {
      String rules = Tables.RULE_SETS.get(seed % Tables.RULE_SETS.size());
      Rng rng = Rng.of(seed);
      int[] deck = Decks.shuffled(Decks.standard(), rng);
      History<Table> history = Tables.playAtRandom(Tables.dealt(rules, deck), seed, rng);
      History<Table> twin = History.of(Tables.dealt(rules, unseenShuffled(deck, history, rng)));
      for (Step step : history.steps()) {
        twin = Tables.then(twin, step.text());
      }
      assertThat(GAME.key(twin.current())).isNotEqualTo(GAME.key(history.current()));
      assertThat(hint(twin)).usingRecursiveComparison().isEqualTo(hint(history));
      assertThat(hint(history).peeked()).isFalse();
    }
  }

  private static int[] unseenShuffled(int[] deck, History<Table> history, Rng rng) {
    Set<Integer> shown = new HashSet<>();
    for (Table table : history.states()) {
      for (Pile pile : table.piles()) {
        int first = Math.max(pile.faceDown(), pile.size() - pile.spread());
        pile.cards().skip(first).forEach(shown::add);
      }
    }
    int[] unseen = Arrays.stream(deck).filter(card -> !shown.contains(card)).toArray();
    rng.shuffle(unseen);
    int[] twin = deck.clone();
    for (int i = 0, next = 0; i < twin.length; i++) {
      twin[i] = shown.contains(deck[i]) ? deck[i] : unseen[next++];
    }
    return twin;
  }

  @Test
  void aWonGameNeedsNoHint() {
    Table won = Tables.of("", "f1 KC", "f2 KD", "f3 KH", "f4 KS");
    assertThat(GAME.status(won)).isEqualTo(Status.WON);
    assertThat(hint(won).move()).isEmpty();
    assertThat(hint(won).reason()).isEqualTo("The game is won.");
  }
}
