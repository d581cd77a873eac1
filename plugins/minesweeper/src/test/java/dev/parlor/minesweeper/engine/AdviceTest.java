package dev.parlor.minesweeper.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AdviceTest {
  private static Advice advice(int mines, String rows) {
    return Advice.of(PlainGame.position(mines, rows), Progress.NONE);
  }

  /** The layouts that perfect play wins, by trying every cell with no pruning. */
  private static int wins(Position board, List<Integer> layouts, Map<List<Integer>, Integer> memo) {
    Integer best = memo.get(layouts);
    if (best == null) {
      best = 1;
      for (int cell = 0; cell < board.cells(); cell++) {
        best = Math.max(best, winsAfter(cell, board, layouts, memo));
      }
      memo.put(layouts, best);
    }
    return best;
  }

  private static int winsAfter(
      int cell, Position board, List<Integer> layouts, Map<List<Integer>, Integer> memo) {
    int around = PlainGame.around(board, cell);
    return layouts.stream()
        .filter(layout -> (layout >> cell & 1) == 0)
        .collect(Collectors.groupingBy(layout -> Integer.bitCount(layout & around)))
        .values()
        .stream()
        .mapToInt(part -> part.size() == layouts.size() ? 0 : wins(board, part, memo))
        .sum();
  }

  @Test
  void adviceNamesEverySafeCellIncludingThoseThatNeedTheMineCount() {
    assertThat(advice(1, "0HH1HHH")).isEqualTo(new Advice.Safe(List.of(1, 5, 6)));
  }

  @Test
  void aClearedBoardAndAnImpossibleOneAreSaidToBeSo() {
    assertThat(advice(1, "1H")).isEqualTo(new Advice.Cleared());
    assertThat(advice(2, "1H")).isInstanceOf(Impossible.class);
  }

  @Test
  void theFirstGuessOnAnUntouchedBoardIsACorner() {
    Advice.Guess guess =
        (Advice.Guess) Advice.of(Position.of(30, 16, 99, cell -> Position.HIDDEN), Progress.NONE);
    assertThat(guess.cell()).isIn(0, 29, 450, 479);
    assertThat(guess.risk()).isCloseTo(99.0 / 480, within(1e-12));
  }

  @Test
  void aCoinFlipThatNothingCanResolveIsTakenBeforeSaferCells() {
    // The numbers prove the mines that shut the pair in the top left off from every other cell.
    String rest = "H".repeat(40);
    Advice.Guess guess =
        (Advice.Guess) advice(14, String.join(rest + "/", "HHH", "14H", "03H", "02H") + rest);
    assertThat(guess.cell()).isIn(0, 1);
    assertThat(guess.risk()).isEqualTo(0.5);
  }

  @Test
  void anEndgameGuessWinsAsManyLayoutsAsPerfectPlay() {
    Rng rng = Rng.of(7);
    int checked = 0;
    while (checked < 150) {
      PlainGame game = PlainGame.random(4, 4, 3 + rng.nextInt(4), rng).openAtRandom(5, rng);
      if (game.followSafeAdvice() instanceof Advice.Guess guess) {
        Position position = game.position();
        List<Integer> layouts = PlainGame.layouts(position);
        if (layouts.size() <= 60) {
          Map<List<Integer>, Integer> memo = new HashMap<>();
          assertThat(winsAfter(guess.cell(), position, layouts, memo))
              .as("%s", position)
              .isEqualTo(wins(position, layouts, memo));
          checked++;
        }
      }
    }
  }

  @Test
  void aPositionBeyondTheWorkLimitStillGetsSoundAdvice() {
    PlainGame game = OddsTest.lattice(61);
    Advice.Safe advice = (Advice.Safe) Advice.of(game.position(), Progress.NONE);
    assertThat(advice.cells()).isNotEmpty().noneMatch(game.mines::get);
  }

  @Test
  void aGuessBeyondTheWorkLimitSaysThatItsRiskIsAnEstimate() {
    Position fours =
        Position.of(71, 71, 1900, c -> c % 71 % 2 == 1 && c / 71 % 2 == 1 ? 4 : Position.HIDDEN);
    assertThat(Advice.of(fours, Progress.NONE)).isEqualTo(new Advice.Guess(0, 0.5, false));
  }

  @Test
  void autoplayMakesTheGuessesThatTheAdviceGives() {
    for (int seed = 0; seed < 25; seed++) {
      Autoplay.PlayedGame played = Autoplay.play(30, 16, 99, seed, Progress.NONE);
      PlainGame game = new PlainGame(30, 16, played.mines());
      List<Integer> guesses = new ArrayList<>();
      game.open.set(0);
      while (!game.isLost() && game.followSafeAdvice() instanceof Advice.Guess guess) {
        guesses.add(guess.cell());
        game.open.set(guess.cell());
      }
      assertThat(played.guesses()).isEqualTo(guesses);
      assertThat(played.won()).isEqualTo(game.isWon());
    }
  }

  @Test
  void autoplayWinsAboutNineSmallGamesInTenOnAnyNumberOfThreads() {
    int alone = Autoplay.wins(9, 9, 10, 400, 8, false, Progress.NONE);
    assertThat(alone).isBetween(348, 385);
    assertThat(Autoplay.wins(9, 9, 10, 400, 8, true, Progress.NONE)).isEqualTo(alone);
  }

  @Test
  void autoplayFinishesOnBoardsOfAnyDensity() {
    assertThat(IntStream.range(0, 16).map(m -> Autoplay.wins(4, 4, m, 5, m, false, Progress.NONE)))
        .startsWith(5)
        .endsWith(5);
  }
}
