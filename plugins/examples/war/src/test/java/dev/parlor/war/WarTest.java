package dev.parlor.war;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Status;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.check.GameCheck;
import dev.parlor.api.table.Table;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WarTest {
  private final War war = new War();

  /** The rival gets the first half of the deck, and turns its last card first. */
  private Table dealt(String rivals, String own) {
    int[] theirs = Decks.parse(rivals);
    int[] ours = Decks.parse(own);
    int[] rest =
        IntStream.range(0, 52)
            .filter(
                card ->
                    IntStream.concat(IntStream.of(theirs), IntStream.of(ours))
                        .noneMatch(used -> used == card))
            .toArray();
    int[] deck = new int[52];
    for (int i = 0, next = 0; i < 26; i++) {
      deck[25 - i] = i < theirs.length ? theirs[i] : rest[next++];
      deck[26 + i] = i < ours.length ? ours[i] : rest[next++];
    }
    return war.dealt(war.start(war.info().defaults()), Decks.format(deck));
  }

  private Table battle(Table table) {
    return war.play(table, "s").orElseThrow();
  }

  @Test
  void theBattleAfterATieTakesAllFourCardsAndAcesAreHigh() {
    Table tied = battle(dealt("7H KH", "7S AS"));
    assertThat(tied.message()).isEqualTo("War! You have 0 cards, and the rival 0.");
    assertThat(battle(tied).message()).isEqualTo("Yours. You have 4 cards, and the rival 0.");
  }

  @Test
  void theGameEndsAfterTwentySixBattles() {
    Table table = dealt("2H", "3H");
    for (int i = 0; i < 26; i++) {
      assertThat(war.status(table)).isEqualTo(Status.PLAYING);
      table = battle(table);
    }
    assertThat(war.status(table)).isIn(Status.WON, Status.LOST);
  }

  @Test
  void keepsTheContract() {
    GameCheck.of(war).withGames(20).run().assertPassed();
  }
}
