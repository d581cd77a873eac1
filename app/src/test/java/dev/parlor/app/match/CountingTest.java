package dev.parlor.app.match;

import static dev.parlor.app.match.TestDataFolder.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Fact;
import dev.parlor.api.Progress;
import dev.parlor.app.match.ClimbGame.Hill;
import dev.parlor.app.stats.NoRecordReason;
import dev.parlor.app.stats.Outcome;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.ResultSummary;
import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.stats.Statistics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CountingTest {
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

  private List<Outcome> outcomes() {
    return copy.figures().results().stream().map(Result::outcome).toList();
  }

  @Test
  void winUndoAndWinAgainIsOneWinEvenIfTheMatchIsThenReplaced() {
    copy.start(1, "up 1", "undo", "up 1", "undo", "redo", "undo");
    copy.start(1);
    assertThat(outcomes()).containsExactly(Outcome.WON);
    assertThat(copy.figures().rate()).hasValue(1);
  }

  @Test
  void quittingIsNoLossButReplacingAMatchWithAMoveIs() {
    copy.start(30);
    copy.start(30, "up 1", "undo").close();
    copy.resume().close();
    assertThat(outcomes()).isEmpty();
    copy.start(30);
    assertThat(outcomes()).containsExactly(Outcome.REPLACED);
    assertThat(copy.files("past")).hasSize(1);
    assertThat(copy.files("open")).hasSize(1);
  }

  @Test
  void aMatchWithNoWinnerIsInNoRateAndEndsNoStreak() {
    copy.start(1, "up 12");
    copy.start(1, "up 1");
    copy.start(1, "leave");
    copy.start(1, "up 1");
    ResultSummary figures = copy.figures();
    assertThat(List.of(figures.played(), figures.won(), figures.streak())).containsExactly(4, 2, 2);
    assertThat(figures.rate()).hasValue(2 / 3.0);
  }

  @Test
  void helpedMatchesCountButSetNoRecord() {
    Match<Hill> hinted = copy.start(1);
    hinted.markHint(false);
    hinted.close();
    play(copy.resume(), "up 1");
    Match<Hill> shown = copy.start(1);
    shown.markHint(true);
    shown.markComputer();
    play(shown, "up 1");
    copy.start(1, "up 12", "undo", "up 1");
    play(copy.start(MatchSetup.random(copy.game, Map.of("top", "1")).withSeed(4)), "up 1");
    ResultSummary figures = copy.figures();
    assertThat(figures.results().stream().map(Result::marks))
        .containsExactly(
            Set.of(NoRecordReason.HINT),
            Set.of(NoRecordReason.PEEK, NoRecordReason.COMPUTER),
            Set.of(NoRecordReason.UNDONE),
            Set.of(NoRecordReason.GIVEN));
    assertThat(figures.won()).isEqualTo(4);
    assertThat(figures.bestStreak()).isZero();
    assertThat(figures.bestTimes()).isEmpty();
    assertThat(figures.bestScores()).isEmpty();
  }

  @Test
  void theAutomaticFinishIsAnUnaidedWinBeforeAnyOfItIsShown() {
    Match<Hill> match = copy.start(4);
    match.note("slip");
    match.commit(match.finish().orElseThrow());
    assertThat(copy.figures().bestTimes())
        .singleElement()
        .satisfies(best -> assertThat(best.facts()).contains(Fact.of("Slips, in all", 1)));
  }

  @Test
  void aKillBetweenTheLastMoveAndItsResultStillCountsOnce() throws IOException {
    copy.start(1, "up 1").close();
    Path past = copy.files("past").get(0);
    Files.move(past, copy.folder.root().resolve("matches/open").resolve(past.getFileName()));
    Files.delete(copy.folder.root().resolve("results-1.tsv"));
    assertThat(copy.resume(copy.game)).isEmpty();
    assertThat(outcomes()).containsExactly(Outcome.WON);
  }

  @Test
  void aCrashWhileAResultIsWrittenKeepsAllEarlierAndLaterOnes() throws IOException {
    copy.start(1, "up 1");
    copy.start(1, "up 12");
    Path file = copy.folder.root().resolve("results-1.tsv");
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length - 20));
    copy.start(1, "leave");
    assertThat(outcomes()).containsExactly(Outcome.WON, Outcome.OVER);
    assertThat(copy.warnings).singleElement().asString().contains("1 damaged line");
  }

  @Test
  void someoneElsesMatchCountsForNothingAndReplacesNothing() {
    Replay<Hill> friends;
    try (TestDataFolder friend = new TestDataFolder(scratch.resolve("friend"))) {
      friends = Replay.of(copy.game, friend.start(2, "up 1").journal());
    }
    copy.start(30, "up 12");
    play(copy.kept(copy.matches.open(friends, Progress.NONE)), "up 1");
    assertThat(outcomes()).isEmpty();
    assertThat(copy.resume().state().height()).isEqualTo(12);
  }

  @Test
  void aSavedCopyOfTheOpenMatchGoesOnAsThatMatch() {
    Match<Hill> own = copy.start(2, "up 1");
    Match<Hill> opened =
        copy.kept(copy.matches.open(Replay.of(copy.game, own.journal()), Progress.NONE));
    assertThat(opened.header().id()).isEqualTo(own.header().id());
    play(opened, "up 1");
    assertThat(copy.figures().bestTimes()).hasSize(1);
  }

  @Test
  void playingOnFromAReplayIsAMarkedMatchWithItsEarlierMoves() {
    copy.start(2, "up 1", "up 12");
    Result lost = copy.figures().results().get(0);
    Match<Hill> branch =
        copy.kept(
            copy.matches.playOn(
                Replay.of(copy.game, copy.matches.journal(lost)), 2, Progress.NONE));
    assertThat(play(branch, "undo", "redo", "up 1").marks()).containsExactly(NoRecordReason.GIVEN);
    assertThat(outcomes()).containsExactly(Outcome.LOST, Outcome.WON);
  }

  @Test
  void eachRuleSetHasItsOwnRecords() {
    for (long millis : List.of(700L, 300L)) {
      Match<Hill> match =
          play(copy.start(MatchSetup.random(copy.game, Map.of("top", "2"))), "up 1");
      copy.pass(millis);
      play(match, "up 1");
    }
    copy.start(1, "up 1");
    play(
        copy.start(MatchSetup.random(copy.game, Map.of("top", "2", "name", "Bo, = b"))),
        "up 1",
        "up 1");
    Map<RuleSet, ResultSummary> sets =
        new Statistics(copy.matches.results().all(), id -> Optional.of(copy.game.info()))
            .ruleSets("climb");
    assertThat(sets.keySet().stream().map(RuleSet::label))
        .containsExactly("Low", "Top: 1", "Low, Name: Bo, = b");
    assertThat(
            sets.values().iterator().next().bestTimes().stream()
                .map(best -> best.time().toMillis()))
        .containsExactly(300L, 700L);
  }
}
