package dev.parlor.minesweeper.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.minesweeper.engine.Impossible.Cause;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OddsTest {
  private static Odds odds(int mines, String rows) {
    return Odds.of(PlainGame.position(mines, rows), Progress.NONE);
  }

  /** Numbers on every other cell of every other row: all linked, and far too wide to sweep. */
  static PlainGame lattice(int side) {
    PlainGame game = PlainGame.random(side, side, side * side * 2 / 5, Rng.of(1));
    IntStream.range(0, side * side)
        .filter(cell -> cell % side % 2 == 1 && cell / side % 2 == 1)
        .forEach(game.open::set);
    game.mines.andNot(game.open);
    return game;
  }

  private static void assertMatchesBruteForce(Position position) {
    List<Integer> layouts = PlainGame.layouts(position);
    Odds odds = Odds.of(position, Progress.NONE);
    assertThat(odds)
        .as("%s", position)
        .isInstanceOf(layouts.isEmpty() ? Impossible.class : Odds.Exact.class);
    if (odds instanceof Odds.Exact exact) {
      assertThat(exact.log10Layouts()).isCloseTo(Math.log10(layouts.size()), within(1e-9));
      for (int cell = 0; cell < position.cells(); cell++) {
        int bit = 1 << cell;
        long mined = layouts.stream().filter(layout -> (layout & bit) != 0).count();
        assertThat(exact.chance(cell))
            .as("cell %d of %s", cell, position)
            .isCloseTo((double) mined / layouts.size(), within(1e-12));
        assertThat(exact.isSafe(cell)).isEqualTo(mined == 0);
        assertThat(exact.isMine(cell)).isEqualTo(mined == layouts.size());
      }
    }
  }

  @Test
  void oddsEqualABruteForceCount() {
    Rng rng = Rng.of(1);
    for (int i = 0; i < 1000; i++) {
      assertMatchesBruteForce(PlainGame.small(rng).position());
    }
  }

  @Test
  void aPositionWithAWrongNumberOrTotalIsImpossibleExactlyWhenBruteForceFindsNoLayout() {
    Rng rng = Rng.of(2);
    for (int i = 0; i < 1000; i++) {
      Position real = PlainGame.small(rng).position();
      int changed = rng.nextInt(real.cells());
      int number = rng.nextInt(4);
      assertMatchesBruteForce(
          Position.of(
              real.width(),
              real.height(),
              Math.max(0, real.mines() + rng.nextInt(3) - 1),
              cell -> cell == changed ? number : real.number(cell)));
    }
  }

  @Test
  void drawnLayoutsAreExactlyThoseThatFitAndComeEquallyOften() {
    Rng rng = Rng.of(9);
    for (int checked = 0; checked < 25; ) {
      Position position = PlainGame.random(9, 2, 5, rng).openAtRandom(5, rng).position();
      List<Integer> layouts = PlainGame.layouts(position);
      if (layouts.size() <= 60) {
        Map<Integer, Integer> drawn = new HashMap<>();
        for (int i = 0; i < 100 * layouts.size(); i++) {
          BitSet mines = Odds.drawLayout(position, rng, Progress.NONE).orElseThrow();
          drawn.merge((int) mines.toLongArray()[0], 1, Integer::sum);
        }
        assertThat(drawn.keySet()).containsExactlyInAnyOrderElementsOf(layouts);
        assertThat(drawn.values()).allMatch(times -> times > 55 && times < 145);
        checked++;
      }
    }
    assertThat(Odds.drawLayout(PlainGame.position(2, "1H"), rng, Progress.NONE)).isEmpty();
  }

  @Test
  void anImpossiblePositionNamesItsCause() {
    assertThat(odds(4, "HH/H4")).isEqualTo(new Impossible(Cause.NUMBER_TOO_HIGH, 3));
    assertThat(((Impossible) odds(2, "12/HH")).cause()).isEqualTo(Cause.NUMBERS_CONFLICT);
    assertThat(odds(1, "2HH/HHH")).isEqualTo(new Impossible(Cause.TOO_FEW_MINES, -1));
    assertThat(odds(4, "1HH/HHH")).isEqualTo(new Impossible(Cause.TOO_MANY_MINES, -1));
  }

  @Test
  void aTinyRiskIsNotCalledSafe() {
    // Two numbers are satisfied by one mine between them, or far less often by two.
    Position position =
        Position.of(1_000_000, 1, 2, cell -> cell == 1 || cell == 3 ? 1 : Position.HIDDEN);
    Odds.Exact odds = (Odds.Exact) Odds.of(position, Progress.NONE);
    assertThat(odds.chance(0)).isCloseTo(1.0 / 999_996, within(1e-15));
    assertThat(odds.isSafe(0)).isFalse();
    assertThat(odds.isMine(2)).isFalse();
  }

  @Test
  void aTotalThatForcesAlmostEveryComponentToItsRarestCountStaysExact() {
    // Each block holds one mine in the middle column (3 ways), or one in each outer (25 ways).
    int blocks = 600;
    String edge = "HHHHH".repeat(blocks);
    String rows = edge + "/" + "H1H1H".repeat(blocks) + "/" + edge;
    Odds.Exact odds = (Odds.Exact) odds(blocks + 1, rows);
    assertThat(odds.chance(0)).isCloseTo(1.0 / blocks / 5, within(1e-12));
    assertThat(odds.chance(2)).isCloseTo((1 - 1.0 / blocks) / 3, within(1e-12));
    assertThat(odds.log10Layouts())
        .isCloseTo(Math.log10(blocks * 25) + (blocks - 1) * Math.log10(3), within(1e-6));
    assertThat(((Odds.Exact) odds(blocks, rows)).isSafe(0)).isTrue();
  }

  @Test
  void theChancesOfALargeBoardAddUpToItsMines() {
    Rng rng = Rng.of(3);
    Position position = PlainGame.random(150, 150, 4600, rng).openAtRandom(1500, rng).position();
    Odds.Exact odds = (Odds.Exact) Odds.of(position, Progress.NONE);
    assertThat(IntStream.range(0, position.cells()).mapToDouble(odds::chance).sum())
        .isCloseTo(4600, within(1e-6));
  }

  @Test
  void aPositionBeyondTheWorkLimitSaysSo() {
    assertThat(Odds.of(lattice(61).position(), Progress.NONE)).isEqualTo(new Odds.TooHard());
  }

  @Test
  void aLongCountCanBeCancelled() {
    Progress cancelled =
        () -> {
          throw new CancellationException();
        };
    assertThatThrownBy(() -> Odds.of(lattice(61).position(), cancelled))
        .isInstanceOf(CancellationException.class);
  }
}
