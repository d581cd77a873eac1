package dev.parlor.minesweeper;

import static dev.parlor.minesweeper.FormatsTest.HEX;
import static dev.parlor.minesweeper.FormatsTest.POSITION;
import static dev.parlor.minesweeper.FormatsTest.REPLAY;
import static dev.parlor.minesweeper.FormatsTest.SAVE;
import static dev.parlor.minesweeper.FormatsTest.TATHAM;
import static dev.parlor.minesweeper.FormatsTest.deal;
import static dev.parlor.minesweeper.FormatsTest.read;
import static dev.parlor.minesweeper.TestFields.GAME;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Rng;
import dev.parlor.api.Source;
import dev.parlor.api.cards.Decks;
import dev.parlor.minesweeper.format.Formats;
import dev.parlor.minesweeper.rules.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatRefusalsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          *../../...               | Row 2 of the board has 2 cells
          *../.z./...              | 'z' in column 2 of row 2
          *..~...~...~.z.          | 'z' in column 2 of row 4
          o../.../..o              | more than one start
          ***/***/***              | no safe cell
          03 03 00 02 02 00        | cut off: 2 mines need 8 bytes, but it has 6
          03 03 00 01 03 00        | outside
          03 03 00 02 01 01 01 01  | one already
          9x9n10#123               | random seed
          9x9:7,8,mc0d6            | cut off
          3x3:2,0,u220             | start cell
          3x3x1~HHH~HHH            | cut off after 2 of its 3 rows
          3x3x1~HHH~HH~HHH         | Row 2 of the position has 2 cells
          3x3x1~HHH~H9H~HHH        | '9' in column 2 of row 2
          3x2x1~HHH~HHH~HHH        | more rows
          3x3x4~4HH~HHH~HHH        | the 4 at 1,1 has too few hidden neighbours
          3x3x1~2HH~HHH~HHH        | more mines than its total of 1
          99999x99999x1            | beyond the limits
          Width: 3~Board:~000      | no Height line
          09 09 00 02 01 0g 02 02  | '0g' after 5 bytes
          x.org/#9x9n10%23123      | random seed
          """)
  void aDamagedSourceIsRefusedByItsCause(String text, String cause) {
    assertThatThrownBy(() -> read(Source.of(text.replace('~', '\n'))))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aReplayThatIsCutAnywhereBeforeItsLastClickIsRefused() {
    for (int length = 0; length < REPLAY.indexOf("1.625 lr") + 10; length++) {
      Source cut = Source.of("cut.rawvf", REPLAY.substring(0, length).getBytes(UTF_8));
      assertThatThrownBy(() -> read(cut)).isInstanceOf(InputException.class);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          5:Mines    | 3:Net      | puzzle 'Net', not of Mines
          7,8,mc     | r10,u,     | before its first click
          F5,7       | F9,7       | no move on its board
          POS:1:3    | POS:1:9    | cut off
          """)
  void aTathamSaveIsRefusedByItsCause(String right, String wrong, String cause) {
    assertThatThrownBy(() -> deal(SAVE.replace(right, wrong))).hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"avf", "evf", "rmv", "mvf"})
  void aBinaryReplayIsNamedWithTheAdviceToConvertIt(String ending) {
    byte[] content = {3, 1, 0, 9, 5, 4, 4};
    assertThatThrownBy(() -> read(Source.of("Best." + ending.toUpperCase(Locale.ROOT), content)))
        .hasMessageContainingAll("(." + ending + ")", "Convert it to RAWVF");
  }

  @Test
  void otherGamesDealsAndOtherTextsAreLeftAlone() {
    List<String> others = new ArrayList<>(List.of("AS 2H 10D", "12 0 33 4 51", "pysol:17", ""));
    others.addAll(List.of("{\"stock\": []}", "Board: members\nAnn\nBo", "800x600: a screen"));
    others.addAll(List.of("10x20x30\n15x20x30\n", "AC 2D 3C 4D\nAS 2H", "...\nand so on\n..."));
    Rng rng = Rng.of(5);
    for (int deck = 0; deck < 2000; deck++) {
      others.add(
          Arrays.stream(Decks.shuffled(Decks.standard(), rng))
              .mapToObj(card -> (card < 10 ? "0" : "") + card)
              .collect(Collectors.joining(" ")));
    }
    for (String text : others) {
      assertThat(read(Source.of(text))).as(text).isEmpty();
    }
    assertThatThrownBy(() -> Formats.board(Source.of("1,İstanbul,12.50\n".repeat(20_000))))
        .hasMessageStartingWith("This is not a Minesweeper board");
  }

  @Test
  void mangledSourcesAreReadOrRefusedAndNeverCrash() {
    List<String> samples =
        List.of(
            REPLAY,
            POSITION,
            TATHAM,
            SAVE,
            HEX,
            "Hi\n03 03 00 01 02 00",
            "x.org/#3x3%3Au220",
            "\3\3\0\2\2\0\0\2",
            "o.*/_x./!..");
    List<String> names = List.of("", "a.mbf", "a.mine", "a.rawvf", "a.hex");
    Rng rng = Rng.of(19);
    int accepted = 0;
    for (int round = 0; round < 12_000; round++) {
      byte[] bytes = mangled(samples.get(round % samples.size()), rng);
      try {
        for (Imported found :
            read(Source.of(names.get(rng.nextInt(names.size())), bytes)).stream().toList()) {
          Field start = GAME.start(GAME.info().defaults().with(found.options()));
          Field field = GAME.dealt(start, found.deal());
          for (Imported.Event event : found.events()) {
            field = event.isMove() ? TestFields.play(field, event.text()) : field;
          }
          accepted++;
        }
      } catch (InputException refusal) {
        assertThat(refusal.getMessage()).doesNotContainPattern("\\{[0-9]\\}|\\p{Cntrl}");
      }
    }
    assertThat(accepted).isBetween(300, 11_000);
  }

  private static byte[] mangled(String sample, Rng rng) {
    StringBuilder text = new StringBuilder(sample);
    for (int edits = 1 + rng.nextInt(3); edits > 0 && !text.isEmpty(); edits--) {
      int at = rng.nextInt(text.length());
      char known = sample.charAt(rng.nextInt(sample.length()));
      switch (rng.nextInt(6)) {
        case 0 -> text.setLength(at);
        case 1 -> text.deleteCharAt(at);
        case 2 -> text.insert(at, known);
        case 3 -> text.insert(at, rng.nextLong());
        case 4 -> text.setCharAt(at, known);
        default -> text.setCharAt(at, (char) rng.nextInt(256));
      }
    }
    return text.toString().getBytes(StandardCharsets.ISO_8859_1);
  }
}
