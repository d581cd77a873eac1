package dev.parlor.api.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.InputException;
import dev.parlor.api.Rng;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastedDeckTest {
  private static final int[] DECK = Decks.shuffled(Decks.standard(), Rng.of(7));

  private static String written(int[] deck, IntFunction<String> card, String between) {
    return Arrays.stream(deck).mapToObj(card).collect(Collectors.joining(between));
  }

  private static String code(int card) {
    return "%02d%d".formatted(card % 13 + 1, card / 13 + 1);
  }

  private static List<String> forms(int[] deck) {
    return List.of(
        Decks.format(deck),
        written(deck, Cards::shortName, ", "),
        written(deck, Cards::twoCharacters, "\n"),
        written(
            deck, card -> Cards.rankIndex(card).replace("A", "1") + Cards.suit(card).letter(), " "),
        written(deck, "%03d"::formatted, " "),
        written(deck, PastedDeckTest::code, ""),
        written(deck, PastedDeckTest::code, " "),
        written(deck, PastedDeckTest::code, "").replaceAll("(.{70})", "$1\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s",
        "My favourite deal\n%s\n",
        "Deal 12\r\n\r\n%s\r\n\r\nAs ever,\r\nAnn",
        "Game: 17\n2026-12-25\n%s\nWon in 112 moves",
        "```text\n%s\n```",
        "# 1 2 3\n%s\n// 4 5\n,,,,\n",
        "On Friday you wrote:\n> %s\n> -- \n> Bo"
      })
  void everyFormOfADeckIsFoundInTheTextAroundIt(String page) {
    for (String form : forms(DECK)) {
      assertThat(Decks.find(page.formatted(form))).as(form).isEqualTo(DECK);
    }
  }

  @Test
  void aLabelAndACommentOnTheDecksOwnLineAreSkipped() {
    assertThat(Decks.find("Deal 5: " + Decks.format(DECK) + " # hard")).isEqualTo(DECK);
  }

  @Test
  void aFaultInsideTheDeckIsNamed() {
    assertThatThrownBy(() -> Decks.find("Title\nAS 2S zz 4S")).hasMessageContaining("'zz'");
    assertThatThrownBy(() -> Decks.find("AS 2S\nand\n3S")).hasMessageContaining("'and'");
    assertThatThrownBy(() -> Decks.find("1 2 3 4 5 6 7 8 123")).hasMessageContaining("'123'");
    assertThatThrownBy(() -> Decks.find("011021031145051"))
        .hasMessageContaining("Card 4 of the deal is 145");
    assertThatThrownBy(() -> Decks.find("01102103104105")).hasMessageContaining("14 digits");
    assertThatThrownBy(() -> Decks.find("eggs\nmilk")).hasMessageContaining("'eggs'");
  }

  @Test
  void aDamagedDeckIsRefusedOrHasNoCardOutOfPlace() {
    Rng rng = Rng.of(2);
    String noise = "0123456789ATcdhs♦ ,;:#>`\n\0İß";
    int refused = 0;
    for (int round = 0; round < 2000; round++) {
      int[] deck = Decks.shuffled(Decks.standard(), rng);
      List<String> forms = forms(deck);
      StringBuilder text =
          new StringBuilder("Try it\n" + forms.get(round % forms.size()) + "\nBye");
      int at = rng.nextInt(text.length());
      text.replace(at, at + rng.nextInt(2), "" + noise.charAt(rng.nextInt(noise.length())));
      try {
        String found = Decks.format(Decks.find(text.toString()));
        assertThat(Decks.parse(found, Decks.standard())).as("%s", text).isEqualTo(deck);
      } catch (InputException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(500, 1900);
  }
}
