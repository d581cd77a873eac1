package dev.parlor.app.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParserException;
import dev.parlor.app.cli.CommandLineRunner.Ran;
import dev.parlor.app.store.CheckedLines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandRunnerTest {
  @TempDir Path scratch;
  private CommandLineRunner parlor;

  @BeforeEach
  void installClimb() throws IOException {
    parlor = new CommandLineRunner(scratch);
  }

  @Test
  void jsonAnswersEveryLineAndARefusalChangesNothing() throws JsonParserException {
    List<JsonObject> replies =
        parlor
            .run(
                "\uFEFF UP  1\r\nfly\n\nmoves\nhint\nundo\nredo\nup 1\nup 1\nquit\nup 1\n",
                "play climb --json --preset LOW")
            .replies();
    assertThat(replies.stream().map(reply -> reply.getInt("played")))
        .containsExactly(0, 1, 1, 1, 1, 1, 0, 1, 2, 2, 2);
    assertThat(replies.stream().filter(reply -> reply.has("error"))).hasSize(3);
    assertThat(replies.get(4).getArray("moves")).contains("up 12");
    assertThat(replies.get(5).getObject("hint"))
        .containsEntry("move", "up 1")
        .containsEntry("peeked", false);
    assertThat(replies.get(8).getString("status")).isEqualTo("won");
    assertThat(replies.get(8).getObject("facts"))
        .containsEntry("height", 2)
        .containsEntry("score", 2);
  }

  @Test
  void theEndOfInputKeepsTheMatchForResume() throws JsonParserException {
    parlor.run("up 12\n", "play climb");
    assertThat(parlor.run("", "play climb --json --resume").replies().get(0).getString("board"))
        .startsWith("height 12");
    assertThat(parlor.run("", "play climb --json").replies().get(0).getInt("played")).isZero();
  }

  @Test
  void aPersonGetsMenusEnterForTheUsualMoveAndAGameOverScreen() {
    parlor.setTerminal(true);
    String screen = parlor.run("9\nlevel\n1\n1\n\n\n1\nup 12\n4\n", "play climb").out();
    assertThat(screen)
        .containsSubsequence(
            "CLIMB",
            "not on the menu",
            "Which level?",
            "New game: Low",
            "YOU WIN",
            "Play again",
            "YOU LOSE",
            "Thanks");
  }

  @ParameterizedTest
  @CsvSource({
    "play golf, golf",
    "play climb --guest --resume, --guest",
    "play climb --set top=0, top",
    "play climb --set top, KEY=VALUE",
    "play climb --set lazy=perhaps, perhaps",
    "play climb --preset high, high",
    "play climb --seed soon, soon",
    "play climb --deal x, Not a number: x",
    "play climb --deal @gone.txt, gone.txt",
    "play climb --daily 31.1.2027, 31.1.2027",
    "deal climb --count 0, --count",
    "solve climb --threads 0, --threads",
    "replay gone.parlor, gone.parlor",
    "tool climb odds, no tools",
    "open climb, display",
    "stats --json --csv, --csv",
    "new aux, Windows reserves",
    "new lpt1 elsewhere, Windows reserves",
    "dance, dance"
  })
  void badInputGivesStatusTwoAndNamesTheCause(String line, String cause) {
    Ran ran = parlor.run("", line);
    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains(cause).doesNotContain("\tat ");
    assertThat(ran.out()).isEmpty();
  }

  @Test
  void aGameThatThrowsIsReportedWithItsMatchSaved() throws JsonParserException {
    Ran ran = parlor.run("up 1\ncrash\n", "play climb --json");
    assertThat(ran.status()).isEqualTo(3);
    assertThat(ran.err()).contains("A fault in the rules").doesNotContain("\tat ");
    assertThat(parlor.run("", "play climb --json --resume").replies().get(0).getInt("played"))
        .isEqualTo(1);
  }

  @Test
  void eachFurtherDealIsThatOfTheNextSeed() {
    assertThat(parlor.run("", "deal climb --seed 4 --count 2").out())
        .isEqualTo(
            parlor.run("", "deal climb --seed 4").out()
                + parlor.run("", "deal climb --seed 5").out());
  }

  @Test
  void solveAnswersInOrderUpToABadLine() {
    Ran ran =
        parlor.run(
            ("5\r\n\r\n0\r\n".repeat(50) + "x\r\n").getBytes(UTF_16),
            "solve",
            "climb",
            "--preset",
            "low",
            "--threads",
            "3");
    assertThat(ran.out()).isEqualTo("win\tup 1\tup 1\nloss\n".repeat(50));
    assertThat(ran.err()).contains("Line 151", "Not a number");
  }

  @Test
  void solveSkipsHeadingsCommentsAndEmptyRowsButNoMistypedDeal() {
    String list = "Deals for 2027\ndeal\n# two of them\n5\n,,,,\n0\n";
    assertThat(solve(list).out()).isEqualTo("win\tup 1\tup 1\nloss\n");
    assertThat(solve("deal\n5x\n5\n").err()).contains("Line 2", "Not a number");
    assertThat(solve("5\ndeal\n5\n").err()).contains("Line 2", "Not a number");
    assertThat(solve("\nnothing here\n").err()).contains("Line 2", "Not a number");
  }

  private Ran solve(String input) {
    return parlor.run(input.getBytes(UTF_16), "solve", "climb", "--preset", "low");
  }

  @Test
  void replayChecksEveryMoveAndCanPlayOn() throws IOException {
    parlor.run("up 1\nup 12\n", "play climb --preset low");
    String id = parlor.run("", "history").out().lines().toList().get(1).split(" ")[0];
    assertThat(parlor.run("", "replay " + id).out())
        .containsSubsequence("up 1", "up 12", "height 13", "Lost.");
    assertThat(parlor.run("3\nb\nplay\nup 1\n", "replay --step " + id).out()).contains("YOU WIN");
    Path forged = scratch.resolve("forged.parlor");
    try (Stream<Path> files = Files.walk(scratch.resolve("data/matches/past"))) {
      Path past = files.filter(file -> file.toString().contains(id)).findAny().orElseThrow();
      Files.writeString(forged, Files.readString(past) + CheckedLines.withChecksum("9 move up 1"));
    }
    Ran ran = parlor.run(new byte[0], "replay", forged.toString());
    assertThat(ran.status()).isEqualTo(1);
    assertThat(ran.err()).contains("does not fit the rules");
  }

  @Test
  void statisticsComeAsATableJsonAndCsv() throws JsonParserException {
    parlor.run("up 1\nup 1\nnew\nup 12\n", "play climb --preset low");
    assertThat(parlor.run("", "stats").out()).containsPattern("Climb +Low +2 +1 +50%");
    assertThat(parlor.run("", "stats --csv").out()).contains("\nclimb,Low,2,1,0.5000,0,1,");
    assertThat(parlor.run("", "stats --json").replies().get(0).getObject("climb"))
        .containsEntry("played", 2)
        .containsEntry("won", 1);
  }

  @Test
  void csvTextIsNeverAFormula() {
    assertThat(Stream.of("=1+1", " @a", "-2", "-2+3", "a,\"b\"").map(StatsCommand::csvCell))
        .containsExactly("'=1+1", "' @a", "-2", "'-2+3", "\"a,\"\"b\"\"\"");
  }

  @Test
  void argumentsThatTheLocaleGarbledAreRecovered() {
    String[] garbled = {"--deal", "Q\uFFFD\uFFFD\uFFFD", ""};
    assertThat(ArgumentDecoder.recovered(garbled, "java\0-jar\0p.jar\0--deal\0Q♦\0\0"))
        .containsExactly("--deal", "Q♦", "");
    assertThat(ArgumentDecoder.recovered(garbled, "java\0-Xmx1g\0-ea\0@arguments\0"))
        .isSameAs(garbled);
  }

  @Test
  void completionKnowsTheCommandsFlagsAndGames() {
    assertThat(parlor.run("", "completion").out())
        .contains("_picocli_parlor_play", "--resume", "climb");
  }
}
