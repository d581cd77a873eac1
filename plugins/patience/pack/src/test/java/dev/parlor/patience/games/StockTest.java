package dev.parlor.patience.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.rules.Stock;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Passes, refills and redeals. */
class StockTest {
  @ParameterizedTest
  @CsvSource({
    "pyramid passes=2, 49",
    "forty-and-eight, 144",
    "thumb-and-pouch, 24",
    "spider, 5",
    "grandfather, 2"
  })
  void theStockGivesSoManyTaps(String setup, int expected) {
    PackTables tables = new PackTables(setup);
    Table table = tables.game.sampleDeal(tables.options);
    int taps = 0;
    for (; tables.game.play(table, "s").isPresent(); taps++) {
      table = tables.after(table, "s");
    }
    assertThat(taps).isEqualTo(expected);
  }

  @Test
  void cruelKeepsItsOrderThroughARedeal() {
    PackTables cruel = new PackTables("cruel");
    Table table = cruel.after(cruel.table("t1=2C 3C 4C; t3=5H 6H 7H"), "s");
    assertThat(PackTables.names(table.pile("t1"))).isEqualTo("7H 2C 3C 4C");
    assertThat(PackTables.names(table.pile("t2"))).isEqualTo("5H 6H");
  }

  @ParameterizedTest
  @EnumSource(names = {"REDEAL_IN_ORDER", "REDEAL_BY_PATTERN"})
  void aRedealKeepsTheCardsThatWereTakenBack(Stock redeal) {
    Patience game = Patience.of(Cruel.RULES.stock(redeal));
    Table crowded = game.sampleDeal(game.info().defaults()).move("f1", 1, "t1").move("f2", 1, "t5");
    Table after = game.play(crowded, "s").orElseThrow();
    assertThat(after.piles(Role.TABLEAU).stream().flatMapToInt(Pile::cards).distinct()).hasSize(50);
  }

  @Test
  void grandfatherDealsAsKpatDoes() {
    PackTables tables = new PackTables("grandfather");
    List<Pile> columns = tables.game.sampleDeal(tables.options).piles(Role.TABLEAU);
    assertThat(columns).map(Pile::size).containsExactly(1, 7, 9, 11, 10, 8, 6);
    assertThat(columns).map(Pile::faceDown).containsExactly(0, 2, 4, 6, 5, 3, 1);
    Table again = tables.after(tables.table("t1=2C 3C; t5=5H|6H"), "s");
    assertThat(PackTables.names(again.piles(Role.TABLEAU).stream().mapToInt(Pile::top)))
        .isEqualTo("3C 2C 6H 5H - - -");
    assertThat(again.piles()).allMatch(pile -> pile.faceDown() == 0);
  }

  @Test
  void aSpaceIsRefilledFromTheReserveOrTheStock() {
    PackTables canfield = new PackTables("canfield");
    Table table = canfield.table("r1=2C|3C; t1=7H; t2=8S; t3=KS; t4=KH");
    assertThat(PackTables.names(canfield.after(table, "t1>t2").pile("t1"))).isEqualTo("3C");
    PackTables mod3 = new PackTables("mod3");
    assertThat(PackTables.names(mod3.after(mod3.table("s=9D|; t1=AH"), "t1>f").pile("t1")))
        .isEqualTo("9D");
  }

  private static Table redealt(PackTables tables, Table table, long seed) {
    Table due = tables.after(table, "s");
    assertThat(tables.game.status(due)).isEqualTo(Status.DEALING);
    return tables.game.dealt(due, tables.game.deal(due, Rng.of(seed), Progress.NONE));
  }

  @Test
  void laBelleLucieShufflesWhatIsLeftIntoThreesTwice() {
    PackTables lucie = new PackTables("la-belle-lucie");
    Table table = lucie.table("f1=AC 2C; t4=3C 4C 5C 6C 7C; t9=8C 9C");
    Table once = redealt(lucie, table, 1);
    assertThat(once.piles(Role.TABLEAU)).map(Pile::size).startsWith(3, 3, 1, 0);
    assertThat(PackTables.names(once.pile("f1"))).isEqualTo("AC 2C");
    assertThat(once).isNotEqualTo(redealt(lucie, table, 2));
    assertThat(lucie.game.whyNot(redealt(lucie, once, 3), "s")).contains("no redeals left");
  }

  @ParameterizedTest
  @CsvSource({"montana, true", "montana random-gaps=true, false"})
  void montanaKeepsWhatIsInOrder(String setup, boolean gapsFollowRuns) {
    PackTables montana = new PackTables(setup);
    Table start =
        montana.open(
            "2C 3C 4C 6C AC 5C 7C 8C 9C 10C JC QC KC "
                + Decks.format(IntStream.range(13, 52).toArray()));
    Table table = redealt(montana, start, 1);
    List<Pile> places = table.piles(Role.TABLEAU);
    assertThat(PackTables.names(places.stream().limit(3).mapToInt(Pile::top)))
        .isEqualTo("2C 3C 4C");
    List<String> gaps = places.stream().filter(Pile::isEmpty).map(Pile::name).toList();
    assertThat(gaps).hasSize(4);
    assertThat(gaps.equals(List.of("t4", "t14", "t27", "t40"))).isEqualTo(gapsFollowRuns);
    assertThat(table.piles().stream().flatMapToInt(Pile::cards))
        .hasSize(52)
        .doesNotHaveDuplicates();
  }
}
