package dev.parlor.app.window.table;

import static dev.parlor.app.window.table.SampleGames.PATIENCE;
import static dev.parlor.app.window.table.SampleGames.TRICKS;
import static dev.parlor.app.window.table.SampleGames.open;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableText;
import dev.parlor.app.window.deck.CardColors;
import dev.parlor.app.window.deck.FaceDesign;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.theme.Theme;
import dev.parlor.app.window.theme.Themes;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tables here are 800 by 500, which is what an 800 by 600 window leaves. */
class TableLayoutTest {
  private static final String TALLEST =
      "t7=AC 2C 3C 4C 5C 6C|KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS";

  /** Whether a share of a card, from its top left corner, looks as it does on the card alone. */
  private static void assertUncovered(
      TableFixture table, String pile, int index, double across, double down) {
    Rectangle card = table.bounds(pile, index);
    BufferedImage seen = table.picture(1);
    BufferedImage alone = new BufferedImage(seen.getWidth(), seen.getHeight(), seen.getType());
    table
        .host
        .look()
        .paintCard(alone.createGraphics(), table.host.state().pile(pile).card(index), card);
    int edge = 3;
    int width = (int) (card.width * across) - edge;
    int height = (int) (card.height * down) - edge;
    assertThat(seen.getRGB(card.x + edge, card.y + edge, width, height, null, 0, width))
        .as("card %d of %s", index, pile)
        .isEqualTo(alone.getRGB(card.x + edge, card.y + edge, width, height, null, 0, width));
  }

