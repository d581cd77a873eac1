package dev.parlor.klondike;

import static dev.parlor.klondike.Tables.GAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Coach;
import dev.parlor.api.Effort;
import dev.parlor.api.Outlook;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Table;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class WinnableDealsTest {
  private static String deal(String settings, long seed) {
    return GAME.deal(GAME.start(Tables.options(settings)), Rng.of(seed), Progress.NONE);
  }

  @Test
  void everyDealIsWonByTheCoachsLineUnderItsOwnRules() {
    Coach<Table> coach = Tables.coach();
    for (String rules : Tables.RULE_SETS) {
      for (String grade : new String[] {"any", "easy", "medium", "hard"}) {
        String settings = rules + " difficulty=" + grade;
        Table table = Tables.dealt(settings, Decks.parse(deal(settings, settings.hashCode())));
        Outlook outlook = coach.outlook(table, Effort.QUICK, Progress.NONE);
        Table end = Tables.play(table, String.join(" ", outlook.line()));
        assertThat(GAME.status(end)).as(settings).isEqualTo(Status.WON);
      }
    }
  }

  @Test
  void theOutlookUsesOnlyThePassesThatAreLeft() {
    int lostByAPass = 0;
    for (int seed = 0; seed < 10; seed++) {
      Table table = Tables.shuffled("passes=2", seed);
      boolean lost = outlook(Tables.inSecondPass(table)).isLost();
      assertThat(lost).isEqualTo(outlook(Tables.shuffled("passes=1", seed)).isLost());
      lostByAPass += lost && outlook(table).isWinnable() ? 1 : 0;
    }
    assertThat(lostByAPass).isPositive();
  }

  private static Outlook outlook(Table table) {
    return Tables.coach().outlook(table, Effort.THOROUGH, Progress.NONE);
  }

  @Test
  void aPureShuffleIsTheSeedsFirstWhateverTheDifficulty() {
    assertThat(deal("winnable=false difficulty=easy", 7))
        .isEqualTo(Decks.format(Decks.shuffled(Decks.standard(), Rng.of(7))));
  }

  @Test
  void oneSeedGivesOneDeal() {
    assertThat(deal("", 3)).isEqualTo(deal("", 3)).isNotEqualTo(deal("", 4));
  }

  @Test
  void aDealHasJustTheGradeThatWasAskedFor() {
    StockRules rules = StockRules.of(Tables.options(""));
    for (Difficulty asked : Difficulty.values()) {
      int[] deck = Decks.parse(deal("difficulty=" + asked.name().toLowerCase(Locale.ROOT), 1));
      assertThat(Arrays.stream(Difficulty.values()).filter(grade -> grade.fits(deck, rules)))
          .containsExactly(asked);
    }
  }

  @Test
  void dealingCanBeCancelled() {
    Progress cancelled =
        () -> {
          throw new CancellationException();
        };
    assertThatThrownBy(() -> GAME.deal(GAME.start(Tables.options("")), Rng.of(1), cancelled))
        .isInstanceOf(CancellationException.class);
  }
}
