package dev.parlor.api.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.InputException;
import dev.parlor.api.Rng;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CardsTest {
  @ParameterizedTest
  @CsvSource({
    "0, ace of clubs, CA, Clubs : Ace (id: 00), false",
    "22, 10 of diamonds, D1, Diamonds : 10 (id: 22), true",
    "34, 9 of hearts, H9, Hearts : 9 (id: 34), true",
    "49, jack of spades, SJ, Spades : Jack (id: 49), false"
  })
  void anIdHasItsNames(int id, String name, String two, String longForm, boolean red) {
    assertThat(Cards.name(id)).isEqualTo(name);
    assertThat(Cards.twoCharacters(id)).isEqualTo(two);
    assertThat(Cards.longForm(id)).isEqualTo(longForm);
    assertThat(Cards.isRed(id)).isEqualTo(red).isNotEqualTo(Cards.isBlack(id));
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 52, 53, 99})
  void anIdOutOfRangeHasNoSuitAndBuildsOnNothing(int id) {
    assertThat(Cards.suit(id)).isEqualTo(Suit.NONE);
    assertThat(Cards.suit(id).letter()).isEqualTo('N');
    assertThat(Cards.buildsUpInSuit(id, id + 1)).isFalse();
    assertThat(Cards.buildsDownAlternating(13, id)).isFalse();
  }

  @Test
  void plainIdsReadAsOtherWordsDo() {
    assertThat(Decks.parse("0 7 07 51 ")).containsExactly(0, 7, 7, 51);
    assertThat(Decks.parse("0  51,52 007")).containsExactly(0, 51, 52, 7);
    assertThat(Decks.parse("1 2 3")).containsExactly(1, 2, 3);
    assertThat(Decks.parse("")).isEmpty();
    assertThatThrownBy(() -> Decks.parse("1 54")).isInstanceOf(InputException.class);
  }

  @Test
  void everyWayOfWritingACardReadsBack() {
    for (int card : Decks.standard()) {
      String letters = Cards.rankIndex(card) + Cards.suit(card).letter();
      String typed =
          String.join(
              " ;,\t",
              String.valueOf(card),
              letters,
              letters.replace("10", "T").toLowerCase(Locale.ROOT),
              Cards.shortName(card) + "\uFE0F",
              Cards.twoCharacters(card));
      assertThat(Decks.parse(typed)).hasSize(5).containsOnly(card);
      assertThat(Cards.of(Cards.rank(card), Cards.suit(card))).isEqualTo(card);
    }
  }

  @Test
  void aBadDeckIsRefusedWithItsCause() {
    int[] wanted = Decks.parse("AS 2S 3S");
    assertThatThrownBy(() -> Decks.parse("AS 2S", wanted)).hasMessageContaining("has 2 cards");
    assertThatThrownBy(() -> Decks.parse("AS 2S zz", wanted)).hasMessageContaining("'zz'");
    assertThatThrownBy(() -> Decks.parse("AS 2S 2S", wanted))
        .hasMessageContainingAll("repeats the 2 of spades", "lacks the 3 of spades");
    assertThatThrownBy(() -> Decks.parse("AS 2S 52", wanted)).hasMessageContaining("joker (id 52)");
    assertThatThrownBy(() -> Decks.parse("1 ".repeat(10_001))).hasMessageContaining("10000");
  }

  @Test
  void randomTextIsADeckOrIsRefused() {
    Rng rng = Rng.of(3);
    String alphabet = "0123456789ATJQKcdhs♦♠ ,;-\n\0\uFE0F\uD83Cß";
    int read = 0;
    for (int i = 0; i < 20_000; i++) {
      StringBuilder text = new StringBuilder();
      for (int length = 1 + rng.nextInt(6); length > 0; length--) {
        text.append(alphabet.charAt(rng.nextInt(alphabet.length())));
      }
      try {
        int[] deck = Decks.parse(text.toString());
        assertThat(Decks.parse(Decks.format(deck))).isEqualTo(deck);
        read++;
      } catch (InputException refused) {
        assertThat(refused).hasMessageContaining("is not a card");
      }
    }
    assertThat(read).isBetween(500, 19_500);
  }

  @Test
  void ranksWrapFromTheKingToTheAce() {
    assertThat(Cards.wrappedRank(Cards.QUEEN, 3)).isEqualTo(2);
    assertThat(Cards.wrappedRank(Cards.ACE, -1)).isEqualTo(Cards.KING);
    assertThat(Cards.buildsUpWrapping(Cards.parse("KS"), Cards.parse("AH"))).isTrue();
    assertThat(Cards.buildsUpWrapping(Cards.parse("AH"), Cards.parse("KS"))).isFalse();
    assertThat(Cards.buildsUpWrapping(Cards.HIDDEN, Cards.parse("AH"))).isFalse();
  }
}
