package dev.parlor.racing;

import static dev.parlor.racing.TestRaces.GAME;
import static dev.parlor.racing.TestRaces.draw;
import static dev.parlor.racing.TestRaces.play;
import static dev.parlor.racing.TestRaces.worked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.InputException;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.check.GameCheck;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.race.Race;
import java.util.List;
import org.junit.jupiter.api.Test;

class CardRacingTest {

  @Test
  void aPastedDeckMayHaveTextAroundIt() {
    String mail = "Race 2 of the night\n```\n" + TestRaces.WORKED + "\n```\nGood luck!";

    assertThat(GAME.plainDeal(mail)).isEqualTo(TestRaces.WORKED);
  }

  @Test
  void aMangledDeckIsReadWholeOrRefused() {
    Rng rng = Rng.of(13);
    int read = 0;
    for (int round = 0; round < 2000; round++) {
      StringBuilder text = new StringBuilder("My race\n" + TestRaces.WORKED + "\nBye");
      text.setCharAt(rng.nextInt(text.length()), "0129 \n#,x>`".charAt(rng.nextInt(11)));
      try {
        assertThat(GAME.plainDeal(text.toString())).as("%s", text).isEqualTo(TestRaces.WORKED);
        read++;
      } catch (InputException refusal) {
        assertThat(refusal.getMessage()).doesNotContainPattern("\\{[0-9]\\}|\\p{Cntrl}");
      }
    }
    assertThat(read).isBetween(100, 1900);
  }

  @Test
  void theBoardShowsTheTrackTheSetbackTheOddsAndTheDiscardsInOrder() {
    assertThat(GAME.text(draw(play(worked(), "back hearts"), 13)))
        .isEqualTo(
            """
            Round: 13
            Discard: Spades : 2 (id: 40)
            Row card - Move Back: Hearts : 3 (id: 28)
            Hearts goes back from row 3 to row 2.
            Deck Remaining: 30
                        | START
            ----------------------
                        |
             C     H    |
                      S |  *
                D       |  *
                        |  *
            ======================
                        | FINISH

            Clubs    ■···················   7%
            Diamonds ■■■■■■■■■■■■········  58%
            Hearts   ■···················   7% backed
            Spades   ■■■■■■··············  28%

            Discards (side cards in brackets):
             DJ  SJ  H6  SQ  D3  CJ  D8  CQ (C1) D9
             H9  C5  HQ  S2 (H3)\
            """);
  }

  @Test
  void anOptionShowsTheSideCards() {
    assertThat(GAME.text(worked("show-sides=true")))
        .containsSubsequence("| C1", "| H3", "| H4", "| H2", "| D7")
        .doesNotContain("*");
  }

  @Test
  void theBackedHorseDecidesTheResult() {
    assertThat(draw(worked(), 20).status()).isEqualTo(Status.PLAYING);
    assertThat(draw(worked(), 21).status()).isEqualTo(Status.OVER);
    assertThat(draw(play(worked(), "back c"), 21).status()).isEqualTo(Status.WON);
    assertThat(draw(play(worked(), "back club", "back ♥"), 21).status()).isEqualTo(Status.LOST);
  }

  @Test
  void aRefusalNamesItsCause() {
    assertThat(GAME.whyNot(draw(worked(), 1), "back hearts")).contains("before the first card");
    assertThat(GAME.whyNot(worked(), "back cups")).contains("'cups' is not a horse");
    assertThat(GAME.whyNot(worked(), "gallop")).contains("'gallop' is not a move");
    assertThat(GAME.whyNot(worked(), "bet hearts 5")).contains("race night");
    assertThat(GAME.whyNot(draw(worked(), 21), "draw")).isEqualTo("The race is over.");
  }

  @Test
  void aBadDealIsNamed() {
    assertThatThrownBy(() -> GAME.plainDeal("1 2 3")).hasMessageContaining("3");
    assertThatThrownBy(() -> GAME.plainDeal(TestRaces.WORKED.replace("51", "AS")))
        .hasMessageContaining("ace of spades");
  }

