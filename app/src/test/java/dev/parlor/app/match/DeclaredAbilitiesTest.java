package dev.parlor.app.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Imported;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.app.match.ClimbGame.Hill;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Winnable deals by declaration, and imports that have no deal or have the computer's moves. */
class DeclaredAbilitiesTest {
  /** Its coach wins a deal only if that is a multiple of the given number. */
  private static ClimbGame wonOnceIn(int deals) {
    return new ClimbGame() {
      @Override
      public GameInfo info() {
        return super.info()
            .withOptions(Option.number("top", "Top", 3, 1, 9), Option.winnableDeals());
      }

      @Override
      protected boolean isFoggy(Hill hill) {
        return (Integer.parseInt(hill.luck()) + 1) % deals != 0;
      }
    };
  }

  private static int firstDeal(ClimbGame game, long seed, Map<String, String> options) {
    MatchSetup<Hill> setup = MatchSetup.random(game, options).withSeed(seed);
    return Integer.parseInt(setup.opening(Progress.NONE).after().luck());
  }

  @Test
  void aDeclaredOptionGivesOnlyDealsThatTheCoachWinsAndOffItGivesThePureShuffle() {
    for (int seed = 0; seed < 20; seed++) {
      assertThat(firstDeal(wonOnceIn(7), seed, Map.of()) % 7).isEqualTo(6);
      assertThat(firstDeal(wonOnceIn(7), seed, Map.of("winnable", "false")))
          .isEqualTo(firstDeal(new ClimbGame(), seed, Map.of()));
    }
  }

  @Test
  void aGameThatIsNeverWonOffersThePureShuffle() {
    assertThatThrownBy(() -> firstDeal(wonOnceIn(2_000_000), 1, Map.of()))
        .isInstanceOfSatisfying(
            NoDealException.class,
            none ->
                assertThat(none.fallback().orElseThrow().values())
                    .containsEntry("winnable", "false"));
  }

  @Test
  void anImportMayBeginWithNoDealAndHoldLaterDealsAndTheComputersMoves() {
    ClimbGame undealt =
        new ClimbGame() {
          @Override
          public Hill start(Options options) {
            return super.start(options).with(0, Status.PLAYING);
          }
        };
    List<Step> steps =
        List.of(Step.move("rest"), Step.automatic("up 12"), Step.move("roll"), Step.deal("77"));
    Imported imported =
        Imported.withoutDeal()
            .withEvents(
                steps.stream().map(step -> Imported.Event.step(Duration.ZERO, step)).toList());
    Replay<Hill> replay =
        Replay.recordedIn(MatchSetup.given(undealt, Map.of(), imported)).orElseThrow();
    assertThat(replay.damage()).isEmpty();
    assertThat(replay.history().steps()).isEqualTo(steps);
    assertThat(undealt.text(replay.history().current())).isEqualTo("height 12, luck 77");
  }
}
