package dev.parlor.api.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.GameInfo;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandsTest {
  private static final TableGame GAME =
      new TableGame() {
        @Override
        public GameInfo info() {
          return GameInfo.of("hands", "Hands");
        }

        @Override
        protected Table layout(Table table) {
          return table
              .with(Pile.of("w", Role.HAND, 0, 0).withLabel("West's hand"))
              .with(Pile.of("p", Role.OTHER, 0, 1).withLabel("the pass"))
              .with(Pile.of("t", Role.OTHER, 1, 1).withLabel("the trick"))
              .with(Pile.of("h", Role.HAND, 0, 2).withLabel("your hand"));
        }

        @Override
        protected Table dealOut(Table table) {
          return table.deal("deck", 4, "h");
        }

        @Override
        public List<Button> buttons(Table table) {
          String hand = isComputersTurn(table) ? "w" : "h";
          if (table.counter("range") == 1) {
            return List.of(
                Button.forCards(
                        "meld", "Meld", hand, 3, cards -> table.moveCards(hand, cards, "p", true))
                    .withCardRange(3, 4));
          }
          return List.of(
              Button.forCards(
                      "pass", "Pass", hand, 2, cards -> table.moveCards(hand, cards, "p", false))
                  .onlyIf(cards -> Arrays.stream(cards).noneMatch(Cards::isAce), "Aces stay."));
        }

        @Override
        protected boolean canMove(Table table, Run run, Pile target) {
          return target.role() == Role.OTHER;
        }

        @Override
        protected Table afterMove(Table table, Run run, Pile target) {
          return table.with("p", pass -> pass.withFaceDown(pass.size()));
        }

        @Override
        protected boolean isComputersTurn(Table table) {
          return table.counter("west") == 1;
        }

        @Override
        protected boolean isWon(Table table) {
          return false;
        }
      };

  private static final Table TABLE =
      GAME.start(GAME.info().defaults())
          .withDealDue(false)
          .with("h", hand -> hand.withCards(0, Decks.parse("QS 10H AC 2C")))
          .with("w", hand -> hand.withCards(3, Decks.parse("QH 3D 4D")));

  @Test
  void aButtonCanTakeARangeOfCards() {
    Table table = TABLE.withCounter("range", 1);
    assertThat(GAME.moves(table)).filteredOn(move -> move.startsWith("meld")).hasSize(5);
    assertThat(GAME.play(table, "meld qs 10h ac 2c").orElseThrow().pile("h").cards()).isEmpty();
    assertThat(GAME.play(table, "meld qs 10h")).isEmpty();
  }

  @Test
  void everyAllowedChoiceIsAMove() {
    assertThat(GAME.moves(TABLE))
        .filteredOn(move -> move.startsWith("pass"))
        .containsExactly("pass 2c 10h", "pass 2c qs", "pass 10h qs");
    assertThat(GAME.defaultMove(TABLE)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"pass 10h qs", "pass qs th", "pass q♠, 10♥"})
  void cardsMayBeTypedInAnyOrderAndSpelling(String typed) {
    assertThat(GAME.parse(TABLE, typed).orElseThrow().text()).isEqualTo("pass 10h qs");
    assertThat(GAME.play(TABLE, typed).orElseThrow().pile("h").cards())
        .containsExactly(Cards.parse("AC"), Cards.parse("2C"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "pass | That takes 2 cards, as in",
        "pass qs 2c 10h | That takes 2 cards, as in",
        "pass qs qs | The queen of spades is named twice.",
        "pass qs qh | The queen of hearts is not in your hand.",
        "pass qs 7 | is not a card.",
        "pass qs ac | Aces stay."
      })
  void aWrongChoiceIsRefusedWithItsCause(String typed, String reason) {
    assertThat(GAME.play(TABLE, typed)).isEmpty();
    assertThat(GAME.whyNot(TABLE, typed)).contains(reason);
  }

  @Test
  void aDescriptionNamesACardOnlyIfThePlayerSeesIt() {
    Table wests = TABLE.withCounter("west", 1);
    assertThat(GAME.describe(wests, "w:qh>p"))
        .isEqualTo("Move a card from West's hand to the pass");
    assertThat(GAME.describe(wests, "pass qh 3d")).isEqualTo("Pass: 2 cards from West's hand");
    assertThat(GAME.describe(wests, "w:qh>t"))
        .startsWith("Move the queen of hearts from West's hand");
    assertThat(GAME.describe(TABLE, "pass qs 2c"))
        .isEqualTo("Pass: the 2 of clubs and the queen of spades from your hand");
  }

  @Test
  void theGamesValueIsPartOfThePositionOutlivesADealAndIsMasked() {
    Table mine = TABLE.withValue("mine");
    assertThat(GAME.key(mine))
        .isEqualTo(GAME.key(TABLE.withValue("mine")))
        .isNotEqualTo(GAME.key(TABLE.withValue("yours")));
    assertThat(GAME.dealt(mine, Decks.format(Decks.standard())).value(String.class))
        .isEqualTo("mine");
    assertThat(mine.masked()).isEqualTo(TABLE.masked());
    assertThatThrownBy(() -> mine.value(Integer.class)).hasMessageContaining("no value");
  }

  @Test
  void aMarkOnAFaceDownCardIsMaskedAndADealClearsMarks() {
    assertThat(TABLE.with("w", hand -> hand.withMarkedCards(Cards.parse("QH"))).masked())
        .isEqualTo(TABLE.masked());
    Table marked = TABLE.with("h", hand -> hand.withMarkedCards(Cards.parse("AC")));
    assertThat(marked.masked().pile("h").isMarked(2)).isTrue();
    Pile dealt = GAME.dealt(marked, Decks.format(Decks.standard())).pile("h");
    assertThat(dealt.card(0)).isEqualTo(Cards.parse("AC"));
    assertThat(dealt.isMarked(0)).isFalse();
  }

  @Test
  void aCaptionDoesNotOutliveItsDeal() {
    Table next =
        GAME.dealt(
            TABLE.with("h", hand -> hand.withCaption("Bust")), Decks.format(Decks.standard()));
    assertThat(next.pile("h").caption()).isEmpty();
  }

  @Test
  void cardsCanBeDealtAroundFaceDown() {
    Table dealt = TableListing.read(GAME, "deck: 2C 3C 4C |");
    assertThat(TableListing.write(dealt.dealAroundFaceDown(3, dealt.piles(Role.HAND))))
        .isEqualTo("w: 4C 2C |\nh: 3C |");
  }

  @Test
  void aTableComesBackFromItsListing() {
    Table table =
        TABLE
            .with("p", pile -> pile.withCards(1, Cards.JOKER, Cards.JOKER + 1, 9))
            .withCounter("west", 1)
            .withScore(-3);
    assertThat(TableListing.write(table))
        .startsWith("w: QH 3D 4D |\np: J52 | J53 10C\nh: QS 10H AC 2C\n");
    assertThat(TableListing.read(GAME, TableListing.write(table))).isEqualTo(table);
    assertThat(TableListing.read(GAME, " H = q♠, th ac 2c;\r\n\nw:qh 3d 4d|")).isEqualTo(TABLE);
  }

  @ParameterizedTest
  @CsvSource({
    "x: AS, name of a pile",
    "h AS, name of a pile",
    "h: AS ZZ, is not a card",
    "counter a: b, whole number"
  })
  void aBadListingIsRefusedWithItsLine(String text, String cause) {
    assertThatThrownBy(() -> TableListing.read(GAME, text))
        .hasMessageContaining(cause)
        .hasMessageContaining(text);
  }

  @Test
  void aSignLinesUpItsColumns() {
    Sign sheet =
        Sign.of("Score", 0, 0, 2)
            .withHeadings("Deal", "We", "They")
            .withRow(1, 120, 7)
            .withRow(2, -5);
    assertThat(TableText.of(Table.of(TABLE.options()).with(sheet)).grid().toString())
        .isEqualTo(
            """
            ┌ Score ────────────┐
            │ Deal     We  They │
            │ 1       120     7 │
            │ 2        -5       │
            └───────────────────┘""");
    assertThat(TABLE.with(sheet).withoutSign("Score")).isEqualTo(TABLE);
  }
}