  @ParameterizedTest
  @EnumSource(names = {"TRADITIONAL", "LARGE_INDEX"})
  void theTallestPileShowsEveryRankAndSuitInASmallWindow(FaceDesign face) {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, TALLEST);
    table.restyle(Appearance.DEFAULT.withFace(face));
    List<CardExtras.SqueezedCard> squeezed =
        table.drawables(CardExtras.SqueezedCard.class).toList();
    BufferedImage seen = table.picture(1);
    Set<List<Integer>> looks = new HashSet<>();
    for (CardExtras.SqueezedCard card : squeezed) {
      Rectangle strip = card.strip();
      assertThat(strip.height).isGreaterThanOrEqualTo(15);
      looks.add(
          Arrays.stream(
                  seen.getRGB(
                      strip.x + 4, strip.y + 2, strip.width - 8, 13, null, 0, strip.width - 8))
              .boxed()
              .toList());
    }
    assertThat(looks).as("what shows of the twelve covered cards").hasSize(12);
    assertThat(table.bounds("t7", 18).getMaxY()).isLessThan(500);
    assertThat(table.bounds("t7", 0).getSize())
        .isEqualTo(open(PATIENCE, Theme.CLASSIC, "t1=AC").bounds("t1", 0).getSize());
  }

  @Test
  void theTallestPileFitsTheTerminalToo() {
    TableFixture table = open(PATIENCE, Theme.TERMINAL, TALLEST);
    assertThat(table.characters()).contains("K♠", "Q♥", "10♥", "2♥", "A  ♠");
    assertThat(table.bounds("t1", -1))
        .isEqualTo(open(PATIENCE, Theme.TERMINAL, "t1=AC").bounds("t1", -1));
    assertThat(table.bounds("t7", 18).getMaxY()).isLessThan(500);
    assertThat(table.bounds("t7", 18).height / TableText.CARD_HEIGHT).isGreaterThanOrEqualTo(12);
  }

  @ParameterizedTest
  @EnumSource(names = {"CLASSIC", "TERMINAL"})
  void aColumnOfThirtyCardsMovesNoOtherPile(Theme theme) {
    String spadesAndHearts = "KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S KH QH JH 10H 9H 8H 7H 6H 5H 4H";
    String cards = " 3H 2H KD QD JD 10D 9D 8D";
    TableFixture table = open(PATIENCE, theme, "t1=5C; t6=9C; t7=" + spadesAndHearts + cards);
    Rectangle other = table.bounds("t1", 0);
    assertThat(other).isEqualTo(open(PATIENCE, theme, "t1=5C").bounds("t1", 0));
    assertThat(table.bounds("t7", 0).getLocation().y).isEqualTo(other.y);
    assertThat(table.bounds("t7", 28).y).isLessThan(table.bounds("t7", 29).y);
    assertThat(table.bounds("t7", 29).y).isLessThan(480);
  }

  @Test
  void faceDownCardsAreSqueezedFirst() {
    TableFixture table =
        open(PATIENCE, Theme.CLASSIC, "t1=AC 2C|KH QS; t7=3C 4C 5C 6C 7C 8C|KS QH JS 10H 9S 8H 7S");
    double height = table.bounds("t1", 0).height;
    assertThat((table.bounds("t1", 1).y - table.bounds("t1", 0).y) / height).isBetween(0.1, 0.12);
    assertThat((table.bounds("t7", 6).y - table.bounds("t7", 0).y) / height / 6).isLessThan(0.072);
    assertThat((table.bounds("t7", 12).y - table.bounds("t7", 6).y) / height / 6)
        .isCloseTo(0.25, within(0.003));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void allThreeCardsOfTheWasteCanBeRead(boolean leftHanded) {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, "s=2C|; w=9C 10H 10S 10D; f1=AC; t1=3C|4C");
    table.restyle(Appearance.DEFAULT.withLeftHanded(leftHanded));
    for (int i = 1; i < 4; i++) {
      assertUncovered(table, "w", i, 0.3, 0.4);
    }
    assertThat(table.bounds("w", 3).intersects(table.bounds("s", 0))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.5, 2})
  void aScaledScreenHasTheSameProportionsAndIsSharp(double scale) {
    TableFixture table = open(PATIENCE, Theme.CLASSIC, "t1=3C|4C; t4=QH");
    Rectangle card = table.bounds("t4", 0);
    Rectangle device =
        new Rectangle(
            (int) (card.x * scale),
            (int) (card.y * scale),
            (int) Math.ceil(card.width * scale),
            (int) Math.ceil(card.height * scale));
    BufferedImage scaled = table.picture(scale);
    BufferedImage large =
        new BufferedImage(scaled.getWidth(), scaled.getHeight(), scaled.getType());
    table.host.look().paintCard(large.createGraphics(), Cards.parse("QH"), device);
    device.grow(-6, -6);
    assertThat(
            scaled.getRGB(device.x, device.y, device.width, device.height, null, 0, device.width))
        .as("the pixels of a card drawn at that size, not of an enlarged one")
        .isEqualTo(
            large.getRGB(device.x, device.y, device.width, device.height, null, 0, device.width));
  }

  @ParameterizedTest
  @EnumSource(names = {"CLASSIC", "TERMINAL"})
  void leftHandedPutsTheStockOnTheRightAndKeepsTheColumnsInOrder(Theme theme) {
    TableFixture table = open(PATIENCE, theme, "t1=3C|4C");
    table.restyle(Appearance.DEFAULT.withTheme(theme).withLeftHanded(true));
    assertThat(table.bounds("s", -1).x).isEqualTo(table.bounds("t7", -1).x);
    assertThat(table.bounds("f4", -1).x).isEqualTo(table.bounds("t1", -1).x);
    assertThat(table.bounds("t1", -1).x).isLessThan(table.bounds("t2", -1).x);
  }

  @Test
  void aHandKeepsItsMiddleAndItsCardsTheirSizeAsItRunsOut() {
    TableFixture table = open(TRICKS, Theme.CLASSIC, "h=2C AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH");
    Rectangle full = table.bounds("h", 0).union(table.bounds("h", 12));
    table.keys("SPACE" + " SPACE".repeat(8));
    assertThat(table.host.moves()).hasSize(9);
    Rectangle left = table.bounds("h", 0).union(table.bounds("h", 4));
    assertThat(left.getCenterX()).isCloseTo(full.getCenterX(), within(1.0));
    assertThat(left.height).isEqualTo(full.height);
  }

  @Test
  void aHandStaysReadableBesideAnotherPile() {
    Table state =
        SampleGames.table(TRICKS, "h=2C AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH; trick=KS")
            .with("trick", pile -> pile.withPlace(1.5, 1.4));
    TableFixture table = new TableFixture(TRICKS, state, Appearance.DEFAULT, 800, 500);
    for (int i = 0; i < 13; i++) {
      assertUncovered(table, "h", i, 0.29, 0.4);
    }
  }

  @Test
  void aFanToTheLeftShowsEachIndexAtItsRightEdge() {
    Table state =
        SampleGames.table(PATIENCE, "w=9C 10H 10S")
            .with("w", pile -> pile.withFanToLeft().withPlace(2, 0));
    TableFixture table = new TableFixture(PATIENCE, state, Appearance.DEFAULT, 800, 500);
    assertThat(table.bounds("w", 2).x).isLessThan(table.bounds("w", 0).x);
    assertThat(table.drawables(CardExtras.SqueezedCard.class))
        .hasSize(2)
        .allMatch(
            card -> card.strip().getMaxX() == card.bounds().getMaxX() && card.strip().width > 15);
  }

  @Test
  void aStockShowsItsCount() {
    Table state = SampleGames.table(PATIENCE, "s=2C 3C 4C|").with("s", Pile::withCount);
    TableFixture table = new TableFixture(PATIENCE, state, Appearance.DEFAULT, 800, 500);
    assertThat(table.drawables(CardExtras.CountBadge.class).map(CardExtras.CountBadge::count))
        .containsExactly(3);
  }

  @Test
  void theLobbyPictureShowsCards() {
    BufferedImage tile = new BufferedImage(240, 140, BufferedImage.TYPE_INT_RGB);
    new TablePicture(PATIENCE)
        .paint(tile.createGraphics(), 240, 140, Themes.look(Appearance.DEFAULT));
    assertThat(tile.getRGB(0, 0, 240, 140, null, 0, 240)).contains(CardColors.DAY.paper().getRGB());
  }
}
