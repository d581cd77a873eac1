package dev.parlor.app.terminal.fullscreen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Rng;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jline.utils.NonBlocking;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputDecoderTest {
  /** In these texts, E stands for the escape character. */
  private static List<String> decoded(String sent) throws IOException {
    List<String> inputs = new ArrayList<>();
    try (var reader =
        NonBlocking.nonBlocking("test", new StringReader(sent.replace('E', '\u001B')))) {
      InputDecoder decoder = new InputDecoder(reader);
      for (Optional<TerminalInput> next = decoder.next(); next.isPresent(); next = decoder.next()) {
        inputs.add(next.get().toString().replaceAll("^\\w+\\[\\w+=|]$", ""));
      }
    }
    return inputs;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          E[C           | RIGHT
          EOA           | UP
          E[1;2D        | Shift+LEFT
          E[1;5B        | DOWN
          E[7~          | HOME
          E[6~          | PAGE_DOWN
          E[Z           | Shift+TAB
          EOQ           | F2
          E[15~         | F5
          E[[A          | F1
          E[1;2P        | Shift+F1
          E             | ESCAPE
          E[<0;12;3M    | PRESS LEFT at 11,2
          E[<34;200;3M  | DRAG RIGHT at 199,2
          E[<1;1;1m     | RELEASE MIDDLE at 0,0
          E[<65;1;1M    | WHEEL_DOWN MIDDLE at 0,0
          E[M"+#        | PRESS RIGHT at 10,2
          """)
  void theSequencesOfCommonTerminalsAreRead(String sent, String input) throws IOException {
    assertThat(decoded(sent)).containsExactly(input);
  }

  @Test
  void controlKeysAndQuickTypingAreToldApartAndUnknownSequencesAreSkipped() throws IOException {
    assertThat(decoded("é\r\n\u0014E[200~E[?1;2c\u007FEEx"))
        .containsExactly("'é'", "ENTER", "Ctrl+T", "BACKSPACE", "ESCAPE", "ESCAPE", "'x'");
  }

  @Test
  void theBackgroundIsLightOrDark() throws IOException {
    assertThat(decoded("E]11;rgb:ffff/ffff/dddd\u0007E]11;rgb:00/2b/36E\\q"))
        .containsExactly("true", "false", "'q'");
  }

  @Test
  void noiseNeverHidesTheKeysThatFollowIt() throws IOException {
    Rng rng = Rng.of(1);
    String alphabet = "EEE[[O]<;;0192Mm~A\0 ";
    for (int round = 0; round < 200; round++) {
      StringBuilder noise = new StringBuilder();
      IntStream.range(0, 12)
          .forEach(i -> noise.append(alphabet.charAt(rng.nextInt(alphabet.length()))));
      assertThat(decoded(noise + "\u0007zzzzq")).as("%s", noise).endsWith("'q'");
    }
  }
}
