package dev.parlor.api.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Options;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableTextTest {
  private static final Table BARE = Table.of(Options.of(List.of()));

  private static int[] cards(String names) {
    return Arrays.stream(names.split(" ", -1)).mapToInt(Cards::parse).toArray();
  }

  private static TableText stockAndWaste(String waste, int fanned) {
    return TableText.of(
        BARE.with(Pile.of("s", Role.STOCK, 0, 0).withCards(2, cards("9C 8C")))
            .with(
                Pile.of("w", Role.WASTE, 1, 0)
                    .withFan(Fan.RIGHT)
                    .withSpread(fanned)
                    .withCards(0, cards(waste))));
  }

  private static TableText column() {
    Pile pile = Pile.of("t", Role.TABLEAU, 0, 0).withCards(1, cards("2C KS QD JC"));
    return TableText.of(BARE.with(pile)).onScreen(99);
  }

  private static void assertDrawn(TableText text, String picture) {
    assertThat(text.grid().toString()).isEqualTo(picture.stripTrailing());
  }

  @Test
  void aCardIsEightByFourAndATenTakesTwoColumns() {
    Table table =
        BARE.with(Pile.of("a", Role.CELL, 0, 0).withCards(0, cards("AS")))
            .with(Pile.of("b", Role.CELL, 1, 0).withCards(0, cards("10H")))
            .with(Pile.of("c", Role.CELL, 2, 0).withCards(1, cards("QD")));
    assertDrawn(
        TableText.of(table),
        """
        ╭──────╮   ╭──────╮   ╭──────╮
        │ A  ♠ │   │ 10 ♥ │   │ ░░░░ │
        │ ♠  A │   │ ♥ 10 │   │ ░░░░ │
        ╰──────╯   ╰──────╯   ╰──────╯
        """);
  }

  @Test
  void threeDrawnCardsFanOverTheRestOfTheWaste() {
    assertDrawn(
        stockAndWaste("KC AS 2H 3D", 3),
        """
        ╭╭──────╮  ╭╭───╭───╭──────╮
        ││ ░░░░ │  ││ A │ 2 │ 3  ♦ │
        ││ ░░░░ │  ││ ♠ │ ♥ │ ♦  3 │
        ╰╰──────╯  ╰╰───╰───╰──────╯
        """);
  }

  @Test
  void selectingTheFanShiftsItsTopCard() {
    assertDrawn(
        stockAndWaste("KC AS 2H 3D", 3).withSelector("w", 3),
        """
        ╭╭──────╮  ╭╭───╭────╭──────╮
        ││ ░░░░ │  ││ A │ 2  │ 3  ♦ │
        ││ ░░░░ │  ││ ♠ │ ♥  │ ♦  3 │
        ╰╰──────╯  ╰╰───╰────╰──────╯
                             ╘══════╛
        """);
  }

  @Test
  void aWasteWithNoFanShowsOnlyItsTopCard() {
    assertDrawn(
        stockAndWaste("KC AS", 1),
        """
        ╭╭──────╮  ╭╭──────╮
        ││ ░░░░ │  ││ A  ♠ │
        ││ ░░░░ │  ││ ♠  A │
        ╰╰──────╯  ╰╰──────╯
        """);
  }

  @Test
  void selectingASquaredWasteShiftsItsTopCard() {
    assertDrawn(
        stockAndWaste("KC AS", 1).withSelector("w", 1),
        """
        ╭╭──────╮  ╭─╭──────╮
        ││ ░░░░ │  │ │ A  ♠ │
        ││ ░░░░ │  │ │ ♠  A │
        ╰╰──────╯  ╰─╰──────╯
                     ╘══════╛
        """);
  }

  @Test
  void selectingTheStockShiftsItsTopCard() {
    assertDrawn(
        stockAndWaste("KC AS", 1).withSelector("s", 1),
        """
        ╭─╭──────╮ ╭╭──────╮
        │ │ ░░░░ │ ││ A  ♠ │
        │ │ ░░░░ │ ││ ♠  A │
        ╰─╰──────╯ ╰╰──────╯
          ╘══════╛
        """);
  }

  @Test
  void aColumnShowsTwoRowsOfEachCoveredCard() {
    assertDrawn(
        column(),
        """
         ╭──────╮
         │ ░░░░ │
         ╭──────╮
         │ K  ♠ │
         ╭──────╮
         │ Q  ♦ │
         ╭──────╮
         │ J  ♣ │
         │ ♣  J │
         ╰──────╯
        """);
  }

  @Test
  void aSelectedRunIsShiftedWithTheSelectorBesideIt() {
    assertDrawn(
        column().withSelector("t", 2),
        """
         ╭──────╮
         │ ░░░░ │
         ╭──────╮
         │ K  ♠ │
        ╓│╭──────╮
        ║╰│ Q  ♦ │
        ║ ╭──────╮
        ║ │ J  ♣ │
        ║ │ ♣  J │
        ╙ ╰──────╯
        """);
  }

  @Test
  void aRunThatIsBeingMovedStaysShiftedWithTheSelectorUnderIt() {
    assertDrawn(
        column().withHeld("t", 2).withSelector("t", 2),
        """
         ╭──────╮
         │ ░░░░ │
         ╭──────╮
         │ K  ♠ │
         │╭──────╮
         ╰│ Q  ♦ │
          ╭──────╮
          │ J  ♣ │
          │ ♣  J │
          ╰──────╯
          ╘══════╛
        """);
  }

  @Test
  void theWholeBoardStandsOnAnElevenColumnPitch() {
    Table table =
        BARE.with(Pile.of("s", Role.STOCK, 0, 0).withCards(2, cards("9C 8C")))
            .with(
                Pile.of("w", Role.WASTE, 1, 0)
                    .withFan(Fan.RIGHT)
                    .withSpread(3)
                    .withCards(0, cards("KC 4S 10H 3D")))
            .withRow(4, Pile.of("f", Role.FOUNDATION, 3, 0))
            .withRow(7, Pile.of("t", Role.TABLEAU, 0, 1));
    for (Suit suit : Suit.ALL) {
      table = table.with("f" + (suit.ordinal() + 1), pile -> pile.withCards(0, Cards.of(1, suit)));
    }
    for (int i = 0; i < 7; i++) {
      table =
          table.with(
              table.pile("t" + (i + 1)).withCards(i, IntStream.rangeClosed(1, i + 1).toArray()));
    }
    assertDrawn(
        TableText.of(table).withSelector("t5", 4),
        """
        ╭╭──────╮  ╭╭───╭───╭──────╮     ╭──────╮   ╭──────╮   ╭──────╮   ╭──────╮
        ││ ░░░░ │  ││ 4 │ 10│ 3  ♦ │     │ A  ♣ │   │ A  ♦ │   │ A  ♥ │   │ A  ♠ │
        ││ ░░░░ │  ││ ♠ │ ♥ │ ♦  3 │     │ ♣  A │   │ ♦  A │   │ ♥  A │   │ ♠  A │
        ╰╰──────╯  ╰╰───╰───╰──────╯     ╰──────╯   ╰──────╯   ╰──────╯   ╰──────╯

        ╭──────╮   ╭──────╮   ╭──────╮   ╭──────╮   ╭──────╮   ╭──────╮   ╭──────╮
        │ 2  ♣ │   │ ░░░░ │   │ ░░░░ │   │ ░░░░ │   │ ░░░░ │   │ ░░░░ │   │ ░░░░ │
        │ ♣  2 │   ╭──────╮   ╭──────╮   ╭──────╮   ╭──────╮   ╭──────╮   ╭──────╮
        ╰──────╯   │ 3  ♣ │   │ ░░░░ │   │ ░░░░ │   │ ░░░░ │   │ ░░░░ │   │ ░░░░ │
                   │ ♣  3 │   ╭──────╮   ╭──────╮   ╭──────╮   ╭──────╮   ╭──────╮
                   ╰──────╯   │ 4  ♣ │   │ ░░░░ │   │ ░░░░ │   │ ░░░░ │   │ ░░░░ │
                              │ ♣  4 │   ╭──────╮   ╭──────╮   ╭──────╮   ╭──────╮
                              ╰──────╯   │ 5  ♣ │   │ ░░░░ │   │ ░░░░ │   │ ░░░░ │
                                         │ ♣  5 │  ╓│╭──────╮  ╭──────╮   ╭──────╮
                                         ╰──────╯  ║╰│ 6  ♣ │  │ ░░░░ │   │ ░░░░ │
                                                   ║ │ ♣  6 │  ╭──────╮   ╭──────╮
                                                   ╙ ╰──────╯  │ 7  ♣ │   │ ░░░░ │
                                                               │ ♣  7 │   ╭──────╮
                                                               ╰──────╯   │ 8  ♣ │
                                                                          │ ♣  8 │
                                                                          ╰──────╯
        """);
  }

  @Test
  void anEmptyPlaceShowsWhatItTakesAndCanBeSelected() {
    Table table =
        BARE.with(Pile.of("s", Role.STOCK, 0, 0).withMark(Pile.REFILL))
            .with(Pile.of("t", Role.TABLEAU, 1, 0).withMark("K").withCaption("free"));
    assertDrawn(
        TableText.of(table).withSelector("t", -1),
        """
        ╭┄┄┄┄┄┄╮   ╭┄┄┄┄┄┄╮
        ┆  ↻   ┆   ┆  K   ┆
        ┆      ┆   ┆      ┆
        ╰┄┄┄┄┄┄╯   ╰┄┄┄┄┄┄╯
                   ╘══════╛
                   free
        """);
  }

  @Test
  void aSignAndALitPileAreMarkedByMoreThanColour() {
    Table table =
        BARE.with(
                Sign.of("Pays", 0, 0, 1.6)
                    .withLine("Straight flush", 50)
                    .withLine("Pair", 1)
                    .withLit(1))
            .with(Pile.of("c", Role.CELL, 2, 0).withCards(0, cards("AS")).withLit(true));
    assertDrawn(
        TableText.of(table),
        """
        ┌ Pays ─────────┐     ╭*─────╮
        │ Straight f 50 │     │ A  ♠ │
        │>Pair        1 │     │ ♠  A │
        └───────────────┘     ╰──────╯
        """);
  }

  @Test
  void onlyFaceDownCardsAreSqueezedAndOnlyOnAScreenThatIsTooShort() {
    assertThat(column().onScreen(11).row("t", 3)).isEqualTo(6);
    assertThat(column().onScreen(10).row("t", 3)).isEqualTo(5);
    assertThat(column().onScreen(1).grid().toString()).contains("K  ♠", "Q  ♦", "J  ♣");
  }
}
