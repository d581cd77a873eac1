package dev.parlor.api;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class ExcerptTest {
  private static Excerpt numbersIn(String text) {
    return Excerpt.of(Source.of(text), line -> line.matches("[0-9 ]+"));
  }

  @Test
  void whatSurroundsTheDataIsSkippedAndLinesKeepTheirNumbers() {
    Excerpt excerpt = numbersIn("Hello,\n```text\n> 1 2\n# a note\n,,,\n`3`\n```\nBye\n");
    assertThat(excerpt.lines()).containsExactly("1 2", "3");
    assertThat(List.of(excerpt.lineNumber(0), excerpt.lineNumber(1))).containsExactly(3, 6);
  }

  @Test
  void anotherLineInsideTheDataIsKeptForTheReaderToRefuse() {
    assertThat(numbersIn("Title\n1\n2x\n3\nBye").text()).isEqualTo("1\n2x\n3");
  }

  @Test
  void theSearchEndsEarlyInAFileOfAnotherKind() {
    assertThat(numbersIn("word\n".repeat(999) + "1").text()).isEqualTo("1");
    assertThat(numbersIn("word\n".repeat(1000) + "1").isEmpty()).isTrue();
    assertThat(numbersIn("PK\3\4\0\0\0\n1").isEmpty()).isTrue();
  }

  @Test
  void theLinesOfRandomTextAreThoseOfItsWholeText() {
    Rng rng = Rng.of(1);
    String alphabet = "ab \n\n\r\u00A0♠İ";
    for (int round = 0; round < 300; round++) {
      StringBuilder text = new StringBuilder("ab");
      for (int length = rng.nextInt(round % 30 == 0 ? 20_000 : 30); length > 0; length--) {
        text.append(alphabet.charAt(rng.nextInt(alphabet.length())));
      }
      Source source = Source.of("f", text.toString().getBytes(round % 2 == 0 ? UTF_8 : UTF_16));
      assertThat(source.lines()).toIterable().isEqualTo(source.text().lines().toList());
    }
  }

  @Test
  void readingStopsWhenTheWorkIsCancelled() {
    Progress cancelled =
        () -> {
          throw new CancellationException();
        };
    Source source = Source.of("1 2 3").withProgress(cancelled);
    assertThatThrownBy(source::text).isInstanceOf(CancellationException.class);
    assertThatThrownBy(() -> source.lines().next()).isInstanceOf(CancellationException.class);
  }
}