  @Test
  void damagedOddsInASaveAreRefused() {
    RaceMatch laid = GAME.dealt(GAME.start(TestRaces.options()), TestRaces.WORKED);
    String roundOdds = GAME.deal(laid, Rng.of(1), Progress.NONE);
    for (String damaged :
        List.of(
            "",
            "odds NaN 0 0 1",
            roundOdds.replaceFirst("0.25", "0.05"),
            roundOdds.substring(0, roundOdds.lastIndexOf(',')),
            roundOdds + " reshuffle 1")) {
      assertThatThrownBy(() -> GAME.dealt(laid, damaged)).isInstanceOf(InputException.class);
    }
  }

  @Test
  void theCommentaryFollowsTheRace() {
    assertThat(List.of(1, 4, 13, 14, 18, 21))
        .map(round -> GAME.message(draw(worked(), round)).orElseThrow())
        .containsExactly(
            "They're off! Diamonds breaks first.",
            "Spades takes the lead, at 39%!",
            "Hearts stumbles! Back a row, and now at 7%.",
            "Diamonds is one card from home, at 80%!",
            "Neck and neck at the line! Clubs is there too, at 36%.",
            "The long shot comes home! Clubs wins, from as low as 3%.");
  }

  @Test
  void theTurningCardMakesTheWinnerTheFavouriteForGood() {
    assertThat(GAME.text(draw(worked(), 21)))
        .contains("Turning card: 9♣ in round 21 took Clubs from 35% to 100%.");
    int[] deck = Decks.parse(TestRaces.WORKED);
    // Diamonds has led since round 7, and now gets home in round 15.
    deck[19] = 14;
    deck[30] = 3;
    RaceMatch start = GAME.dealt(GAME.start(TestRaces.options()), Decks.format(deck));
    assertThat(draw(TestRaces.settled(start, Rng.of(1)), 15).turningRound()).isEqualTo(7);
  }

  @Test
  void nothingThatIsShownDependsOnAnUnseenCard() {
    Rng rng = Rng.of(4);
    RaceMatch seen = draw(worked("night=true", "races=1"), 9);
    for (int i = 0; i < 10; i++) {
      Race other = new PlainRace(seen.race()).withUnseenShuffled(rng).hiddenCardsIn(seen.race());
      int[] deck = Decks.parse(TestRaces.WORKED);
      other.sides().forEach(card -> deck[other.sides().indexOf(card)] = card);
      other.pile().forEach(card -> deck[14 + other.pile().indexOf(card)] = card);
      RaceMatch start = GAME.start(TestRaces.options("night=true", "races=1"));
      RaceMatch twin = draw(TestRaces.settled(GAME.dealt(start, Decks.format(deck)), Rng.of(1)), 9);
      assertThat(twin.race()).isNotEqualTo(seen.race());
      assertThat(GAME.text(twin)).isEqualTo(GAME.text(seen));
      assertThat(GAME.message(twin)).isEqualTo(GAME.message(seen));
      assertThat(hint(twin)).usingRecursiveComparison().isEqualTo(hint(seen));
    }
  }

  @Test
  void followingHintsEndsEveryPreset() {
    Rng rng = Rng.of(5);
    for (Preset preset : GAME.info().presets()) {
      RaceMatch match =
          TestRaces.settled(GAME.start(TestRaces.options().with(preset.values())), rng);
      for (int moves = 0; moves < 200 && !match.status().isEnded(); moves++) {
        assertThat(hint(match).peeked()).isFalse();
        match = play(match, hint(match).move().orElseThrow());
      }
      assertThat(match.status().isEnded()).as(preset.id()).isTrue();
      assertThat(hint(match).move()).isEmpty();
    }
  }

  @Test
  void withTheSideCardsShownTheHintBacksTheBestHorse() {
    assertThat(hint(worked("show-sides=true")).move()).contains("back spades");
  }

  @Test
  void itKeepsTheContractOfAGame() {
    GameCheck.of(GAME).withGames(20).run().assertPassed();
  }

  private static Hint hint(RaceMatch match) {
    return GAME.coach().orElseThrow().hint(History.of(match), Progress.NONE);
  }
}
