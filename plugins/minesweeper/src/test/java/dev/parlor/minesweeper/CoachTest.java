package dev.parlor.minesweeper;

import static dev.parlor.minesweeper.TestFields.GAME;
import static dev.parlor.minesweeper.TestFields.history;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Coach;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Judgement;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.minesweeper.coach.Evidence;
import dev.parlor.minesweeper.coach.MoveJudge;
import dev.parlor.minesweeper.coach.ProofText;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.CellLook;
import dev.parlor.minesweeper.rules.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoachTest {
  private final Coach<Field> coach = GAME.coach().orElseThrow();

  private Hint hint(String deal, String... moves) {
    return coach.hint(history(deal, moves), Progress.NONE);
  }

  private Optional<Judgement> judge(String deal, String... moves) {
    return coach.judge(history(deal, moves), Progress.NONE);
  }

  /** Follows hints to the end, and returns their reasons. */
  private List<String> follow(Field start, Status... endings) {
    List<String> reasons = new ArrayList<>();
    Set<Field> visited = new HashSet<>();
    Field field = start;
    while (field.status() == Status.PLAYING) {
      assertThat(visited.add(field)).as("a new position").isTrue();
      Hint hint = coach.hint(History.of(field), Progress.NONE);
      assertThat(hint.peeked()).isFalse();
      assertThat(Evidence.read(hint, field.size())).isNotEmpty();
      reasons.add(hint.reason());
      field = TestFields.play(field, hint.move().orElseThrow());
    }
    assertThat(field.status()).isIn((Object[]) endings);
    return reasons;
  }

  @Test
  void oneNumberProvesAMineAndThenASafeCell() {
    String board = "___./_*_./___*";
    assertThat(hint(board).reason())
        .matches(
            "The 1 at .* still needs 1 mine and has just 1 cell left, so \\(2,2\\) is a mine.");
    Hint next = hint(board, "flag 2 2");
    assertThat(next.move()).contains("open 4 1");
    assertThat(next.reason())
        .isEqualTo("The 1 at (3,1) already has its mine, so (4,1) and (4,2) are safe.");
    assertThat(next.evidence()).containsExactly("clue 3,1", "safe 4,1", "safe 4,2");
  }

  @Test
  void twoNumbersThatOverlapAreBothHighlighted() {
    Hint hint = hint("_____/*..*./..*..");
    assertThat(hint.move()).contains("open 3 2");
    assertThat(hint.reason())
        .isEqualTo(
            "The 1 at (1,1) needs 1 mine in cells that the 1 at (2,1) also touches,"
                + " and (2,1) needs no more, so (3,2) is safe.");
    assertThat(hint.evidence()).contains("clue 1,1", "clue 2,1", "shared 1,2", "shared 2,2");
  }

  @Test
  void aLastStepThatNeedsTheMineCountIsExplainedByIt() {
    Hint hint = hint("____/__!!/__!.");
    assertThat(hint.move()).contains("open 4 3");
    assertThat(hint.reason())
        .isEqualTo("By the mine count, every mine has been found, so (4,3) is safe.");
  }

  @Test
  void aWrongFlagIsPointedOutWithItsProof() {
    Hint hint = hint("___x/_!_./___*");
    assertThat(hint.move()).contains("flag 4 1");
    assertThat(hint.reason()).startsWith("The flag at (4,1) is wrong. The 1 at");
  }

  @Test
  void whereNothingIsCertainTheBestGuessComesWithItsRisk() {
    assertThat(hint("__/__/*.").reason()).matches("Nothing is certain.* 50% risk.*");
  }

  @Test
  void aLuckyFlagGivesNothingAway() {
    Hint lucky = hint("__/__/!.");
    Hint unlucky = hint("__/__/x*");
    assertThat(lucky.move()).isEqualTo(unlucky.move());
    assertThat(lucky.reason()).isEqualTo(unlucky.reason()).contains("50%");
  }

  @Test
  void theFirstHintIsTheMarkedStart() {
    assertThat(hint("*../.../..o").move()).contains("open 3 3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"easy", "medium", "hard", "count"})
  void hintsClearEveryNoGuessBoardWithoutAGuess(String logic) {
    for (int seed = 0; seed < 4; seed++) {
      Field field =
          TestFields.begin(TestFields.start(12, 10, 24, "logic=" + logic), "open 6 5", seed);
      List<String> reasons = follow(field, Status.WON);
      assertThat(reasons).noneMatch(reason -> reason.contains("guess") || reason.contains("{"));
      if (logic.equals("easy")) {
        assertThat(reasons).noneMatch(reason -> reason.contains("shares"));
      }
    }
  }

  @Test
  void hintsEndAClassicGameWithManyRandomFlags() {
    Rng rng = Rng.of(11);
    for (int seed = 0; seed < 40; seed++) {
      Field field =
          TestFields.begin(TestFields.start(7, 7, 10, "no-guess=false"), "open 1 1", seed);
      for (int flag = 0; flag < 25; flag++) {
        field = field.play(Action.FLAG, rng.nextInt(49)).orElse(field);
      }
      follow(field, Status.WON, Status.LOST);
    }
  }

  @Test
  void openingAProvedMineIsABlunder() {
    Judgement verdict = judge("___./_*_./___*", "open 2 2").orElseThrow();
    assertThat(verdict.isMistake()).isTrue();
    assertThat(verdict.remark().reason()).startsWith("The cell at (2,2) was provably a mine.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"open 1 2", "open 2 2"})
  void aGuessBesideASafeCellIsNeedlessWhetherOrNotItLoses(String move) {
    Judgement verdict = judge("_____/*..*./..*..", move).orElseThrow();
    assertThat(verdict.isMistake()).isTrue();
    assertThat(verdict.remark().reason()).contains("a safe cell was here, at (3,2)");
    assertThat(verdict.remark().move()).contains("open 3 2");
  }

  @Test
  void theVerdictShowsAPlainlySafeCellBeforeANearerOneThatTakesTwoNumbers() {
    Judgement verdict = judge("_____/*..*./..*../...../_....", "open 2 2").orElseThrow();
    assertThat(verdict.remark().reason()).contains("at (2,4)", "The blank at (1,5)");
  }

  @Test
  void aGuessWithNothingCertainIsForced() {
    Judgement verdict = judge("_*/..", "open 2 1").orElseThrow();
    assertThat(verdict.isMistake()).isFalse();
    assertThat(verdict.remark().reason()).isEqualTo("Opening (2,1) was a forced guess at 33%.");
  }

  @Test
  void aFatalChordIsBlamedOnItsWrongFlag() {
    Judgement verdict = judge("_*/x.", "chord 1 1").orElseThrow();

    assertThat(verdict.isMistake()).isTrue();
    assertThat(verdict.remark().move()).contains("flag 1 2");
    assertThat(verdict.remark().reason())
        .isEqualTo(
            "The flag at (1,2) was wrong, so the chord on (1,1) opened the mine at (2,1)."
                + " No number proved that flag.");
  }

  @Test
  void aWrongFlagStaysInViewThoughItsChordsFloodReachesIt() {
    Field lost = TestFields.after("*_.../.x.../.....", "chord 2 1");

    assertThat(lost.isOpen(6)).isTrue();
    assertThat(CellLook.of(lost, 6)).isEqualTo(CellLook.WRONG_FLAG);
  }

  @ParameterizedTest
  @CsvSource({
    "___./_*_./___*, open 2 2",
    "_____/*..*./..*.., open 1 2",
    "_____/*..*./..*../...../_...., open 4 2",
    "_*/.., open 2 1",
    "_*.../...../..*.., open 2 1",
    "*../.../..o, open 1 1",
    "*_.../.x.../....., chord 2 1"
  })
  void everyCellThatAVerdictNamesIsMarkedOnTheLostField(String board, String move) {
    Field lost = TestFields.after(board, move);
    String verdict = judge(board, move).orElseThrow().remark().reason();

    List<String> named =
        Pattern.compile("[0-9]+,[0-9]+").matcher(verdict).results().map(r -> r.group()).toList();
    assertThat(MoveJudge.marksOnLoss(lost, Progress.NONE).keySet())
        .map(lost.size()::name)
        .containsAll(named);
  }

  @Test
  void provedMovesAndFlagsDrawNoRemark() {
    assertThat(judge("___./_*_./___*", "open 4 1")).isEmpty();
    assertThat(judge("_____/*..*./..*..", "open 3 2")).isEmpty();
    assertThat(judge("_*/..", "flag 1 2")).isEmpty();
    assertThat(judge("*../.../..o", "open 3 3")).isEmpty();
  }

  @Test
  void onlyACertaintyIsShownAsNoneOrAll() {
    assertThat(Stream.of(0, 1e-9, 0.334, 1 - 1e-9, 1).map(p -> ProofText.percent(p.doubleValue())))
        .containsExactly(0, 1, 33, 99, 100);
  }
}
