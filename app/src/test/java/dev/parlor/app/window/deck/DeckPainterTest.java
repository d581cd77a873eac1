package dev.parlor.app.window.deck;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DeckPainterTest {
  private static BufferedImage render(DeckPainter deck, int card, int height) {
    Rectangle bounds = new Rectangle(height * 7 / 10, height);
    BufferedImage image = new BufferedImage(bounds.width, height, BufferedImage.TYPE_INT_RGB);
    deck.paint(image.createGraphics(), card, bounds);
    return image;
  }

  private static List<Integer> pixels(BufferedImage image, double across, double down) {
    int width = (int) (image.getWidth() * across);
    return IntStream.of(image.getRGB(0, 0, width, (int) (image.getHeight() * down), null, 0, width))
        .boxed()
        .toList();
  }

  private static DeckPainter deck(FaceDesign face, BackDesign back) {
    return new DeckPainter(CardColors.DAY, face, false, back, Optional.empty());
  }

  @ParameterizedTest
  @EnumSource(names = {"TRADITIONAL", "LARGE_INDEX"})
  void theStripThatAFanLeavesTellsEveryCardApart(FaceDesign face) {
    DeckPainter deck = deck(face, BackDesign.LATTICE);
    List<BufferedImage> cards =
        IntStream.range(0, 54).mapToObj(card -> render(deck, card, 80)).toList();
    assertThat(cards.stream().map(card -> pixels(card, 1, 0.21)).distinct().count()).isEqualTo(54);
    assertThat(cards.stream().map(card -> pixels(card, 0.25, 1)).distinct().count()).isEqualTo(54);
  }

  @Test
  void aCourtCardLooksTheSameUpsideDown() {
    BufferedImage queen =
        render(deck(FaceDesign.TRADITIONAL, BackDesign.LATTICE), Cards.parse("QS"), 200);
    List<Integer> upright = pixels(queen, 1, 1);
    long unlike =
        IntStream.range(0, upright.size())
            .filter(
                i ->
                    Math.abs((upright.get(i) & 255) - (upright.get(upright.size() - 1 - i) & 255))
                        > 64)
            .count();
    assertThat(unlike).isLessThan(upright.size() / 100);
  }

  @Test
  void thereAreAtLeastSixDifferentBacks() {
    assertThat(
            Stream.of(BackDesign.values())
                .map(
                    back ->
                        pixels(render(deck(FaceDesign.AUTOMATIC, back), Cards.HIDDEN, 60), 1, 1))
                .distinct()
                .count())
        .isEqualTo(BackDesign.values().length)
        .isGreaterThanOrEqualTo(6);
  }

  @Test
  void aSpadeIsPointedWhereAClubIsRoundAndWideWhereAClubIsPinched() {
    Rectangle box = new Rectangle(100, 110);
    Shape spade = DeckPainter.pip(Suit.SPADES, box);
    Shape club = DeckPainter.pip(Suit.CLUBS, box);
    assertThat(List.of(club.contains(36, 14), spade.contains(36, 14))).containsExactly(true, false);
    assertThat(List.of(club.contains(30, 42), spade.contains(30, 42))).containsExactly(false, true);
  }

  @ParameterizedTest
  @EnumSource(CardColors.class)
  void fourColoursKeepRedAgainstBlackPlain(CardColors cardColors) {
    DeckPainter deck =
        new DeckPainter(
            cardColors, FaceDesign.AUTOMATIC, true, BackDesign.LATTICE, Optional.empty());
    assertThat(Suit.ALL.stream().map(deck::colour)).doesNotHaveDuplicates();
    for (Suit suit : Suit.ALL) {
      Color ink = deck.colour(suit);
      int warmth = ink.getRed() - Math.max(ink.getGreen(), ink.getBlue());
      assertThat(suit.isRed() ? warmth > 70 : warmth <= 0).as("%s is %s", suit, ink).isTrue();
    }
  }

  @Test
  void aSpriteIsRenderedOnceForEachSizeAndScreenScale() {
    SpriteCache sprites = new SpriteCache();
    List<Integer> printed = new ArrayList<>();
    Graphics2D g = new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB).createGraphics();
    for (int i = 0; i < 4; i++) {
      g.scale(i == 2 ? 1.5 : 1, i == 2 ? 1.5 : 1);
      sprites.paint(
          g,
          "card",
          new Rectangle(i, i, 70, 100),
          (width, height) -> {
            printed.add(height);
            return new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
          });
    }
    assertThat(printed).containsExactly(100, 150);
  }

  @Test
  void theIconHasACardOnFeltAtAnySize() {
    for (int size : new int[] {16, 256}) {
      Color felt = new Color(AppIcon.at(size).getRGB(size / 2, size * 15 / 16 - 1));
      assertThat(felt.getGreen()).isGreaterThan(felt.getRed());
      assertThat(pixels(AppIcon.at(size), 1, 1)).contains(CardColors.DAY.paper().getRGB());
    }
  }
}
