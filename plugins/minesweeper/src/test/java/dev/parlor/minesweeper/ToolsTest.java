package dev.parlor.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.api.Tool;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolsTest {
  @TempDir Path folder;

  private record Run(List<String> arguments, BufferedReader in, PrintWriter out, Progress progress)
      implements Tool.Call {}

  private static List<String> run(String name, String input, String... arguments)
      throws IOException {
    StringWriter printed = new StringWriter();
    BufferedReader in = new BufferedReader(new StringReader(input));
    Tool tool =
        TestFields.GAME.tools().stream()
            .filter(t -> t.name().equals(name))
            .findFirst()
            .orElseThrow();
    tool.run(new Run(List.of(arguments), in, new PrintWriter(printed), Progress.NONE));
    return printed.toString().lines().toList();
  }

  private String file(String content) throws IOException {
    return Files.writeString(folder.resolve("input.txt"), content).toString();
  }

  @Test
  void oddsCountAFlagAsHidden() throws IOException {
    assertThat(run("odds", "", file("3x2x1\n1FH\nHHH")))
        .containsExactly(
            "2\t1\t0.3333333333",
            "3\t1\t0.0000000000",
            "1\t2\t0.3333333333",
            "2\t2\t0.3333333333",
            "3\t2\t0.0000000000");
  }

  @Test
  void adviceAnswersEachPositionOnALine() throws IOException {
    List<String> lines = run("advise", "3x2x1\n1HH\nHHH\n\n2x2x1\r\n11\r\nHH\n2x1x1\n1H");
    assertThat(lines).hasSize(3).startsWith("safe 3,1 3,2").endsWith("safe");
    assertThat(lines.get(1)).matches("guess [12],2");
  }

  @Test
  void anImpossiblePositionGetsNoAdvice() {
    assertThatThrownBy(() -> run("advise", "2x2x1\n2H\nHH"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("impossible");
  }

  @Test
  void autoplayCountsItsWins() throws IOException {
    assertThat(run("autoplay", "", "--games=20", "3x3x8", "--seed", "-4"))
        .containsExactly("won 20 of 20");
  }

  @ParameterizedTest
  @CsvSource({
    "3x3x9, no safe cell",
    "9x9, as in 30x16x99",
    "5000x9x1, limits",
    "9x9x10 --games 0, --games",
    "9x9x10 --seed soon, soon",
    "9x9x10 --fast, --fast"
  })
  void badArgumentsAreNamed(String arguments, String cause) {
    assertThatThrownBy(() -> run("autoplay", "", arguments.split(" ")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void ratingCountsOpeningsAndLoneNumbers() throws IOException {
    assertThat(run("rate", "", file("..*../..*../....."))).containsExactly("3\t2");
    assertThat(run("rate", "", file(".../.*./..."))).containsExactly("8\t0");
  }

  @Test
  void ratingAReplayIgnoresTheTimeThatItClaims() throws IOException {
    assertThat(run("rate", "", file(FormatsTest.REPLAY))).containsExactly("2\t2\t1.525\t4");
  }
}
