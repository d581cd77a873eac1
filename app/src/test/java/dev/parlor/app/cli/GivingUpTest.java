package dev.parlor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParserException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When {@code parlor play} gives up the player's open match, and when it asks first. */
class GivingUpTest {
  private CommandLineRunner parlor;

  @BeforeEach
  void leaveAMatchOpen(@TempDir Path scratch) throws IOException {
    parlor = new CommandLineRunner(scratch);
    parlor.run("up 12\nup 1\n", "play climb --seed 7");
  }

  private int givenUp() throws JsonParserException {
    return parlor.run("", "stats --json").replies().get(0).getObject("climb").getInt("played");
  }

  @Test
  void aScriptGivesItUpWithoutAQuestion() throws JsonParserException {
    assertThat(parlor.run("", "play climb").out()).doesNotContain("Give up");
    assertThat(givenUp()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"play climb, start/n/quit", "play climb --seed 1, n"})
  void aPersonIsAskedAndNoChangesNothing(String command, String typed) throws IOException {
    Map<Path, String> before = parlor.stored();
    parlor.setTerminal(true);
    assertThat(parlor.run(typed.replace('/', '\n'), command).out()).contains("Give up");
    assertThat(parlor.stored()).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource({"play climb, start/y/quit", "play climb --seed 1, yes/quit"})
  void yesGivesItUp(String command, String typed) throws JsonParserException {
    parlor.setTerminal(true);
    assertThat(parlor.run(typed.replace('/', '\n'), command).out()).contains("height 0");
    assertThat(givenUp()).isEqualTo(1);
  }

  @Test
  void aGuestTouchesNoMatchOrStatistic() throws IOException {
    Map<Path, String> before = parlor.stored();
    parlor.setTerminal(true);
    String screen = parlor.run("up 1\nnew\nup 1\nup 1\n", "play climb --guest --preset low").out();
    assertThat(screen).contains("YOU WIN").doesNotContain("Give up");
    assertThat(parlor.stored()).isEqualTo(before);
  }

  @Test
  void theFallbackAsksBeforeGivingUpAndKeepsTheSeed() throws IOException {
    parlor.setTerminal(true);
    String screen = parlor.run("roll\ny\ny\n", "play climb --resume").out();
    assertThat(screen).containsSubsequence("Unlucky. Play low?", "Give up");
    assertThat(parlor.stored().values())
        .filteredOn(journal -> journal.contains("option top=2"))
        .singleElement()
        .asString()
        .contains("\nseed 7\n", " move roll ");
  }

  @Test
  void aScriptIsToldOfTheFallbackAndItsMoveLeavesNoTrace() throws Exception {
    JsonObject reply = parlor.run("roll\n", "play climb --resume --json").replies().get(1);
    assertThat(reply.getString("error")).contains("Unlucky.", "--set top=2");
    assertThat(reply.getInt("played")).isEqualTo(2);
    assertThat(parlor.stored().values()).singleElement().asString().doesNotContain("roll");
  }
}
