package dev.parlor.minesweeper.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.minesweeper.TestFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClickDecoderTest {
  private final ClickDecoder mouse = new ClickDecoder();
  private Field field = TestFields.after("*..../...../....*", "open 2 2");

  /** Takes gestures such as {@code +L22}: down or up, the button (S is Shift and left), a cell. */
  private String clicks(String gestures) {
    List<String> clicks = new ArrayList<>();
    for (String gesture : gestures.split(" ")) {
      ClickDecoder.Button button =
          ClickDecoder.Button.values()["LMRS".indexOf(gesture.charAt(1)) % 3];
      int cell = field.size().cell(gesture.charAt(2) - '1', gesture.charAt(3) - '1');
      Optional<ClickDecoder.Click> made =
          gesture.startsWith("+")
              ? mouse.press(button, gesture.contains("S"), field, cell)
              : mouse.release(button, field, cell);
      made.ifPresent(
          click -> {
            clicks.add(CellMove.of(click.action(), field.size(), click.cell()).toString());
            field = field.play(click.action(), click.cell()).orElse(field);
          });
    }
    return String.join(", ", clicks);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a press alone opens nothing           | +L21                          | ''
          the release decides the cell          | +L11 -L21                     | open 2 1
          a release off the board cancels       | +L21 -L00                     | ''
          a press may begin off the board       | +L00 -L21                     | open 2 1
          the flag goes on at the press         | +R11                          | flag 1 1
          the right release does no more        | +R11 -R21                     | flag 1 1
          both buttons, left up first           | +L22 +R22 -L22 -R21           | chord 2 2
          both buttons, right up first          | +R22 +L22 -R22 -L21           | chord 2 2
          no flag while the left one is down    | +L11 +R11 -R22 -L22           | chord 2 2
          the middle button                     | +M11 -M22                     | chord 2 2
          shift and left                        | +S22 -L22 +L21 -L21           | chord 2 2, open 2 1
          the 1.5 click                         | +R11 +L22 -L22 -R22           | flag 1 1, chord 2 2
          a held button chords again and again  | +R22 +L22 -L22 +L22 -L22 -R22 | chord 2 2, chord 2 2
          a right click on a number is counted  | +R22 -R22                     | flag 2 2
          a release with no press is nothing    | -L21                          | ''
          """)
  void gesturesBecomeClicks(String behaviour, String gestures, String expected) {
    assertThat(clicks(gestures)).isEqualTo(expected);
  }

  @Test
  void theLeftButtonChordsOnlyIfThePlayerAsked() {
    assertThat(clicks("+L22 -L22")).isEqualTo("open 2 2");
    mouse.setLeftChords(true);
    assertThat(clicks("+L22 -L22")).isEqualTo("chord 2 2");
  }

  @Test
  void questionMarksComeBetweenAFlagAndNothing() {
    mouse.setQuestionMarks(true);
    assertThat(clicks("+R11 -R11 +R11 -R11 +R11 -R11")).isEqualTo("flag 1 1, mark 1 1, mark 1 1");
    assertThat(field.cover(0)).isEqualTo(Cover.HIDDEN);
  }

  @Test
  void aChordPushesTheUnflaggedNeighboursUntilTheFirstRelease() {
    clicks("+R31 +L22");
    assertThat(IntStream.range(0, 15).filter(cell -> mouse.pushes(field, 6, cell)))
        .containsExactly(0, 1, 5, 7, 10, 11, 12);
    clicks("-R00");
    assertThat(mouse.isPushing()).isFalse();
  }
}
