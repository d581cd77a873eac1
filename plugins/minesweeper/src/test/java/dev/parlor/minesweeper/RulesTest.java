package dev.parlor.minesweeper;

import static dev.parlor.minesweeper.TestFields.GAME;
import static dev.parlor.minesweeper.TestFields.after;
import static dev.parlor.minesweeper.TestFields.cells;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Fact;
import dev.parlor.api.Ink;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import dev.parlor.minesweeper.rules.Field;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
  private static final String BOARD = "*..../...../...../....*/...*.";

  @Test
  void aBlankOpensItsAreaAndTheNumbersAroundIt() {
    assertThat(cells(after(BOARD, "open 3 1"))).isEqualTo("?1.../11.../...11/..12?/..1??");
  }

  @Test
  void aFloodRemovesAFlagThatMustBeWrong() {
    Field field = after(BOARD, "flag 5 1", "open 3 1");
    assertThat(cells(field)).startsWith("?1.../");
    assertThat(field.minesLeft()).isEqualTo(3);
  }

  @Test
  void theTextBoardHasLabelsAndBars() {
    assertThat(GAME.text(after("*../.../..*", "2,1", "flag 1 1", "1 3")))
        .isEqualTo(
            """
               1 2 3
            1 |F|1|?|
            2 |1|2|?|
            3 | |1|?|\
            """);
  }

  @Test
  void labelsLineUpWithTheirColumnsOnAWideBoard() {
    List<String> lines = GAME.text(TestFields.start(120, 11, 5)).lines().toList();
    assertThat(lines.get(0)).startsWith("      1   2").endsWith("119 120");
    assertThat(lines.get(1)).startsWith(" 1 |  ?|  ?|").hasSize(lines.get(0).length() + 1);
    assertThat(lines.get(11)).startsWith("11 |  ?|").hasSameSizeAs(lines.get(1));
  }

  @Test
  void theColouredBoardUsesThePlayersCharacters() {
    Options mine =
        Options.of(GAME.info().preferences())
            .with(Map.of("bomb", "@", "hidden", "#", "border", ":"));
    assertThat(GAME.board(after("*../.../..*", "2 1"), mine).toString()).contains("1 :#:1:#:");
    CharGrid lost = GAME.board(after("*../.../..*", "1 1"), mine);
    assertThat(lost.toString()).contains("1 :@:1: :");
    assertThat(lost.inkAt(3, 1)).isSameAs(Ink.RED.reversed());
  }

  @Test
  void aChordWithTheRightFlagOpensTheOtherNeighbours() {
    assertThat(after("*../.../...", "2 2", "f 1 1", "c 2 2").status()).isEqualTo(Status.WON);
  }

  @Test
  void aChordWithAWrongFlagLosesAndShowsTheWholeBoard() {
    Field field = after("*../.../...", "open 2 2", "flag 1 2", "flag 1 2", "flag 2 1", "chord 2 2");
    assertThat(field.status()).isEqualTo(Status.LOST);
    assertThat(cells(field)).isEqualTo("*1./11./...");
    assertThat(GAME.moves(field)).isEmpty();
    assertThat(GAME.play(field, "flag 1 2")).isEmpty();
  }

  @Test
  void aQuestionMarkIsNoFlag() {
    Field field = after(BOARD, "flag 2 1", "mark 2 1");
    assertThat(field.minesLeft()).isEqualTo(3);
    assertThat(cells(TestFields.play(field, "open 2 1"))).startsWith("?1???");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 1            | 0,1 is off the board: columns run from 1 to 5
          open 2 6       | 2,6 is off the board
          -1 2           | -1,2 is off the board
          open 1         | 'open 1' is not a move
          one two        | is not a move
          1 99999999999  | is not a move
          open 2 2       | 2,2 is open already
          flag 2 2       | 2,2 is open already
          open 5 4       | 5,4 has a flag on it
          chord 1 1      | 1,1 is hidden
          chord 2 2      | needs 1 flag around it, and there are 0
          chord 3 1      | nothing left to open around 3,1
          """)
  void aBadMoveIsRefusedWithItsCause(String move, String cause) {
    Field field = after(BOARD, "open 3 1", "flag 5 4");
    assertThat(GAME.play(field, move)).isEmpty();
    assertThat(GAME.whyNot(field, move)).contains(cause);
  }

  @Test
  void oneClickOpensAMillionCellsWithOneMine() {
    Field field =
        TestFields.begin(TestFields.start(1000, 1000, 1, "no-guess=false"), "open 500 500", 1);
    assertThat(field.status()).isEqualTo(Status.WON);
  }

  @Test
  void theClockWaitsForTheFirstOpenCell() {
    assertThat(GAME.clockRuns(after(BOARD, "flag 1 1"))).isFalse();
    assertThat(GAME.clockRuns(after(BOARD, "flag 1 1", "open 2 1"))).isTrue();
  }

  @Test
  void aWinGivesTheSpeedFigures() {
    Tally tally = Tally.of(Duration.ofMillis(1250), Map.of("wasted", 2, "leftchord", 1));
    assertThat(GAME.facts(after(BOARD, "3 1", "5 5"), tally).toString())
        .isEqualTo(
            "[Mines left: 0, Time: 1.250 s, 3BV: 2, 3BV/s: 1.60, Clicks: 4, Efficiency: 50%,"
                + " Left-click chords: 1]");
    assertThat(GAME.facts(after(BOARD, "3 1", "5 5"), tally))
        .map(Fact::key)
        .containsExactly(
            "mines left", "time", "3bv", "3bv/s", "clicks", "efficiency", "left-click chords");
  }

  @Test
  void aLossIsRatedByThePartThatWasSolved() {
    assertThat(GAME.facts(after(BOARD, "3 1", "1 1"), Tally.of(Duration.ofSeconds(2), Map.of())))
        .contains(Fact.of("3BV", "1/2"), Fact.of("3BV/s", "0.50"), Fact.of("Efficiency", "50%"));
  }

  @Test
  void randomPlayAgreesWithAPlainRefereeAndLeavesEarlierStatesAlone() {
    Rng rng = Rng.of(7);
    for (int round = 0; round < 60; round++) {
      // Some boards span several branches of the tree that holds the covers.
      boolean large = round % 30 == 0;
      int width = large ? 190 : 3 + rng.nextInt(12);
      int height = large ? 100 : 3 + rng.nextInt(12);
      Field start = TestFields.start(width, height, width * height / 7, "no-guess=false");
      String deal = GAME.deal(start, rng, Progress.NONE);
      Referee referee = new Referee(deal);
      Field field = GAME.dealt(start, deal);
      Map<Field, String> earlier = new HashMap<>();
      for (int turn = 0; turn < 25 && field.status() == Status.PLAYING; turn++) {
        assertThat(cells(field)).isEqualTo(referee.shown());
        earlier.put(field, referee.shown());
        String move = referee.playAtRandom(rng);
        field = TestFields.play(field, move);
        assertThat(field.status() == Status.WON).isEqualTo(referee.isCleared());
      }
      earlier.forEach((state, shown) -> assertThat(cells(state)).isEqualTo(shown));
    }
  }

  @Test
  void theListedMovesAreExactlyTheOnesThatAreAccepted() {
    Rng rng = Rng.of(3);
    for (int round = 0; round < 40; round++) {
      Field field =
          TestFields.begin(TestFields.start(6, 5, 5, "no-guess=false"), "open 1 1", round);
      while (field.status() == Status.PLAYING) {
        List<String> accepted = new ArrayList<>();
        for (String word : List.of("open", "chord", "flag")) {
          for (int cell = 0; cell < 30; cell++) {
            String move = word + " " + (cell % 6 + 1) + " " + (cell / 6 + 1);
            GAME.play(field, move).ifPresent(next -> accepted.add(move));
          }
        }
        assertThat(GAME.moves(field)).containsExactlyElementsOf(accepted);
        field = TestFields.play(field, accepted.get(rng.nextInt(accepted.size())));
      }
    }
  }

  /** The rules over a plain array. It never opens a mine. */
  private static final class Referee {
    private final String[] rows;
    private final char[][] shown;

    Referee(String deal) {
      rows = deal.split("/");
      shown = new char[rows.length][rows[0].length()];
      Arrays.stream(shown).forEach(row -> Arrays.fill(row, '?'));
    }

    String playAtRandom(Rng rng) {
      while (true) {
        int x = rng.nextInt(rows[0].length());
        int y = rng.nextInt(rows.length);
        String place = " " + (x + 1) + " " + (y + 1);
        if (shown[y][x] == 'F' || (shown[y][x] == '?' && (isMine(x, y) || rng.nextInt(4) == 0))) {
          shown[y][x] = shown[y][x] == 'F' ? '?' : 'F';
          return "flag" + place;
        }
        if (shown[y][x] == '?') {
          open(x, y);
          return "open" + place;
        }
      }
    }

    private boolean isInside(int x, int y) {
      return y >= 0 && y < rows.length && x >= 0 && x < rows[0].length();
    }

    private boolean isMine(int x, int y) {
      return isInside(x, y) && rows[y].charAt(x) == '*';
    }

    private void open(int x, int y) {
      if (isInside(x, y) && (shown[y][x] == '?' || shown[y][x] == 'F')) {
        long mines =
            IntStream.range(0, 9).filter(i -> isMine(x + i % 3 - 1, y + i / 3 - 1)).count();
        shown[y][x] = ".12345678".charAt((int) mines);
        for (int i = 0; i < 9 && mines == 0; i++) {
          open(x + i % 3 - 1, y + i / 3 - 1);
        }
      }
    }

    boolean isCleared() {
      return shown().replaceAll("[^?F]", "").length()
          == String.join("", rows).replaceAll("[^*]", "").length();
    }

    String shown() {
      return Arrays.stream(shown).map(String::new).collect(Collectors.joining("/"));
    }
  }
}
