package dev.parlor.klondike.solver;

import static dev.parlor.klondike.solver.Position.UNLIMITED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
  private final Solver solver = new Solver();

  @ParameterizedTest(name = "draw {0}, redeals {1}")
  @CsvSource({"1,0", "1,1", "1,2", "1,2147483647", "3,0", "3,1", "3,2", "3,2147483647"})
  void agreesWithAPlainExhaustiveSearchOnSmallAndLatePositions(int draw, int redeals) {
    Map<Verdict, Integer> agreed =
        new PlainSearchComparison().compare(Rng.of(draw), draw, redeals, 160, 600);

    assertThat(agreed.get(Verdict.WIN)).isGreaterThan(60);
    assertThat(agreed.get(Verdict.LOSS)).isGreaterThan(4);
  }

  @ParameterizedTest(name = "draw {0}, redeals {1}")
  @CsvSource({"1,2147483647", "3,2147483647", "1,2", "3,2"})
  void linesForWholeDealsAreLegalShortAndNeverRepeat(int draw, int redeals) {
    Rng rng = Rng.of(7);
    List<Integer> lengths = new ArrayList<>();
    while (lengths.size() < 100) {
      int[] deck = RandomGames.deck(rng);
      Solution solution = solver.solve(Position.deal(deck, draw, redeals), 3_000, Progress.NONE);
      if (solution.verdict() == Verdict.WIN) {
        PlainGame game = PlainGame.deal(deck, draw, redeals);
        LineChecker.checkWinsWithNoPilesRepeated(game, solution.moves());
        new PlainSearchComparison().checkNoRelaxationIsLost(game);
        lengths.add(solution.moves().size());
      }
    }
    Collections.sort(lengths);

    assertThat(lengths.get(50)).isLessThanOrEqualTo(150);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "29 34 23 27 47 31 18 32 39 33 12 28 22 24 40 15 41 21 2 26 17 44 16 20 30 43 45 4 5 10 51"
            + " 0 9 48 38 13 50 14 19 37 42 11 8 1 35 36 25 49 6 7 46 3",
        "35 42 3 50 21 5 47 0 24 2 29 31 33 36 43 40 20 10 16 17 6 34 13 19 41 32 15 22 44 23 46 1"
            + " 25 38 12 9 18 49 7 28 30 48 26 39 11 27 8 45 51 14 4 37",
        "9 45 8 28 38 49 0 22 27 48 44 2 6 15 25 3 11 26 17 13 20 5 4 32 30 35 43 18 34 50 1 12 40"
            + " 51 23 19 33 7 42 10 36 21 24 16 41 29 37 14 47 39 31 46"
      })
  void aCardThatReturnsToTheParentItTurnedUpDoesNotLookLikeACircle(String ids) {
    int[] deck = Arrays.stream(ids.split(" ")).mapToInt(Integer::parseInt).toArray();
    Solution solution = solver.solve(Position.deal(deck, 3, UNLIMITED), 100_000, Progress.NONE);

    LineChecker.checkWinsWithNoPilesRepeated(PlainGame.deal(deck, 3, UNLIMITED), solution.moves());
  }

  @Test
  void aSpentBudgetGivesUnknownAndIsNeverOverrun() {
    Position position = slowDeal();
    long needed = solver.nodesUsed();

    for (long budget : new long[] {0, 1, 199, 200, 201, needed / 2}) {
      assertThat(solver.solve(position, budget, Progress.NONE))
          .isEqualTo(new Solution(Verdict.UNKNOWN, List.of(), budget));
    }
  }

  @Test
  void aUsedSolverAnswersExactlyAsANewOneDoes() {
    Rng rng = Rng.of(11);
    for (int deal = 0; deal < 40; deal++) {
      Position position =
          Position.deal(RandomGames.deck(rng), deal % 2 * 2 + 1, deal % 3 == 0 ? 2 : UNLIMITED);

      assertThat(solver.solve(position, 8_000, Progress.NONE))
          .isEqualTo(new Solver().solve(position, 8_000, Progress.NONE));
    }
  }

  @Test
  void cancellingEndsTheSearchAndLeavesTheSolverUsable() {
    Position position = slowDeal();
    Solution expected = solver.solve(position, 50_000, Progress.NONE);
    Progress cancelled =
        () -> {
          throw new CancellationException();
        };

    assertThatThrownBy(() -> solver.verdict(position, 50_000, cancelled))
        .isInstanceOf(CancellationException.class);
    assertThat(solver.solve(position, 50_000, Progress.NONE)).isEqualTo(expected);
  }

  @Test
  void aWonGameNeedsNoMoves() {
    Position won = PlainGame.parse(" / KS KD KC KH / / ", 3, 0).position();

    assertThat(solver.solve(won, 0, Progress.NONE))
        .isEqualTo(new Solution(Verdict.WIN, List.of(), 0));
  }

  @Test
  void aLineNamesTheFoundationsAsThePlayerFilledThem() {
    Position position = PlainGame.parse("| | KD / KS QD KC KH / / ", 3, 0).position();

    assertThat(solver.solve(position, 10, Progress.NONE).moves()).containsExactly("t3>f2");
  }

  @Test
  void aCardThatCoversItsParentsAndItsOwnSuitIsLostWithNoSearch() {
    Position position =
        PlainGame.parse("qs qc th JH | KS | KC | kh QH / JS JC KD 9H / / ", 3, UNLIMITED)
            .position();

    assertThat(solver.verdict(position, 0)).isEqualTo(Verdict.LOSS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "KD / KS KD KC KH / /; 3; twice",
        "/ KS QD KC KH / /; 3; missing",
        "kd / KS QD KC KH / /; 3; face up",
        "KD QD / KS JD KC KH / /; 3; alternating",
        "/ KS KD KC KH / /; 2; 1 or 3"
      })
  void anImpossiblePositionIsRefusedWithItsFault(String text, int draw, String fault) {
    assertThatThrownBy(() -> PlainGame.parse(text, draw, 0).position())
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(fault);
  }

  /** The first seeded deal that takes several rounds to decide. */
  private Position slowDeal() {
    Rng rng = Rng.of(3);
    while (true) {
      Position position = Position.deal(RandomGames.deck(rng), 3, UNLIMITED);
      if (solver.verdict(position, 50_000) != Verdict.UNKNOWN && solver.nodesUsed() > 10_000) {
        return position;
      }
    }
  }
}
