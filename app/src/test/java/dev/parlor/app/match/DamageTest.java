package dev.parlor.app.match;

import static dev.parlor.app.match.TestDataFolder.play;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.Option;
import dev.parlor.api.Rng;
import dev.parlor.api.Source;
import dev.parlor.app.journal.Event;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.match.ClimbGame.Hill;
import dev.parlor.app.store.CheckedLines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamageTest {
  @TempDir Path scratch;
  private TestDataFolder copy;
  private Journal journal;
  private Path file;

  @BeforeEach
  void playAndQuit() {
    copy = new TestDataFolder(scratch.resolve("data"));
    Match<Hill> match =
        copy.start(MatchSetup.random(copy.game, Map.of("top", "99", "name", " Zoë  100% ♦ ")));
    journal = play(match, "up 12", "roll", "rest", "undo", "redo", "up 12", "up 12").journal();
    match.close();
    file = copy.files("open").get(0);
  }

  @AfterEach
  void close() {
    copy.close();
  }

  @Test
  void aJournalCutAtAnyByteOpensAtAnEarlierMoveOrIsRefusedByName() {
    byte[] whole = journal.bytes();
    int headerEnd = new Journal(journal.header(), List.of()).bytes().length - 1;
    int reached = 0;
    for (int length = 0; length <= whole.length; length++) {
      Source cut = Source.of("cut.parlor", Arrays.copyOf(whole, length));
      if (length < headerEnd) {
        assertThatThrownBy(() -> Journal.read(cut))
            .isInstanceOf(InputException.class)
            .hasMessageContaining("cut.parlor");
        continue;
      }
      List<Event> events = Replay.of(copy.game, Journal.read(cut)).journal().events();
      assertThat(events).isEqualTo(journal.events().subList(0, events.size()));
      assertThat(events.size()).isBetween(reached, reached + 1);
      reached = events.size();
    }
    assertThat(reached).isEqualTo(journal.events().size());
  }

  @Test
  void aJournalThatWentThroughMailOrNotepadOpensWhole() {
    String text = journal.text();
    List<byte[]> saved =
        List.of(
            ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
            text.replace("\n", "\r").getBytes(UTF_16),
            ("\n\n" + text.replace("\n", " \n\n\t")).getBytes(UTF_8),
            text.strip().replace(" ", "\u00A0").getBytes(UTF_8));
    saved.forEach(
        bytes -> assertThat(Journal.read(Source.of("mail.txt", bytes))).isEqualTo(journal));
  }

  @Test
  void fuzzedJournalsOpenAtAStateOrAreRefused() {
    Rng rng = Rng.of(11);
    List<String> words =
        List.of("move", "deal", "auto", "undo", "redo", "up", "1", "-5", "roll", "x", "");
    int opened = 0;
    for (int i = 0; i < 3000; i++) {
      byte[] bytes = journal.bytes();
      for (int flips = rng.nextInt(3); flips > 0; flips--) {
        bytes[rng.nextInt(bytes.length)] = (byte) rng.nextInt(256);
      }
      // Lines with a right check value reach the rules, which flipped bytes hardly do.
      StringBuilder more = new StringBuilder();
      for (int lines = rng.nextInt(6); lines > 0; lines--) {
        String line =
            rng.nextInt(99)
                + " "
                + words.get(rng.nextInt(6))
                + " "
                + words.get(rng.nextInt(words.size()));
        more.append(CheckedLines.withChecksum(line.strip()));
      }
      try {
        Source source = Source.of("fuzz", (new String(bytes, UTF_8) + more).getBytes(UTF_8));
        assertThat(Replay.of(copy.game, Journal.read(source)).history().current().top())
            .isEqualTo(99);
        opened++;
      } catch (InputException refused) {
        assertThat(refused).hasMessageContaining("fuzz");
      }
    }
    assertThat(opened).isBetween(500, 2500);
  }

  @Test
  void aDamagedJournalGoesOnFromItsLastGoodLineAndTheOriginalIsKept() throws IOException {
    String damaged = journal.text().replace("undo", "unbo");
    Files.writeString(file, damaged);
    play(copy.resume(), "up 1").close();
    assertThat(copy.warnings)
        .singleElement()
        .asString()
        .contains("damaged", "after move 3", "kept");
    assertThat(copy.files("damaged"))
        .singleElement()
        .satisfies(kept -> assertThat(kept).usingCharset(UTF_8).hasContent(damaged));
    assertThat(copy.resume().played()).isEqualTo(4);
    assertThat(copy.warnings).hasSize(1);
  }

  @Test
  void aJournalWithNoWholeHeaderIsSetAside() throws IOException {
    Files.writeString(file, journal.text().replace("top=99", "top=98"));
    assertThat(copy.resume(copy.game)).isEmpty();
    assertThat(copy.warnings).singleElement().asString().contains("header");
    assertThat(copy.files("damaged")).hasSize(1);
  }

  @Test
  void whatANewerParlorOrGameWroteIsLeftUntouchedAndExplained() throws IOException {
    for (String newer :
        List.of(
            journal.text().replace("match 1", "match 2"),
            journal.text() + CheckedLines.withChecksum("9 teleport"))) {
      Files.writeString(file, newer);
      assertThat(copy.resume(copy.game)).isEmpty();
      copy.start(1, "up 1");
      assertThat(file).usingCharset(UTF_8).hasContent(newer);
    }
    assertThat(copy.warnings).hasSize(4).allMatch(warning -> warning.contains("A newer Parlor"));
    Files.delete(file);
    copy.start(MatchSetup.random(changed(copy.game.info().withRulesVersion(2)), Map.of())).close();
    assertThat(copy.resume(copy.game)).isEmpty();
    assertThat(copy.warnings.get(4)).contains("untouched", "needs a newer Climb");
    assertThat(copy.files("open")).hasSize(1);
  }

  private static ClimbGame changed(GameInfo info) {
    return new ClimbGame() {
      @Override
      public GameInfo info() {
        return info;
      }
    };
  }

  @Test
  void anOptionAddedLaterHasItsOldMeaningInAnOldMatch() {
    List<Option> options = new ArrayList<>(copy.game.info().options());
    options.add(Option.flag("ropes", "Ropes", true).withValueWhenAbsent("false"));
    ClimbGame newer =
        changed(copy.game.info().withRulesVersion(2).withOptions(options.toArray(Option[]::new)));
    Match<Hill> old = copy.resume(newer).orElseThrow();
    assertThat(old.options().flag("ropes")).isFalse();
    assertThat(old.options().rulesVersion()).isEqualTo(1);
    assertThat(old.options().text("name")).isEqualTo(" Zoë  100% ♦ ");
  }

  @Test
  void aJournalPastTheLimitIsRefused() {
    String line = new Event(0, Event.Kind.CLOCK, "").line();
    String text = journal.text() + String.join("", Collections.nCopies(Journal.MOST_EVENTS, line));
    assertThatThrownBy(() -> Journal.read(Source.of(text)))
        .hasMessageContaining("limit of 1000000 events");
  }

  @Test
  void twoCopiesNeverWriteToTheSameMatch() {
    Match<Hill> held = copy.resume();
    try (TestDataFolder second = new TestDataFolder(copy.folder.root())) {
      assertThat(second.resume(second.game)).isEmpty();
      assertThat(second.warnings).singleElement().asString().contains("another copy");
      second.start(2, "up 1");
      play(held, "up 1").close();
      assertThat(second.figures().played()).isZero();
      assertThat(second.files("open")).hasSize(2);
    }
  }

  @Test
  void playGoesOnWithOneWarningWhileTheFolderFailsAndIsSavedOnceItIsBack() throws IOException {
    Path blocked =
        Files.writeString(scratch.resolve("blocked"), "a file where the folder should be");
    try (TestDataFolder stranded = new TestDataFolder(blocked.resolve("data"))) {
      Match<Hill> match = stranded.start(30, "up 1", "up 1");
      assertThat(match.isSaved()).isFalse();
      assertThat(stranded.warnings).singleElement().asString().contains("not being saved");
      Files.delete(blocked);
      play(match, "up 1").close();
      assertThat(stranded.resume().played()).isEqualTo(3);
      assertThat(stranded.warnings).hasSize(2).last().asString().contains("being saved again");
    }
  }

  @Test
  void aJournalDeletedInMidMatchIsWrittenAgain() throws IOException {
    Match<Hill> match = copy.resume();
    Files.delete(file);
    play(match, "up 1").close();
    assertThat(copy.resume().played()).isEqualTo(6);
  }
}
