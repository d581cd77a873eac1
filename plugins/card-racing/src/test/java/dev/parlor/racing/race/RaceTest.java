package dev.parlor.racing.race;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Rng;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.PlainRace;
import dev.parlor.racing.TestRaces;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RaceTest {

  @Test
  void theWorkedRaceRunsRoundByRound() {
    List<String> told = new ArrayList<>();
    for (Race race :
        Race.of(Variant.CLASSIC, Decks.parse(TestRaces.WORKED)).remainingStates().subList(1, 22)) {
      Round round = race.lastRound();
      String side = round.hasSetback() ? Cards.twoCharacters(round.sideCard()) : "..";
      told.add(
          String.join(
              " ",
              Cards.twoCharacters(round.card()),
              side,
              Arrays.toString(rows(race)),
              race.cardsLeft() + (race.isOver() ? " " + race.winner() : "")));
    }
    assertThat(told)
        .containsExactly(
            "DJ .. [0, 1, 0, 0] 42",
            "SJ .. [0, 1, 0, 1] 41",
            "H6 .. [0, 1, 1, 1] 40",
            "SQ .. [0, 1, 1, 2] 39",
            "D3 .. [0, 2, 1, 2] 38",
            "CJ .. [1, 2, 1, 2] 37",
            "D8 .. [1, 3, 1, 2] 36",
            "CQ C1 [1, 3, 1, 2] 35",
            "D9 .. [1, 4, 1, 2] 34",
            "H9 .. [1, 4, 2, 2] 33",
            "C5 .. [2, 4, 2, 2] 32",
            "HQ .. [2, 4, 3, 2] 31",
            "S2 H3 [2, 4, 2, 3] 30",
            "D1 .. [2, 5, 2, 3] 29",
            "C4 .. [3, 5, 2, 3] 28",
            "C8 .. [4, 5, 2, 3] 27",
            "S5 .. [4, 5, 2, 4] 26",
            "C7 .. [5, 5, 2, 4] 25",
            "H8 H4 [5, 5, 2, 4] 24",
            "H7 .. [5, 5, 3, 4] 23",
            "C9 .. [6, 5, 3, 4] 22 CLUBS");
  }

  @Test
  void everyVariantPlaysAsOnATableAndLosesNoCard() {
    Rng rng = Rng.of(1);
    List<Integer> deck = Arrays.stream(Race.deck()).boxed().toList();
    for (Variant variant : TestRaces.variants()) {
      for (int i = 0; i < 12; i++) {
        Race race = TestRaces.shuffled(variant, rng);
        PlainRace plain = new PlainRace(race);
        while (!race.isOver()) {
          race = race.draw();
          if (race.lastRound().reshuffled()) {
            assertThat(variant.canRunOut()).isTrue();
            plain = new PlainRace(race);
          } else {
            plain.draw(rng);
          }
          assertThat(rows(race)).isEqualTo(plain.rows);
          List<Integer> cards = new ArrayList<>(race.pile());
          cards.addAll(race.discards());
          cards.addAll(race.sides().subList(race.turned(), variant.sideCards()));
          cards.sort(null);
          assertThat(cards).isEqualTo(deck);
        }
      }
    }
  }

  @Test
  void theLastCardOfThePileIsDrawnBeforeTheDiscardsAreReshuffled() {
    Rng rng = Rng.of(2);
    int reshuffles = 0;
    for (int i = 0; i < 200; i++) {
      List<Race> remainingStates =
          TestRaces.shuffled(new Variant(10, FlipRule.LAST, false), rng).remainingStates();
      if (remainingStates.size() > 39) {
        reshuffles++;
        assertThat(remainingStates.get(38).cardsLeft()).isZero();
        assertThat(remainingStates.get(39).lastRound().reshuffled()).isTrue();
        assertThat(remainingStates.get(39).cardsLeft())
            .isEqualTo(remainingStates.get(38).discards().size() - 1);
      }
    }
    assertThat(reshuffles).as("about half of 200").isBetween(70, 150);
  }

  @Test
  void aHorseAtTheStartCannotGoBack() {
    Race race =
        Race.of(new Variant(5, FlipRule.LEADER, false), Decks.parse(TestRaces.WORKED)).draw();
    assertThat(race.lastRound().setBackHorse()).isEqualTo(Suit.CLUBS);
    assertThat(rows(race)).containsExactly(0, 1, 0, 0);
  }

  private static int[] rows(Race race) {
    return Suit.ALL.stream().mapToInt(race.field()::row).toArray();
  }
}
