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
  private TestDataFolder room;

  @BeforeEach
  void open() {
    room = new TestDataFolder(scratch.resolve("data"));
  }

  @AfterEach
  void close() {
    room.close();
  }

  private List<Outcome> outcomes() {
    return room.figures().results().stream().map(Result::outcome).toList();
  }

  @Test
  void winUndoAndWinAgainIsOneWinEvenIfTheMatchIsThenReplaced() {
    room.start(1, "up 1", "undo", "up 1", "undo", "redo", "undo");
    room.start(1);
    assertThat(outcomes()).containsExactly(Outcome.WON);
    assertThat(room.figures().rate()).hasValue(1);
  }

  @Test
  void quittingIsNoLossButReplacingAMatchWithAMoveIs() {
    room.start(30);
    room.start(30, "up 1", "undo").close();
    room.resume().close();
    assertThat(outcomes()).isEmpty();
    room.start(30);
    assertThat(outcomes()).containsExactly(Outcome.REPLACED);
    assertThat(room.files("past")).hasSize(1);
    assertThat(room.files("open")).hasSize(1);
  }

  @Test
  void aMatchWithNoWinnerIsInNoRateAndEndsNoStreak() {
    room.start(1, "up 12");
    room.start(1, "up 1");
    room.start(1, "leave");
    room.start(1, "up 1");
    ResultSummary figures = room.figures();
    assertThat(List.of(figures.played(), figures.won(), figures.streak())).containsExactly(4, 2, 2);
    assertThat(figures.rate()).hasValue(2 / 3.0);
  }

  @Test
  void helpedMatchesCountButSetNoRecord() {
    Match<Hill> hinted = room.start(1);
    hinted.markHint(false);
    hinted.close();
    play(room.resume(), "up 1");
    Match<Hill> shown = room.start(1);
    shown.markHint(true);
    shown.markComputer();
    play(shown, "up 1");
    room.start(1, "up 12", "undo", "up 1");
    play(room.start(MatchSetup.random(room.game, Map.of("top", "1")).withSeed(4)), "up 1");
    ResultSummary figures = room.figures();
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
    Match<Hill> match = room.start(4);
    match.note("slip");
    match.commit(match.finish().orElseThrow());
    assertThat(room.figures().bestTimes())
        .singleElement()
        .satisfies(best -> assertThat(best.facts()).contains(Fact.of("Slips, in all", 1)));
  }

  @Test
  void aKillBetweenTheLastMoveAndItsResultStillCountsOnce() throws IOException {
    room.start(1, "up 1").close();
    Path past = room.files("past").get(0);
    Files.move(past, room.folder.root().resolve("matches/open").resolve(past.getFileName()));
    Files.delete(room.folder.root().resolve("results-1.tsv"));
    assertThat(room.resume(room.game)).isEmpty();
    assertThat(outcomes()).containsExactly(Outcome.WON);
  }

  @Test
  void aCrashWhileAResultIsWrittenKeepsAllEarlierAndLaterOnes() throws IOException {
    room.start(1, "up 1");
    room.start(1, "up 12");
    Path file = room.folder.root().resolve("results-1.tsv");
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length - 20));
    room.start(1, "leave");
    assertThat(outcomes()).containsExactly(Outcome.WON, Outcome.OVER);
    assertThat(room.warnings).singleElement().asString().contains("1 damaged line");
  }

  @Test
  void someoneElsesMatchCountsForNothingAndReplacesNothing() {
    Replay<Hill> friends;
    try (TestDataFolder friend = new TestDataFolder(scratch.resolve("friend"))) {
      friends = Replay.of(room.game, friend.start(2, "up 1").journal());
    }
    room.start(30, "up 12");
    play(room.kept(room.matches.open(friends, Progress.NONE)), "up 1");
    assertThat(outcomes()).isEmpty();
    assertThat(room.resume().state().height()).isEqualTo(12);
  }

  @Test
  void aSavedCopyOfTheOpenMatchGoesOnAsThatMatch() {
    Match<Hill> own = room.start(2, "up 1");
    Match<Hill> opened =
        room.kept(room.matches.open(Replay.of(room.game, own.journal()), Progress.NONE));
    assertThat(opened.header().id()).isEqualTo(own.header().id());
    play(opened, "up 1");
    assertThat(room.figures().bestTimes()).hasSize(1);
  }

  @Test
  void playingOnFromAReplayIsAMarkedMatchWithItsEarlierMoves() {
    room.start(2, "up 1", "up 12");
    Result lost = room.figures().results().get(0);
    Match<Hill> branch =
        room.kept(
            room.matches.playOn(
                Replay.of(room.game, room.matches.journal(lost)), 2, Progress.NONE));
    assertThat(play(branch, "undo", "redo", "up 1").marks()).containsExactly(NoRecordReason.GIVEN);
    assertThat(outcomes()).containsExactly(Outcome.LOST, Outcome.WON);
  }

  @Test
  void eachRuleSetHasItsOwnRecords() {
    for (long millis : List.of(700L, 300L)) {
      Match<Hill> match =
          play(room.start(MatchSetup.random(room.game, Map.of("top", "2"))), "up 1");
      room.pass(millis);
      play(match, "up 1");
    }
    room.start(1, "up 1");
    play(
        room.start(MatchSetup.random(room.game, Map.of("top", "2", "name", "Bo, = b"))),
        "up 1",
        "up 1");
    Map<RuleSet, ResultSummary> sets =
        new Statistics(room.matches.results().all(), id -> Optional.of(room.game.info()))
            .ruleSets("climb");
    assertThat(sets.keySet().stream().map(RuleSet::label))
        .containsExactly("Low", "Top: 1", "Low, Name: Bo, = b");
    assertThat(
            sets.values().iterator().next().bestTimes().stream()
                .map(best -> best.time().toMillis()))
        .containsExactly(300L, 700L);
  }
}
