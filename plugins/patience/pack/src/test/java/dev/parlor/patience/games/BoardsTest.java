package dev.parlor.patience.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Format;
import dev.parlor.api.History;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.cards.DealNumbers;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Deal numbers, and the board text of Freecell Solver. */
class BoardsTest {
  /** Microsoft's deal 11982, which cannot be won. */
  private static final String COLUMNS =
      """
      AH 3D KD JC 6C JD KC
      AS 3H 6H 5D 2C 7D 8D
      4H QS 5S 5C TH 8H 2S
      AC QC 4D 8C QH 9C 3S
      2D 8S 9H 9D 6D 2H
      6S 7H JH TD TC QD
      TS AD 9S KH 4S 4C
      JS KS 3C 7C 7S 5H
      """;

  private static final String LATE =
      """
      Foundations: H-J C-K D-K S-T
      Freecells:  QH   -
      : KH QS
      :
      : KS JS
      """;

  private final PackTables freeCell = new PackTables("freecell");

  @Test
  void microsoftsFirstDealOpensAsPlayersKnowIt() {
    assertThat(Decks.parse(freeCell.game.plainDeal(" MS: 1\n")))
        .startsWith(Decks.parse("JD 2D 9H JC 5D 7H 7C 5H"))
        .endsWith(Decks.parse("2H 6H"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ms:0", "ms:2147483648", "pysol:0", "pysol:x7"})
  void aBadDealNumberIsRefusedByName(String typed) {
    assertThatThrownBy(() -> freeCell.read(typed))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(typed.split(":", -1)[1]);
  }

  static Stream<String> spellings() {
    String marked = COLUMNS.replaceAll("(?m)^", ": ");
    return Stream.of(
        COLUMNS,
        marked,
        "Foundations: H-0 C-0 D-0 S-0\nFreecells:\n" + marked,
        "Founds: H-0 C-0 D-0 S-0\nFC: - - - -\n" + COLUMNS,
        "FreeCell 11982\n\n```\n" + COLUMNS + "```\nGood luck!\n",
        "ms:11982\n" + COLUMNS,
        "pysol:11982\n" + COLUMNS,
        COLUMNS.replaceAll("(?m)^", "> ").replace("T", "10").toLowerCase(Locale.ROOT),
        "\uFEFF" + COLUMNS.replace(' ', ',').replace("\n", ",\r\n"),
        "Try this one:\nms:11982\nBye");
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void aColumnOnEachLineIsReadAsColumns(String text) {
    Imported deal = freeCell.read(text);
    assertThat(deal.deal()).isEqualTo(freeCell.game.plainDeal("ms:11982"));
    assertThat(deal.isStudy()).isFalse();
  }

  private String wrapped(int cardsOnALine) {
    return PackTables.names(Arrays.stream(DealNumbers.microsoft(11982)))
        .replaceAll("((?:\\S+ ){" + cardsOnALine + "})", "$1\n");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 8, 10, 13, 26})
  void aWrappedDeckIsStillADeck(int cardsOnALine) {
    assertThat(freeCell.read(wrapped(cardsOnALine)).deal())
        .isEqualTo(freeCell.game.plainDeal("ms:11982"));
  }

  @Test
  void eightLinesThatCouldBeEitherAreNotGuessedAt() {
    for (String text : List.of(wrapped(7), COLUMNS.replace(" KC\n", "\n").replace("5H", "5H KC"))) {
      assertThatThrownBy(() -> freeCell.read(text))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("could be the columns");
    }
  }

  @Test
  void aPositionInMidGameOpensAsAStudyAndCanBeWon() {
    assertThat(freeCell.read(LATE).isStudy()).isTrue();
    Table table = freeCell.after(freeCell.open(LATE), "js", "qs", "ks", "qh", "kh");
    assertThat(freeCell.game.status(table)).isEqualTo(Status.WON);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "KH QS # KH # lacks the queen of spades",
        "KH QS # KH JS # jack of spades once too often, and lacks the queen of spades",
        "KH QS # KH QS ZZ # in line 3 is not a card",
        "QH   - # QH AS 2S 3S 4S # 5 cards in cells, and FreeCell has 4",
        "S-T # S-J # jack of spades once too often",
        "Freecells # Foundations # repeats a label",
      })
  void aFaultyBoardIsRefusedWithItsCause(String sound, String faulty, String cause) {
    assertThatThrownBy(() -> freeCell.open(LATE.replace(sound, faulty)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aGameWithHiddenCardsTakesNoPosition() {
    PackTables yukon = new PackTables("yukon");
    assertThatThrownBy(
            () ->
                yukon.game.dealt(
                    yukon.game.start(yukon.options),
                    freeCell.read(LATE).deal().replaceAll("c1=", "t7=")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no hidden cards");
  }

  static Stream<String> openGames() {
    return PackTables.ids().stream()
        .filter(id -> new PackTables(id).game.formats().stream().anyMatch(Format::writes));
  }

  private static String written(PackTables tables, Table table) {
    Format<Table> format =
        tables.game.formats().stream().filter(Format::writes).findFirst().orElseThrow();
    return new String(format.write(History.of(table)), UTF_8);
  }

  private static List<String> inPlay(Table table) {
    return table.piles().stream()
        .filter(pile -> pile.role() != Role.FOUNDATION)
        .map(Pile::toString)
        .toList();
  }

  @Test
  void aBoardIsWrittenAsFreecellSolverReadsIt() {
    assertThat(written(freeCell, freeCell.open(LATE)))
        .isEqualTo(
            "Foundations: H-J C-K D-K S-T\nFreecells: QH - - -\n: KH QS\n:\n: KS JS\n"
                + ":\n".repeat(5));
    assertThat(openGames()).hasSize(22);
  }

  @ParameterizedTest
  @MethodSource("openGames")
  void everyOpenGameReadsBackWhatItWrites(String id) {
    PackTables tables = new PackTables(id);
    Table table = tables.game.sampleDeal(tables.options);
    assertThat(tables.read(written(tables, table)).isStudy()).isFalse();
    Rng rng = Rng.of(3);
    for (int round = 0; round < 4; round++) {
      Table opened = tables.open(written(tables, table));
      assertThat(inPlay(opened)).isEqualTo(inPlay(table));
      assertThat(written(tables, opened)).isEqualTo(written(tables, table));
      assertThat(tables.game.legalMoves(opened)).hasSameSizeAs(tables.game.legalMoves(table));
      table = tables.wandered(table, 12, rng);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "freecell",
        "penguin",
        "simple-simon",
        "black-hole",
        "montana",
        "grandfathers-clock",
        "king-albert"
      })
  void aDamagedBoardOpensWithEveryCardOrIsRefused(String id) {
    PackTables tables = new PackTables(id);
    Rng rng = Rng.of(4);
    String sound =
        written(tables, tables.wandered(tables.game.sampleDeal(tables.options), 10, rng));
    String alphabet = "AKT29HS-: \n#0";
    int refused = 0;
    for (int i = 0; i < 150; i++) {
      StringBuilder text = new StringBuilder(sound);
      int at = rng.nextInt(text.length());
      text.replace(
          at, at + rng.nextInt(5), String.valueOf(alphabet.charAt(rng.nextInt(alphabet.length()))));
      try {
        Table table = tables.open(text.toString());
        assertThat(table.piles().stream().flatMapToInt(Pile::cards))
            .hasSize(52)
            .doesNotHaveDuplicates();
        tables.wandered(table, 2, rng);
      } catch (InputException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(50, 149);
  }
}
