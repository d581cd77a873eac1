package dev.parlor.minesweeper.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.minesweeper.engine.Deduction.Kind;
import dev.parlor.minesweeper.engine.FairBoards.FairBoard;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FairBoardsTest {
  private static Optional<FairBoard> generate(
      int width, int height, int mines, int start, long seed) {
    return FairBoards.generate(
        width, height, mines, start, Kind.MINE_COUNT, Rng.of(seed), Progress.NONE);
  }

  private static void assertFair(int width, int height, int mines, int start, FairBoard board) {
    assertThat(board.mines().cardinality()).isEqualTo(mines);
    PlainGame game = new PlainGame(width, height, board.mines());
    game.open.set(start);
    game.followSafeAdvice();
    assertThat(game.isWon()).as("%s", game.position()).isTrue();
  }

  /** Clears a board by hints alone, and returns the hardest kind among them. */
  private static Kind hardestHint(PlainGame game, int start) {
    BitSet known = new BitSet();
    Kind hardest = Kind.ONE_NUMBER;
    game.open.set(start);
    while (!game.isWon()) {
      Deduction hint =
          Deductions.simplest(game.position(), known, start, Progress.NONE).orElseThrow();
      hint.safe().forEach(game.open::set);
      hint.mines().forEach(known::set);
      hardest = hint.kind().compareTo(hardest) > 0 ? hint.kind() : hardest;
    }
    return hardest;
  }

  @Test
  void hintsClearEachBoardAndAreAsHardAsTheBoardSaysButNoHarderThanAsked() {
    Rng rng = Rng.of(6);
    for (Kind allowed : Kind.values()) {
      List<Kind> needed = new ArrayList<>();
      for (int i = 0; i < 12; i++) {
        int start = rng.nextInt(120);
        FairBoard board =
            FairBoards.generate(12, 10, 28, start, allowed, rng, Progress.NONE).orElseThrow();
        assertThat(hardestHint(new PlainGame(12, 10, board.mines()), start))
            .isEqualTo(board.needs());
        needed.add(board.needs());
      }
      assertThat(needed).contains(allowed).allMatch(kind -> kind.compareTo(allowed) <= 0);
    }
  }

  @Test
  void everyFirstClickOfTheSmallestPresetGivesAFairBoard() {
    for (int start = 0; start < 25; start++) {
      assertFair(5, 5, 3, start, generate(5, 5, 3, start, start).orElseThrow());
    }
  }

  @Test
  void denseAndLargeBoardsAreFair() {
    for (int start : new int[] {0, 15, 254, 479}) {
      assertFair(30, 16, 170, start, generate(30, 16, 170, start, start).orElseThrow());
    }
    assertFair(100, 100, 2000, 5050, generate(100, 100, 2000, 5050, 1).orElseThrow());
  }

  @Test
  void aBoardThatIsHalfMinesIsStillFair() {
    assertFair(30, 16, 240, 0, generate(30, 16, 240, 0, 1).orElseThrow());
  }

  @Test
  void aLargeBoardThatIsTooDenseIsGivenUp() {
    assertThat(generate(150, 150, 13_500, 0, 1)).isEmpty();
  }

  @Test
  void aTinyBoardOfAnyDensityIsFairOrRefused() {
    for (int mines = 0; mines < 16; mines++) {
      for (int start : new int[] {0, 1, 5}) {
        Optional<FairBoard> board = generate(4, 4, mines, start, mines);
        if (board.isPresent()) {
          assertFair(4, 4, mines, start, board.get());
        }
      }
    }
    assertThat(generate(3, 3, 1, 4, 1)).isEmpty();
    assertThat(generate(3, 3, 1, 0, 1)).isPresent();
    assertThat(generate(3, 3, 8, 4, 1)).isPresent();
  }

  @Test
  void aSeedGivesOneBoardAndOtherSeedsGiveOthers() {
    assertThat(generate(30, 16, 99, 0, 7)).isEqualTo(generate(30, 16, 99, 0, 7));
    assertThat(IntStream.range(0, 50).mapToObj(seed -> generate(30, 16, 99, 0, seed)))
        .doesNotHaveDuplicates();
  }

  @Test
  void aLargeBoardReportsRisingProgressAndCanBeCancelled() {
    List<Double> reports = new ArrayList<>();
    Progress cancelHalfway =
        new Progress() {
          @Override
          public void checkCancelled() {
            if (reports.stream().anyMatch(fraction -> fraction > 0.3)) {
              throw new CancellationException();
            }
          }

          @Override
          public void report(double fraction) {
            reports.add(fraction);
          }
        };
    assertThatThrownBy(
            () -> FairBoards.generate(400, 400, 33_000, 0, Kind.GROUP, Rng.of(1), cancelHalfway))
        .isInstanceOf(CancellationException.class);
    assertThat(reports).hasSizeGreaterThan(1).isSorted().allMatch(fraction -> fraction <= 1);
  }
}
