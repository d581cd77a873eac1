package dev.parlor.app.stats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.app.store.AppendedFile;
import dev.parlor.app.store.DataFolder;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultsFileTest {
  @TempDir Path root;

  private static Result result(int number) {
    return new Result(
        "20260101-120000-" + HexFormat.of().toHexDigits(number),
        "golf",
        Instant.ofEpochMilli(number),
        Outcome.WON,
        Duration.ofSeconds(number),
        number,
        OptionalLong.empty(),
        Set.of(),
        "a=1,b=2",
        "winner=Zoë",
        "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
  void resultsOutlastAnEditorAndLaterOnesJoinThem(String charset) throws IOException {
    String text = (result(1).line() + result(2).line()).replace("\n", "\r\n");
    Files.writeString(root.resolve("results-1.tsv"), text, Charset.forName(charset));
    ResultsFile results = new ResultsFile(new DataFolder(root));
    assertThat(results.all()).containsExactly(result(1), result(2));
    results.add(result(3));
    assertThat(results.all()).containsExactly(result(1), result(2), result(3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM"})
  void resultsThatRelease10AddedToAUtf16FileAreFound(String charset) throws IOException {
    Path file =
        Files.writeString(
            root.resolve("results-1.tsv"), result(1).line(), Charset.forName(charset));
    AppendedFile.append(file, result(2).line());
    assertThat(new ResultsFile(new DataFolder(root)).all()).containsExactly(result(1), result(2));
  }

  @Test
  void aSpreadsheetsQuotesAreDropped() {
    String quoted = result(1).line().replace("a=1,b=2", "\"a=1,b=2\"");
    assertThat(ResultsText.parse(quoted)).contains(result(1));
  }

  @Test
  void aChangedByteCostsAtMostTwoLinesAndInventsNoResult() {
    Random random = new Random(13);
    List<Result> all = IntStream.range(0, 6).mapToObj(ResultsFileTest::result).toList();
    String text = all.stream().map(Result::line).collect(Collectors.joining());
    List<Charset> charsets = List.of(UTF_8, UTF_16, UTF_16LE, ISO_8859_1);
    for (int round = 0; round < 2000; round++) {
      byte[] content = text.getBytes(charsets.get(round % charsets.size()));
      content[random.nextInt(4, content.length)] = (byte) random.nextInt();
      List<Result> read =
          ResultsText.lines(content).stream()
              .flatMap(line -> ResultsText.parse(line).stream())
              .toList();
      assertThat(read).as("round %d", round).isSubsetOf(all).hasSizeGreaterThanOrEqualTo(4);
    }
  }
}
