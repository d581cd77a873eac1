package dev.parlor.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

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
  void rulesAreWordedOnlyWhenTheyAreAskedFor() {
    AtomicInteger calls = new AtomicInteger();
    GameInfo info = plain.withRules(() -> "Call " + calls.incrementAndGet()).withoutUndo();
    assertThat(calls).hasValue(0);
    assertThat(info.rules()).isEqualTo("Call 1");
  }
}
