package dev.parlor.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class GameInfoTest {
  private final GameInfo plain =
      GameInfo.of("aces-up", "Aces Up").withOptions(Option.flag("winnable", "Winnable", false));

  @Test
  void whatTheLobbyShowsOutlastsLaterChanges() {
    GameInfo info =
        plain
            .withFamily("Discarding")
            .withOtherNames("Idiot's Delight")
            .withAuthor("Parlor")
            .withFeatured()
            .withPublisher("parlor")
            .withPredecessor("example.Rules")
            .withSuggested("winnable", "true")
            .withoutUndo();
    assertThat(info.family()).isEqualTo("Discarding");
    assertThat(info.otherNames()).containsExactly("Idiot's Delight");
    assertThat(info.author()).isEqualTo("Parlor");
    assertThat(info.isFeatured()).isTrue();
    assertThat(info.publisher()).isEqualTo("parlor");
    assertThat(info.predecessor()).isEqualTo("example.Rules");
    assertThat(info.suggested().values()).containsEntry("winnable", "true");
    assertThat(info.defaults().values()).containsEntry("winnable", "false");
  }

  @Test
  void aBadSuggestionOrPublisherIsRefusedAtOnce() {
    assertThatIllegalArgumentException().isThrownBy(() -> plain.withSuggested("suits", "2"));
    assertThatIllegalArgumentException().isThrownBy(() -> plain.withPublisher("../me"));
  }

  @Test
  void anIdIsLettersDigitsAndSingleHyphensThatStartWithALetter() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      StringBuilder id = new StringBuilder();
      random.ints(random.nextInt(5), 0, 8).forEach(at -> id.append("az09--A.".charAt(at)));
      assertThat(catchThrowable(() -> GameInfo.of(id.toString(), "Name")) == null)
          .as("%s", id)
          .isEqualTo(id.toString().matches("[a-z][a-z0-9]*(-[a-z0-9]+)*"));
    }
  }

  @Test
  void rulesAreWordedOnlyWhenTheyAreAskedFor() {
    AtomicInteger calls = new AtomicInteger();
    GameInfo info = plain.withRules(() -> "Call " + calls.incrementAndGet()).withoutUndo();
    assertThat(calls).hasValue(0);
    assertThat(info.rules()).isEqualTo("Call 1");
  }
}
