package dev.parlor.app.journal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.InputException;
import dev.parlor.api.Rng;
import dev.parlor.api.Source;
import dev.parlor.api.cards.Decks;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A match that has been through mail opens whole, and damage is still found. */
class MailedJournalTest {
  private static final Journal MATCH =
      new Journal(
          new Header(
              "20261225-032812-cda92dde",
              "game",
              1,
              Instant.parse("2026-12-25T03:28:12Z"),
              7,
              DealOrigin.SEED,
              true,
              Map.of("players", "Ann, Bo, ".repeat(12)),
              "parlor"),
          List.of(
              new Event(
                  0, Event.Kind.DEAL, Decks.format(Decks.shuffled(Decks.standard(), Rng.of(1)))),
              new Event(5, Event.Kind.MOVE, "t1>t2"),
              new Event(9, Event.Kind.DEAL, "..*...*....*..*./".repeat(29) + "*"),
              new Event(12, Event.Kind.MOVE, "open 1 12")));

  private static void assertWhole(String text) {
    assertThat(Journal.isJournal(Source.of(text))).isTrue();
    assertThat(Journal.read(Source.of(text))).as(text).isEqualTo(MATCH);
  }

  @Test
  void aGreetingAFenceQuoteMarksAndALastWordAreSkipped() {
    assertWhole(
        "Here is my parlor-match file:\n\n```\n" + MATCH.text() + "```\n2 hard for me!\nAnn");
    assertWhole("You wrote:\n" + MATCH.text().replaceAll("(?m)^", "> > ") + "\n-- \nBo");
  }

  @Test
  void linesThatWereWrappedAtAnyWidthAreJoined() {
    for (int width = 40; width <= 100; width++) {
      String atSpaces =
          MATCH.text().replaceAll("(?m)(?=.{" + (width + 1) + "})(.{1," + width + "}) ", "$1\n");
      assertWhole(atSpaces);
      assertWhole(atSpaces.replaceAll("(\\S{" + width + "})(?=\\S)", "$1\n"));
      assertWhole(MATCH.text().replaceAll("(.{" + width + "})(?=.)", "$1\n"));
    }
  }

  @Test
  void aTornLastLineIsDamageAndNotALastWord() {
    String text = MATCH.text();
    for (int end = text.indexOf("12 move") + 1; end < text.length() - 1; end++) {
      Journal read = Journal.read(Source.of(text.substring(0, end)));
      assertThat(read.events()).hasSize(3);
      assertThat(read.damage()).isPresent();
    }
    assertThat(Journal.read(Source.of(text + "\0\0\0")).damage()).isPresent();
  }

  @Test
  void randomDamageNeverChangesOrSilentlyDropsAnEvent() {
    Rng rng = Rng.of(4);
    String noise = "019ae #>`\n\0İ";
    int damaged = 0;
    for (int round = 0; round < 3000; round++) {
      StringBuilder text = new StringBuilder("Hello\n" + MATCH.text() + "Bye\n");
      int at = rng.nextInt(text.length());
      text.replace(at, at + rng.nextInt(3), "" + noise.charAt(rng.nextInt(noise.length())));
      try {
        Journal read = Journal.read(Source.of(text.toString()));
        int kept = read.damage().isPresent() ? read.events().size() : MATCH.events().size();
        assertThat(read.events()).as("%s", text).isEqualTo(MATCH.events().subList(0, kept));
        assertThat(read.header()).isEqualTo(MATCH.header());
        damaged += read.damage().isPresent() ? 1 : 0;
      } catch (InputException refused) {
        assertThat(refused).hasMessageContaining("The text");
      }
    }
    assertThat(damaged).isGreaterThan(1000);
  }
}
