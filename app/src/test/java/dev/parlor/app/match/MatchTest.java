package dev.parlor.app.match;

import static dev.parlor.app.match.TestDataFolder.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.app.match.ClimbGame.Hill;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchTest {
  @TempDir Path scratch;
  private TestDataFolder copy;

  @BeforeEach
  void open() {
    copy = new TestDataFolder(scratch.resolve("data"));
  }

  @AfterEach
  void close() {
    copy.close();
  }

  @Test
  void undoRestoresEachStateAndAKillKeepsTheWholeUndoAndRedoHistory() throws IOException {
    Rng rng = Rng.of(5);
    Match<Hill> match = copy.start(9999, "up 12", "up 12");
    List<Hill> states = new ArrayList<>(List.of(match.state()));
    for (int i = 0; i < 60; i++) {
      states.add(play(match, List.of("up 1", "up 12", "roll", "rest").get(rng.nextInt(4))).state());
    }
    for (int i = 59; i >= 30; i--) {
      assertThat(play(match, "undo").state()).isEqualTo(states.get(i));
    }
    try (TestDataFolder later = copy.afterKill(scratch.resolve("killed"))) {
      Match<Hill> resumed = later.resume();
      assertThat(resumed.played()).isEqualTo(32);
      assertThat(play(resumed, "undo").state()).isEqualTo(states.get(29));
      for (int i = 30; i <= 60; i++) {
        assertThat(play(resumed, "redo").state()).isEqualTo(states.get(i));
      }
      assertThat(resumed.canRedo()).isFalse();
      assertThat(later.warnings).isEmpty();
    }
  }

  @Test
  void undoingADealDoesNotChangeTheLuck() {
    Match<Hill> match = copy.start(30, "roll");
    String luck = match.state().luck();
    assertThat(play(match, "undo", "up 1", "roll").state().luck()).isEqualTo(luck);
    assertThat(play(match, "roll").state().luck()).isNotEqualTo(luck);
  }

  @Test
  void movesMadeForThePlayerGoWithTheirMove() {
    Match<Hill> match = copy.start(30);
    match.commit(
        match.turn(
            " UP   1 ",
            Options.of(copy.game.info().preferences()).with("lazy", "on"),
            AutoPlay.NONE));
    assertThat(match.state().height()).isEqualTo(3);
    assertThat(match.played()).isEqualTo(1);
    assertThat(play(match, "undo").state().height()).isZero();
  }

  @Test
  void aRefusedFailedOrStaleMoveChangesNothing() {
    Match<Hill> match = copy.start(30, "up 12");
    Turn<Hill> stale = match.turn("up 12");
    String journal = play(match, "up 1").journal().text();
    assertThat(match.commit(stale)).isFalse();
    assertThatThrownBy(() -> play(match, "fly"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("fly");
    assertThatThrownBy(() -> play(match, "roll")).isInstanceOf(NoDealException.class);
    assertThatThrownBy(() -> play(match, "crash")).isInstanceOf(IllegalStateException.class);
    assertThat(match.journal().text()).isEqualTo(journal);
  }

  @Test
  void theClockCountsOnlyPlay() {
    Match<Hill> match = copy.start(3);
    copy.pass(9000);
    play(match, "up 1");
    copy.pass(1250);
    match.setPaused(true);
    copy.pass(30_000);
    match.setPaused(false);
    copy.pass(250);
    match.close();
    copy.pass(8 * 3_600_000);
    Match<Hill> resumed = copy.resume();
    copy.pass(500);
    play(resumed, "up 12");
    copy.pass(7000);
    assertThat(resumed.tally().elapsed()).isEqualTo(Duration.ofSeconds(2));
  }

  @Test
  void aKillKeepsTheClockOfAPlayerWhoWasThinking() throws IOException {
    Match<Hill> match = copy.start(30, "up 1");
    copy.pass(5000);
    match.saveClockIfDue();
    try (TestDataFolder later = copy.afterKill(scratch.resolve("killed"))) {
      assertThat(later.resume().tally().elapsed()).isEqualTo(Duration.ofSeconds(5));
    }
  }

  @Test
  void theFirstDealIsTheOneThatPlayGetsAndADailyIsTheSameForEveryone() {
    MatchSetup<Hill> seeded = MatchSetup.random(copy.game, Map.of()).withSeed(7);
    assertThat(copy.start(seeded).deal())
        .isEqualTo(seeded.firstDeal(Optional.empty(), Progress.NONE));
    LocalDate day = LocalDate.of(2027, 1, 31);
    String daily = copy.start(MatchSetup.daily(copy.game, day)).deal();
    assertThat(copy.start(MatchSetup.daily(new ClimbGame(), day)).deal()).isEqualTo(daily);
    assertThat(copy.start(MatchSetup.daily(copy.game, day.plusDays(1))).deal()).isNotEqualTo(daily);
  }

  @Test
  void aRestartHasTheSameDealAndTheGameIsToldThatItIsKnown() {
    Match<Hill> first = copy.start(30, "up 1");
    Match<Hill> again = copy.start(first.restart());
    assertThat(again.deal()).isEqualTo(first.deal());
    assertThat(first.options().isKnownDeal()).isFalse();
    assertThat(again.options().isKnownDeal()).isTrue();
  }

  @Test
  void aSecretDealCannotBeSeenOrRehearsedUntilTheEnd() {
    ClimbGame secret =
        new ClimbGame() {
          @Override
          public GameInfo info() {
            return super.info().withSecretDeal();
          }
        };
    Match<Hill> match = play(copy.start(MatchSetup.random(secret, Map.of())), "up 1");
    List<Runnable> peeks =
        List.of(
            match::deal,
            match::restart,
            match::journal,
            match::undo,
            () -> match.replay().journal(),
            () -> match.replay().guestCopy(),
            () -> copy.matches.playOn(match.replay(), 1, Progress.NONE));
    peeks.forEach(peek -> assertThatThrownBy(peek::run).isInstanceOf(InputException.class));
    assertThat(play(match, "leave").status()).isEqualTo(Status.OVER);
    assertThat(match.deal()).isEqualTo(match.state().luck());
  }
}
