package dev.parlor.klondike.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Format;
import dev.parlor.api.History;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Rng;
import dev.parlor.api.Source;
import dev.parlor.api.Step;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Table;
import dev.parlor.klondike.Klondike;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FormatsTest {
  private static final String IN_ORDER = Decks.format(Decks.standard());

  private static final String BOARD =
      """
      Talon: 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS
      AC
      <2C> 8C
      <3C> <9C> AD
      <4C> <TC> <2D> 6D
      <5C> <JC> <3D> <7D> TD
      <6C> <QC> <4D> <8D> <JD> KD
      <7C> <KC> <5D> <9D> <QD> <AH> 2H
      """;

  private static final String JSON =
      """
      {
        "tableau piles": [
          ["AC"],
          ["2c", "8C"],
          ["3c", "9c", "AD"],
          ["4c", "10c", "2d", "6D"],
          ["5c", "Jc", "3d", "7d", "10D"],
          ["6c", "Qc", "4d", "8d", "Jd", "KD"],
          ["7c", "Kc", "5d", "9d", "Qd", "Ah", "2H"]
        ],
        "stock": ["KS", "QS", "JS", "10S", "9S", "8S", "7S", "6S", "5S", "4S", "3S", "2S", "AS", \
      "KH", "QH", "JH", "10H", "9H", "8H", "7H", "6H", "5H", "4H", "3H"]
      }
      """;

  private static Optional<String> read(Source source) {
    return Formats.ALL.stream()
        .flatMap(format -> format.read(source).stream())
        .findFirst()
        .map(Imported::deal);
  }

  private static String deal(String text) {
    return read(Source.of(text)).orElseThrow();
  }

  private static void assertRefused(String text, String... cause) {
    assertThatThrownBy(() -> deal(text))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(cause);
  }

  private static String written(Format<Table> format) {
    Klondike game = new Klondike();
    Table start = game.start(game.info().defaults());
    History<Table> history =
        History.of(start).then(Step.deal(IN_ORDER), game.dealt(start, IN_ORDER));
    return new String(format.write(history), UTF_8);
  }

  @Test
  void pysolNumbersChangeGeneratorAt32000() {
    assertThat(deal("pysol:1")).startsWith("37 32 17 10 34 14 ").endsWith(" 8 27 31");
    assertThat(deal("pysol:31999")).startsWith("3 44 38 37 13 36 ");
    assertThat(deal("pysol:32000")).startsWith("50 28 18 20 49 16 ").endsWith(" 33 12 39");
    assertThat(deal("pysol:ms32000")).startsWith("8 10 1 29 50 20 ");
  }

  @Test
  void aPysolNumberMayBeLongerThan64Bits() {
    assertThat(deal("pysol:98765432109876543210")).startsWith("5 26 8 20 18 38 ");
  }

  @Test
  void aPysolNumberMayBeTypedAsItIsShown() {
    for (String typed :
        List.of(" PySol: 11,982\n", "pysol #11982", "PySolFC 11 982", "pysol:011-982")) {
      assertThat(deal(typed)).as(typed).isEqualTo(deal("pysol:11982"));
    }
  }

  @Test
  void aBadPysolNumberIsRefusedByName() {
    assertRefused("pysol:0", "'0'");
    assertRefused("pysol:-5", "'-5'");
    assertRefused("pysol:12x", "'12x'");
    assertRefused("pysol:", "not a PySolFC deal number");
    assertRefused("pysol:1\n2", "not a PySolFC deal number");
    assertRefused("pysol:" + "9".repeat(31), "30 digits");
    assertRefused("pysol:ms2147483648", "2147483647");
  }

  @Test
  void boardsAreWrittenAsOtherProgramsExpectAndReadBack() {
    assertThat(written(new PysolBoard())).isEqualTo(BOARD);
    assertThat(written(new SolvitaireJson())).isEqualTo(JSON);
    assertThat(deal(BOARD)).isEqualTo(IN_ORDER);
    assertThat(deal(JSON)).isEqualTo(IN_ORDER);
  }

  @Test
  void aBoardReadsTheSameHoweverItWasSaved() {
    List<String> spellings =
        List.of(
            BOARD.toLowerCase(Locale.ROOT),
            BOARD.replaceAll("T(?=[CDHS])", "10"),
            BOARD.replace("\n", "\r\n\r\n: "),
            BOARD.replace(" ", ",\t").replaceAll("[<>]", ""),
            "\uFEFFPySol 12, my best\nFoundations: H-0 C-0 D-0 S-0\n" + BOARD + "# the end",
            JSON.toUpperCase(Locale.ROOT),
            "```json\n" + JSON.replace("\"]", "\",]").replace("{", "{\n// hard") + "```",
            JSON.replace("tableau piles", "tableau_piles").replace("10", "T"),
            JSON.replace("\"stock\"", "\"waste\": [], \"foundation\": [[], []], \"stock\""));
    for (String spelling : spellings) {
      assertThat(deal(spelling)).as(spelling).isEqualTo(IN_ORDER);
      assertThat(read(Source.of("deal", spelling.getBytes(UTF_16)))).contains(IN_ORDER);
    }
  }

  @Test
  void aBoardOrANumberIsFoundInAMail() {
    for (String text : List.of(BOARD, JSON, "pysol:617\n")) {
      String mail = "Ah, try this one:\n```\n" + text + "\n```\nWaste no time!\nAs ever, Ann\n";
      assertThat(deal(mail)).isEqualTo(deal(text));
      assertThat(deal(mail.replaceAll("(?m)^", "> "))).isEqualTo(deal(text));
    }
  }

  @Test
  void anAceMayBeWrittenAsAOne() {
    assertThat(JSON).contains("\"A");
    assertThat(deal(JSON.replace("\"A", "\"1"))).isEqualTo(IN_ORDER);
  }

  @Test
  void aBoardWithoutItsLabelIsNotDealtAsADeck() {
    Klondike game = new Klondike();
    String unlabelled = BOARD.replace("Talon:", "").replaceAll("[<>]", "");
    assertThatThrownBy(() -> game.plainDeal(unlabelled, game.info().defaults()))
        .hasMessageContaining("as long as the columns of Klondike");
    String wrapped = IN_ORDER.replaceAll("((\\d+ ){7})", "$1\n");
    assertThat(game.plainDeal(wrapped, game.info().defaults())).isEqualTo(IN_ORDER);
  }

  @Test
  void aDamagedBoardIsRefusedWithItsCause() {
    assertRefused(BOARD.replace("<9C>", "<9X>"), "'9X'", "line 4");
    assertRefused(BOARD.replace("<9C>", "9"), "'9'", "line 4");
    assertRefused(BOARD.replace("<9C>", ""), "Column 3 has 2 cards");
    assertRefused(BOARD.replace("<9C>", "<KS>"), "king of spades", "9 of clubs");
    assertRefused(BOARD.replace(" KS", ""), "23 cards");
    assertRefused(BOARD.replace("AC\n", ""), "6 columns");
    assertRefused(JSON.replace("\"9c\"", "9"), "'9'", "column 3");
    assertRefused(JSON.replace("\"stock\"", "\"talon\""), "\"stock\"");
    assertRefused(JSON.substring(0, 90), "not valid JSON", "line 6");
  }

  @Test
  void aGameInProgressIsNotPassedOffAsANewDeal() {
    assertRefused(BOARD + "Foundations: H-2 C-0", "in progress");
    assertRefused(JSON.replace("\"stock\"", "\"waste\": [\"3H\"], \"stock\""), "in progress");
  }

  @Test
  void hugeOrDeeplyNestedInputIsRefused() {
    assertRefused(BOARD + "AS ".repeat(40_000), "100000 characters");
    assertRefused("{\"stock\":" + "[".repeat(50_000), "500 lists");
  }

  @Test
  void otherTextIsLeftToOtherReaders() {
    for (String text : List.of("", IN_ORDER, "ms:1", "{\"width\": 9}", "[1, 2, 3]")) {
      assertThat(read(Source.of(text))).as(text).isEmpty();
    }
  }

  @Test
  void randomDamageGivesAWholeDeckOrAClearRefusal() {
    Rng rng = Rng.of(1);
    String alphabet = "<>[]{}\",:#\\ \n-019TKsH\u0000\u001Bé♠";
    int refused = 0;
    for (int i = 0; i < 3000; i++) {
      StringBuilder text = new StringBuilder(List.of(BOARD, JSON, "pysol:ms123456").get(i % 3));
      for (int edits = 1 + rng.nextInt(3); edits > 0; edits--) {
        int at = rng.nextInt(text.length());
        text.replace(at, at + rng.nextInt(3), "" + alphabet.charAt(rng.nextInt(alphabet.length())));
      }
      try {
        read(Source.of(text.toString()))
            .ifPresent(deal -> assertThat(Decks.format(sorted(deal))).isEqualTo(IN_ORDER));
      } catch (InputException e) {
        assertThat(e.getMessage()).isNotBlank().doesNotContainPattern("\\p{Cntrl}");
        refused++;
      }
    }
    assertThat(refused).isBetween(1000, 2900);
  }

  private static int[] sorted(String deal) {
    return Arrays.stream(Decks.parse(deal)).sorted().toArray();
  }
}
