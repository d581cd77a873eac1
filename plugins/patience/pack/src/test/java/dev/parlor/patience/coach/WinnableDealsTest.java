package dev.parlor.patience.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Effort;
import dev.parlor.api.History;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.coach.CombinedSolver;
import dev.parlor.patience.kit.deals.DealOptions;
import dev.parlor.patience.kit.deals.QuickShuffles;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;
import dev.parlor.patience.kit.solver.Solution;
import dev.parlor.patience.kit.solver.Verdict;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WinnableDealsTest {
  static Stream<CoachedGame> provenGames() {
    Stream<String> spiders = Stream.of("suits=2", "suits=4", "suits=2 lift-by-hand=true");
    return Stream.concat(
        CoachedGame.all().stream()
            .filter(game -> !DealOptions.hasShuffledRedeal(game.game().rules(game.options())))
            .map(game -> game.with("winnable", "true")),
        spiders.map(options -> CoachedGame.of("spider " + options)));
  }

  @ParameterizedTest
  @MethodSource("provenGames")
  void aDealIsWonByALineThatNeverRepeatsAPosition(CoachedGame game) {
    History<Table> history = game.dealt(5);
    Set<Object> positions = new HashSet<>();
    for (String move :
        game.coach().outlook(history.current(), Effort.QUICK, Progress.NONE).line()) {
      assertThat(positions.add(game.game().key(history.current()))).isTrue();
      history = game.then(history, move);
    }
    assertThat(game.isWon(history)).isTrue();
  }

  @Test
  void aSeedAlwaysGivesTheSameDealAndEachGradeItsOwn() {
    Set<String> deals = new HashSet<>();
    for (String grade : List.of("easy", "medium", "hard")) {
      String deal = CoachedGame.of("golf difficulty=" + grade).deal(6);
      assertThat(CoachedGame.of("golf difficulty=" + grade).deal(6)).isEqualTo(deal);
      deals.add(deal);
    }
    assertThat(deals).hasSize(3);
  }

  @Test
  void pureShufflesAndTheFreeCellAndPyramidSeedsOfRelease1AreTheFirstShuffle() {
    for (String setup : List.of("freecell", "pyramid", "golf winnable=false")) {
      CoachedGame game = CoachedGame.of(setup);
      for (int seed = 0; seed < 10; seed++) {
        assertThat(game.deal(seed))
            .isEqualTo(Decks.format(Decks.shuffled(Decks.standard(), Rng.of(seed))));
      }
    }
  }

  @Test
  void rulesThatAllowNoWinOfferAPureShuffle() {
    Patience game = Patience.of(Rules.packs(1).columns(1).spaces(Spaces.NONE).deal("t1*52"));
    assertThatThrownBy(
            () -> game.deal(game.start(game.info().defaults()), Rng.of(1), Progress.NONE))
        .isInstanceOf(NoDealException.class)
        .hasMessageContaining("No deal could be proven winnable");
  }

  @Test
  void aGameWithAShuffledRedealSaysThatItsDealsAreNotProven() {
    for (String id : List.of("la-belle-lucie", "montana")) {
      CoachedGame game = CoachedGame.of(id);
      assertThat(game.options().flag("winnable")).isFalse();
      assertThat(game.game().info().rules()).contains("not proven winnable");
    }
  }

  @Test
  void theListsOfQuickShufflesStillSuitTheSolver() {
    int lists = 0;
    for (CoachedGame game : CoachedGame.all()) {
      int[] seeds = QuickShuffles.of(game.game());
      if (seeds.length > 0) {
        lists++;
        Rules rules = game.game().rules(game.options());
        CombinedSolver solver = new CombinedSolver(game.game(), rules);
        Stream<Solution> solutions =
            Arrays.stream(seeds, 0, 3)
                .mapToObj(seed -> game.dealt(QuickShuffles.deal(rules, seed)).current())
                .map(table -> solver.decide(table, QuickShuffles.budget(rules), Progress.NONE));
        assertThat(solutions.anyMatch(solution -> solution.verdict() == Verdict.WIN))
            .as("%s: run QuickShuffleFinder", game.id())
            .isTrue();
      }
    }
    assertThat(lists).isPositive();
  }
}
