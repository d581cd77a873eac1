package dev.parlor.racing.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.PlainRace;
import dev.parlor.racing.TestRaces;
import dev.parlor.racing.race.FlipRule;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.SpectatorState;
import dev.parlor.racing.race.Variant;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class RaceOddsTest {
  private static final int SIMULATED = 2500;

  @Test
  void theWorkedRaceHasItsKnownOdds() {
    List<Chances> odds =
        RaceOdds.along(Race.of(Variant.CLASSIC, Decks.parse(TestRaces.WORKED)), Progress.NONE);
    assertThat(List.of(0, 1, 8, 19, 21))
        .map(round -> odds.get(round).format(10, " "))
        .containsExactly(
            "0.2500000000 0.2500000000 0.2500000000 0.2500000000",
            "0.2191592662 0.3425222013 0.2191592662 0.2191592662",
            "0.0789667786 0.4897223903 0.1571549059 0.2741559252",
            "0.3553276434 0.4954378230 0.0030664987 0.1461680349",
            "1.0000000000 0.0000000000 0.0000000000 0.0000000000");
  }

  /** One test, as the table for a long track is costly to make twice. */
  @Test
  void inEveryVariantTheOddsSumToOneIgnoreUnseenCardsAndAgreeWithASimulation() {
    Rng rng = Rng.of(8);
    for (Variant variant : TestRaces.variants()) {
      List<Race> remainingStates = TestRaces.shuffled(variant, rng).remainingStates();
      for (Race race : remainingStates) {
        Chances chances = of(race);
        assertThat(Suit.ALL.stream().mapToDouble(chances::of).sum()).isCloseTo(1, within(1e-12));
        Race lookalike = new PlainRace(race).withUnseenShuffled(rng).hiddenCardsIn(race);
        assertThat(of(lookalike)).isEqualTo(chances);
      }
      agreesWithSimulation(remainingStates.get(3), SIMULATED, rng);
      agreesWithSimulation(remainingStates.get(remainingStates.size() * 2 / 3), SIMULATED, rng);
    }
  }

  @Test
  void theOddsAllowForAReshuffleBeforeAndAfterItHappens() {
    Rng rng = Rng.of(9);
    for (FlipRule rule : List.of(FlipRule.LAST, FlipRule.ALL, FlipRule.LEADER)) {
      for (boolean shown : new boolean[] {false, true}) {
        List<Race> remainingStates = List.of();
        while (remainingStates.size() < 44) {
          remainingStates = TestRaces.shuffled(new Variant(10, rule, shown), rng).remainingStates();
        }
        for (int round : new int[] {35, 38, 40}) {
          agreesWithSimulation(remainingStates.get(round), 4 * SIMULATED, rng);
        }
      }
    }
  }

  @Test
  void cancelledWorkLeavesTheTableSound() {
    Variant variant = new Variant(5, FlipRule.LEADER, false);
    SpectatorState spectatorState = TestRaces.shuffled(variant, Rng.of(3)).draw().spectatorState();
    OddsTable table = new OddsTable(variant, List.of());
    Progress impatient =
        () -> {
          if (table.positions() > 2000) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> table.chances(spectatorState, impatient))
        .isInstanceOf(CancellationException.class);
    assertThat(table.chances(spectatorState, Progress.NONE))
        .isEqualTo(new OddsTable(variant, List.of()).chances(spectatorState, Progress.NONE));
  }

  @Test
  void onlyACertaintyIsShownAsNoughtOrAHundredPercent() {
    Chances chances = new Chances(0.997, 0.003, 0, 0);
    assertThat(Suit.ALL).map(chances::percent).containsExactly(">99%", "<1%", "0%", "0%");
  }

  private static Chances of(Race race) {
    return RaceOdds.of(race.spectatorState(), Progress.NONE);
  }

  /** Allows four standard errors, and two races for a chance too small for that to mean much. */
  private static void agreesWithSimulation(Race race, int races, Rng rng) {
    double[] shares = new PlainRace(race).simulate(races, rng);
    for (Suit horse : Suit.ALL) {
      double chance = of(race).of(horse);
      double error = Math.sqrt(Math.max(0, chance * (1 - chance)) / races);
      assertThat(shares[horse.ordinal()])
          .as("%s in round %d of %s", horse, race.round(), race.variant())
          .isCloseTo(chance, within(4 * error + 2.0 / races));
    }
  }
}
