package dev.parlor.app.match;

import static dev.parlor.app.match.TestDataFolder.play;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Progress;
import dev.parlor.api.Source;
import dev.parlor.app.journal.Event;
import dev.parlor.app.journal.Header;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.store.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No shown move is lost when something else changes the data folder under a match. */
class ChangedFolderTest {
  @TempDir Path scratch;
  private final List<TestDataFolder> copies = new ArrayList<>();

  @AfterEach
  void close() {
    copies.forEach(TestDataFolder::close);
  }

  private TestDataFolder parlor() {
    copies.add(new TestDataFolder(scratch.resolve("data")));
    return copies.get(copies.size() - 1);
  }

  private void replace(String target, String source) throws IOException {
    delete(target);
    try (Stream<Path> files = Files.walk(scratch.resolve(source))) {
      for (Path file : files.toList()) {
        Files.copy(file, scratch.resolve(target).resolve(scratch.resolve(source).relativize(file)));
      }
    }
    // Windows gives a copy a new time of creation. Wine takes that from the time of last change.
    Files.write(scratch.resolve(target).resolve("locks"), new byte[0]);
  }

  /** Moves a folder away in one step, as a desktop's bin does. */
  private void delete(String name) throws IOException {
    if (Files.exists(scratch.resolve(name))) {
      Files.move(scratch.resolve(name), scratch.resolve("bin-" + UUID.randomUUID()));
    }
  }

  private List<Integer> heightsOnFile(TestDataFolder parlor) {
    return parlor.files("").stream()
        .map(file -> Replay.of(parlor.game, Journal.read(Source.read(file))))
        .peek(replay -> assertThat(replay.damage()).isEmpty())
        .map(replay -> replay.history().current().height())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aRestoredJournalIsWrittenAgainAtTheNextMoveOrAtTheEnd(boolean moves) throws IOException {
    TestDataFolder parlor = parlor();
    Match<ClimbGame.Hill> match = parlor.start(99, "up 1");
    parlor.folder.diskTasks().flush();
    replace("backup", "data");
    play(match, "up 12", "up 1");
    parlor.folder.diskTasks().flush();
    replace("data", "backup");
    if (moves) {
      play(match, "up 1");
    } else {
      match.close();
    }
    assertThat(heightsOnFile(parlor)).containsExactly(match.state().height());
  }

  @Test
  void aMatchThatEndedSinceTheBackupIsNotOpenAgainAndKeepsItsResult() throws IOException {
    TestDataFolder parlor = parlor();
    Match<ClimbGame.Hill> match = parlor.start(2, "up 1");
    replace("backup", "data");
    play(match, "up 1");
    parlor.folder.diskTasks().flush();
    replace("data", "backup");
    match.close();
    assertThat(parlor.files("open")).isEmpty();
    assertThat(heightsOnFile(parlor)).containsExactly(2);
    assertThat(parlor().figures().results()).hasSize(1);
  }

  @Test
  void theLockIsTakenAgainInAFolderThatWasDeleted() throws IOException {
    TestDataFolder first = parlor();
    Match<ClimbGame.Hill> match = first.start(99, "up 1");
    delete("data");
    play(match, "up 1");
    TestDataFolder second = parlor();
    assertThat(second.resume(second.game)).isEmpty();
    assertThat(heightsOnFile(first)).containsExactly(2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void twoCopiesThatBothPlayedOnKeepBothLines(boolean secondHasQuit) throws IOException {
    TestDataFolder first = parlor();
    Match<ClimbGame.Hill> match = first.start(99, "up 1");
    replace("backup", "data");
    replace("data", "backup");
    Match<ClimbGame.Hill> other = play(parlor().resume(), "up 12", "up 12");
    if (secondHasQuit) {
      other.close();
    }
    play(match, "up 1");
    assertThat(heightsOnFile(first)).containsExactlyInAnyOrder(2, 25);
    assertThat(first.warnings).singleElement().asString().contains("Another copy");
  }

  @Test
  void whateverIsDoneToTheFileTheNextMoveLeavesItWhole() throws IOException {
    TestDataFolder parlor = parlor();
    Match<ClimbGame.Hill> match = parlor.start(9999);
    Random random = new Random(13);
    for (int round = 1; round <= 60; round++) {
      Path file = parlor.files("open").get(0);
      byte[] content = Files.readAllBytes(file);
      String text = new String(content, UTF_8);
      switch (random.nextInt(5)) {
        case 0 -> Files.write(file, Arrays.copyOf(content, random.nextInt(content.length)));
        case 1 -> Files.writeString(file, text, UTF_16);
        case 2 -> Files.writeString(file, text.replace("\n", "\r\n") + "junk");
        case 3 -> Files.delete(file);
        default -> {
          content[random.nextInt("parlor-match 1".length(), content.length)] = '?';
          DataFolder.writeAtomically(file, content);
        }
      }
      play(match, "up 1");
      assertThat(Files.readString(file)).as("round %d", round).isEqualTo(match.journal().text());
    }
  }

  @Test
  void thePlayersOwnMatchComesBeforeAStudyThatWasOpenedLater() throws IOException {
    TestDataFolder parlor = parlor();
    Match<ClimbGame.Hill> own = parlor.start(99, "up 12");
    own.close();
    Files.setLastModifiedTime(parlor.files("open").get(0), FileTime.fromMillis(0));
    Journal journal = own.journal();
    Journal friends = new Journal(journal.header().withNewId(new Random(1)), journal.events());
    play(parlor.kept(parlor.matches.open(Replay.of(parlor.game, friends), Progress.NONE)), "up 1");
    assertThat(parlor.resume().header().id()).isEqualTo(own.header().id());
  }

  @Test
  void aMoveThatWouldMakeTheJournalTooLargeToReadIsRefused() {
    String half = "1".repeat(Journal.MOST_BYTES / 2);
    MatchTimeline<ClimbGame.Hill> timeline =
        new MatchTimeline<>(new ClimbGame(), MatchSetup.random(new ClimbGame(), Map.of()).header());
    Turn<ClimbGame.Hill> deal = timeline.turn().withDeal(half);
    timeline.extend(deal, 0);
    assertThatThrownBy(() -> timeline.extend(deal, 0)).hasMessageContaining("60 MiB");
    assertThat(timeline.eventCount()).isEqualTo(1);
  }

  @Test
  void anyTextThatAMatchRecordsReadsBackAndTakesTheBytesThatWereCounted() {
    Random random = new Random(13);
    Header header = MatchSetup.random(new ClimbGame(), Map.of()).header().withPublisher("parlor");
    String letters = "a 1#>=%\t\n\r\0\u001b\u0085\u00a0\u2028\ufeffé♦";
    for (int round = 0; round < 2000; round++) {
      StringBuilder text = new StringBuilder("x");
      random
          .ints(random.nextInt(20), 0, letters.length())
          .forEach(i -> text.append(letters.charAt(i)));
      Event event = new Event(round, Event.Kind.MOVE, Turn.normalized(text.toString()));
      Journal journal = new Journal(header, List.of(event));
      assertThat(Journal.read(Source.of("a.parlor", journal.bytes()))).isEqualTo(journal);
      assertThat(event.bytes()).isEqualTo(event.line().getBytes(UTF_8).length);
    }
  }
}
