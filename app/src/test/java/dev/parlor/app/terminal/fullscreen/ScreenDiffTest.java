package dev.parlor.app.terminal.fullscreen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ScreenDiffTest {
  private static String written(ScreenDiff diff, CharGrid grid) {
    return diff.update(grid, 80, 24).replace('\u001B', 'E');
  }

  private static String firstScreen(
      String type, Map<String, String> environment, String text, Ink ink) {
    CharGrid grid = new CharGrid();
    grid.put(0, 0, text, ink);
    ScreenDiff diff =
        new ScreenDiff(GlyphSet.of(type, environment), ColourScheme.of(type, environment), false);
    return written(diff, grid).substring("E[0mE[2JE[1;1H".length());
  }

  @Test
  void onlyChangedCellsAreWrittenUntilTheSizeChanges() {
    ScreenDiff diff = new ScreenDiff(GlyphSet.UNICODE, ColourScheme.DARK, false);
    written(diff, CharGrid.of("Score: 10\nTime: 0:09"));
    assertThat(written(diff, CharGrid.of("Score: 10\nTime: 0:09"))).isEmpty();
    assertThat(written(diff, CharGrid.of("Score: 1\nTime: 0:10"))).isEqualTo("E[1;9H E[2;9H10");
    assertThat(diff.update(CharGrid.of("Score"), 100, 30)).contains("2J", "Score");
  }

  @Test
  void aGamesTextIsNeverAnEscapeSequenceAndNeverShiftsItsRow() {
    String text = "a\u001B[2J\u009B\u0007\u202E漢\u0301😀z";
    assertThat(firstScreen("xterm", Map.of("LANG", "en_GB.UTF-8"), text, Ink.PLAIN))
        .isEqualTo("a�[2J���????z");
  }

  @Test
  void withoutUnicodeOrColourACardIsStillReadable() {
    assertThat(
            firstScreen("xterm", Map.of("LC_ALL", "C", "NO_COLOR", "1"), "╭10♥─╮╘═╛é", Ink.HEARTS))
        .isEqualTo("E[0m+10H-+\\=/eE[0m");
    assertThat(firstScreen("windows", Map.of(), "╭Q♣┄╮", Ink.PLAIN)).isEqualTo("┌Q♣─┐");
  }

  /** The contrast is the ratio of the Web Content Accessibility Guidelines. */
  @Test
  void everyInkCanBeReadOnTheBackgroundsThatItsSchemeIsFor() {
    Pattern indexed = Pattern.compile("38;5;(\\d+)");
    for (Ink ink :
        List.of(
            Ink.DIM, Ink.ACCENT, Ink.RED, Ink.GREEN, Ink.YELLOW, Ink.BLUE, Ink.MAGENTA, Ink.CYAN)) {
      Map<ColourScheme, Double> light = new EnumMap<>(ColourScheme.class);
      for (ColourScheme scheme :
          List.of(ColourScheme.DARK, ColourScheme.LIGHT, ColourScheme.EITHER)) {
        String index =
            indexed.matcher(scheme.escape(ink, false)).results().findFirst().orElseThrow().group(1);
        light.put(scheme, luminance(Integer.parseInt(index)) + 0.05);
      }
      assertThat(light.get(ColourScheme.DARK) / 0.05).as("%s on black", ink).isGreaterThan(4.5);
      assertThat(1.05 / light.get(ColourScheme.LIGHT)).as("%s on white", ink).isGreaterThan(4.5);
      assertThat(light.get(ColourScheme.EITHER))
          .as("%s on either", ink)
          .isBetween(3.5 * 0.05, 1.05 / 3.5);
    }
  }

  /** Returns the luminance of a colour of xterm's cube or of its greys. */
  private static double luminance(int index) {
    int cube = index - 16;
    int[] levels = {cube / 36, cube / 6 % 6, cube % 6};
    double[] weights = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
      int value = index >= 232 ? 8 + 10 * (index - 232) : levels[i] == 0 ? 0 : 55 + 40 * levels[i];
      sum += value == 0 ? 0 : weights[i] * Math.pow((value / 255.0 + 0.055) / 1.055, 2.4);
    }
    return sum;
  }
}
