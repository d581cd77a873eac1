package dev.parlor.racing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Progress;
import dev.parlor.api.Tool;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class OddsToolTest {

  @Test
  void itPrintsALineForEachRound() {
    assertThat(run("--deal", TestRaces.WORKED))
        .hasSize(21)
        .startsWith("1\t0.2191592662\t0.3425222013\t0.2191592662\t0.2191592662")
        .endsWith("21\t1.0000000000\t0.0000000000\t0.0000000000\t0.0000000000");
  }

  @Test
  void itTakesAVariantAsAPresetOrAsOptions() {
    assertThat(run("--deal", TestRaces.WORKED, "--preset", "Sprint"))
        .isEqualTo(run("--set=side-cards=3", "--deal=" + TestRaces.WORKED))
        .isNotEqualTo(run("--deal", TestRaces.WORKED));
  }

  @Test
  void aHugeFileIsRefusedBeforeItIsDecoded() {
    assertThatThrownBy(() -> run("--deal", "1 ".repeat(600_000))).hasMessageContaining("1 MiB");
  }

  @Test
  void badArgumentsAreNamed() {
    assertThatThrownBy(OddsToolTest::run).hasMessageContaining("Give one deal");
    assertThatThrownBy(() -> run("--deal")).hasMessage("--deal needs a value.");
    assertThatThrownBy(() -> run("--fast")).hasMessageContaining("'--fast'");
    assertThatThrownBy(() -> run("--deal", TestRaces.WORKED, "--set", "side-cards=11"))
        .hasMessageContaining("side-cards")
        .hasMessageContaining("11");
  }

  private record TypedCall(
      List<String> arguments, BufferedReader in, PrintWriter out, Progress progress)
      implements Tool.Call {}

  private static List<String> run(String... arguments) {
    StringWriter out = new StringWriter();
    BufferedReader in = new BufferedReader(Reader.nullReader());
    new OddsTool().run(new TypedCall(List.of(arguments), in, new PrintWriter(out), Progress.NONE));
    return out.toString().lines().toList();
  }
}
