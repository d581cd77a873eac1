package dev.parlor.minesweeper;

import static dev.parlor.minesweeper.TestFields.GAME;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.History;
import dev.parlor.api.Imported;
import dev.parlor.api.Source;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
  static final String REPLAY =
      """
      RawVF_Version: Rev6
      Width: 4
      Height: 3
      Mines: 2
      Time: 99.000
      Board:
      *000
      0000
      000*
      Events:
      0.000 lc 1 2 (2 20)
      0.100 lr 2 2 (20 20)
      number1 2 2
      0.300 lc 2 2 (20 20)
      0.350 lr 2 2 (20 20)
      0.500 rc (3 3)
      0.550 mv 2 2 (19 19)
      0.600 lc 2 2 (19 19)
      1.625 lr 2 2 (19 19)
      1.700 rr 2 2 (19 19)
      won
      """;
  static final String POSITION = "4x3x2\nF100\n1111\n001H\n";
  static final String TATHAM = "9x9:7,8,mc0d6254bc6da9d1f40490";

  static final String HEX = "03-03-00-01-02-00";
  static final String SAVE =
      """
      SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
      GAME    :5:Mines
      CPARAMS :6:9x9n10
      DESC    :26:7,8,mc0d6254bc6da9d1f40490
      TIME    :4:12.5
      NSTATES :1:4
      STATEPOS:1:3
      MOVE    :4:O7,8
      MOVE    :4:F5,7
      MOVE    :4:O2,0
      """;

  static Optional<Imported> read(Source source) {
    return GAME.formats().stream().flatMap(format -> format.read(source).stream()).findFirst();
  }

  static String deal(String text) {
    return read(Source.of(text)).orElseThrow().deal();
  }

  private static byte[] write(String extension, History<Field> history) {
    return GAME.formats().stream()
        .filter(format -> format.extensions().contains(extension))
        .findFirst()
        .orElseThrow()
        .write(history);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "..*/.../*..",
        " ..* / ... / *.. /",
        "..*\r\n...\r\n\r\n*..\r\n",
        ". . *\n. . .\n* . .",
        "..*/…/*..",
        "03 03 00 02 02 00 00 02",
        "0x03, 0X03, 0x00, 0x02,\n0x00, 0x02, 0x02, 0x00\n",
        "0303000202000002",
        "03-03-00-02-02-00-00-02",
        "2024-03-15\nBoard: 03-03-00-02-\n02-00-00-02",
        "[0x03, 0x03, 0x00, 0x02, 0x02, 0x00, 0x00, 0x02]",
        "Board:\n..*\n...\n*..",
        "3x3x2\n..*/..\n./*..",
        "Try this: ..*/.../*..",
        "https://example.org/js/mines.html#3x3:u220",
        "See (https://example.org/mines.html#3x3%3Au2\n20).",
        "3x3:u220",
        " 3X3n2:220\n"
      })
  void aBoardMeansTheSameHoweverItIsTyped(String text) {
    Imported board = read(Source.of(text)).orElseThrow();
    assertThat(board.deal()).isEqualTo("..*/.../*..");
    assertThat(board.options())
        .isEqualTo(Map.of("width", "3", "height", "3", "mines", "2", "no-guess", "false"));
  }

  @Test
  void aBoardThatNeedsAGuessIsNeverPassedOffAsFair() {
    assertThat(read(Source.of(TATHAM)).orElseThrow().options()).doesNotContainKey("no-guess");
    assertThat(read(Source.of(".o/../*.")).orElseThrow().options())
        .containsEntry("no-guess", "false");
  }

  @Test
  void aScrambledTathamIdGivesItsMinesAndStartCell() {
    assertThat(deal(TATHAM))
        .isEqualTo(
            "..*..*.../........./.*...*.../.......*./........./...*...../*.*.*..../.....*.../.......o.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mbf", "hex"})
  void aLargeBoardSurvivesSavingAsMbf(String extension) {
    Field field =
        TestFields.begin(TestFields.start(200, 150, 6000, "no-guess=false"), "open 1 1", 2);
    Source saved = Source.of("board", write(extension, History.of(field)));
    assertThat(Deal.parse(read(saved).orElseThrow().deal()).layout()).isEqualTo(field.layout());
  }

  @Test
  void mbfIsWidthHeightCountAndPlaces() {
    assertThat(write("mbf", TestFields.history("..*/.../.../...")))
        .containsExactly(3, 4, 0, 1, 2, 0);
  }

  @Test
  void whatMbfCannotHoldIsRefused() {
    assertThatThrownBy(() -> write("mbf", History.of(TestFields.start(9, 9, 10))))
        .hasMessageContaining("first click");
    Field wide = TestFields.begin(TestFields.start(256, 3, 1, "no-guess=false"), "open 1 1", 1);
    assertThatThrownBy(() -> write("mbf", History.of(wide))).hasMessageContaining("255");
  }

  @Test
  void aPositionOpensAsAStudyAndIsSavedAsItWasSeen() {
    String position = "5x4x5\n1HHHH\nHH2HH\nHFHHH\nHHHH1\n";
    Imported study = read(Source.of(position)).orElseThrow();
    assertThat(study.isStudy()).isTrue();
    assertThat(write("mine", TestFields.history(study.deal()))).asString(UTF_8).isEqualTo(position);
  }

  @Test
  void aPositionThatMarksEveryMineKeepsThem() {
    assertThat(deal("3x3x2\n1hh\nhMh\nhhm")).isEqualTo("_../.!./..*");
  }

  @Test
  void aLostGameIsSavedAsItStoodBeforeTheFatalMove() {
    assertThat(write("mine", TestFields.history("*../.../..*", "2 2", "flag 2 1", "1 1")))
        .asString(UTF_8)
        .isEqualTo("3x3x2\nHFH\nH2H\nHHH\n");
  }

  @Test
  void aReplayIsRebuiltFromItsButtons() {
    assertThat(deal(REPLAY)).isEqualTo("*.../.o../...*");
    assertThat(read(Source.of(REPLAY)).orElseThrow().events())
        .map(event -> event.time().toMillis() + " " + event.text())
        .containsExactly("0 open 2 2", "250 wasted", "400 flag 1 1", "1525 chord 2 2");
  }

  @Test
  void filesFromWindowsReadLikeCleanOnes() {
    for (String clean : List.of(REPLAY, POSITION, TATHAM, "03 03 00 01 02 00")) {
      String saved = "\n" + clean.replace("\n", " \r\n\r\n");
      for (byte[] bytes : List.of(saved.getBytes(UTF_16), ("\uFEFF" + saved).getBytes(UTF_8))) {
        assertThat(read(Source.of("saved.txt", bytes)).orElseThrow().deal()).isEqualTo(deal(clean));
      }
    }
  }

  @Test
  void textAroundABoardIsSkippedInEveryFormat() {
    for (String clean : List.of(REPLAY, POSITION, TATHAM, SAVE, HEX, "..*\n...\n*..\n")) {
      for (String mail :
          List.of(
              "Hi Ann,\n\nhere is board 2.\n" + clean + "\nGood luck\n-- \nBo",
              "# a comment\n```text\n" + clean + "\n```\n",
              "Bo wrote:\n> " + clean.replace("\n", "\n> ") + "\nThanks!")) {
        assertThat(deal(mail)).as(mail).isEqualTo(deal(clean));
      }
    }
  }

  @Test
  void aReplayNeedsNoMinesLine() {
    assertThat(deal(REPLAY.replace("Mines: 2\n", ""))).isEqualTo(deal(REPLAY));
  }

  @Test
  void aTathamSaveGivesItsBoardAndTheMovesThatWereNotUndone() {
    Imported saved = read(Source.of(SAVE.replace("bc6da", "bc\n6da"))).orElseThrow();

    assertThat(saved.deal()).isEqualTo(deal(TATHAM));
    assertThat(saved.events())
        .map(event -> event.time().toMillis() + " " + event.text())
        .containsExactly("0 open 8 9", "12500 flag 6 8");
  }
}
