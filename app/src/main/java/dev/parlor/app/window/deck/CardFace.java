package dev.parlor.app.window.deck;

import static dev.parlor.app.window.deck.Artwork.MARKS;
import static dev.parlor.app.window.deck.CardBlank.HEIGHT;
import static dev.parlor.app.window.deck.CardBlank.WIDTH;

import dev.parlor.api.cards.Cards;
import java.awt.Color;
import java.awt.Graphics2D;

/** Draws the face of one card, in the units of {@link CardBlank}. */
final class CardFace {
  private static final int JACK = 10;
  private static final int SPADES = 3;

  /** For two to ten: where the pips of the side columns stand, from -1 (top) to 1 (bottom). */
  private static final double[][] SIDE_PIPS = {
    {},
    {},
    {-1, 1},
    {-1, 1},
    {-1, 0, 1},
    {-1, 0, 1},
    {-1, 0, 1},
    {-1, -1 / 3.0, 1 / 3.0, 1},
    {-1, -1 / 3.0, 1 / 3.0, 1}
  };

  private static final double[][] MIDDLE_PIPS = {
    {-1, 1}, {-1, 0, 1}, {}, {0}, {}, {-0.5}, {-0.5, 0.5}, {0}, {-2 / 3.0, 2 / 3.0}
  };

  /** Clubs are the widest mark and diamonds the slightest. This evens them out. */
  private static final double[] PIP_WEIGHTS = {0.96, 1.08, 0.98, 0.98};

  private final boolean joker;
  private final int rank;
  private final int suit;
  private final CardColors cardColors;
  private final Color ink;

  CardFace(int card, CardColors cardColors, boolean fourColour) {
    joker = Cards.isJoker(card);
    rank = joker ? JACK : card % 13;
    // The jokers borrow the colours of spades and hearts.
    suit = joker ? SPADES - (card - Cards.JOKER) : card / 13;
    this.cardColors = cardColors;
    ink = cardColors.suitColour(suit, fourColour);
  }

  void drawTraditional(Graphics2D g) {
    if (joker) {
      new CourtFigure(rank, suit, cardColors, ink).drawJoker(g, WIDTH / 2, HEIGHT / 2 + 4, 0.95);
    } else if (rank >= JACK) {
      new CourtFigure(rank, suit, cardColors, ink).drawMirrored(g);
    } else if (rank == 0) {
      drawAce(g);
    } else {
      drawPips(g);
    }
    for (int half = 0; half < 2; half++) {
      drawRank(g, 6, 7, 1);
      drawSuit(g, 16.5, 52, 0.175);
      drawSuit(g, 123, 20, 0.22);
      g.rotate(Math.PI, WIDTH / 2, HEIGHT / 2);
    }
  }

  /** One big index and one big picture, for cards too small to count pips on. */
  void drawLargeIndex(Graphics2D g) {
    boolean figure = rank >= JACK && cardColors != CardColors.PHOSPHOR;
    if (figure && joker) {
      new CourtFigure(rank, suit, cardColors, ink).drawJoker(g, 80, 128, 1);
    } else if (figure) {
      new CourtFigure(rank, suit, cardColors, ink).drawPortrait(g);
    } else {
      drawSuit(g, 76, 134, 0.88);
    }
    Graphics2D wide = (Graphics2D) g.create();
    wide.scale(1.15, 1);
    drawRank(wide, 6.5, 5.5, 1.14);
    wide.dispose();
    drawSuit(g, 115, 23, 0.32);
    drawSuit(g, 21, 63, 0.27);
  }

  /** The rank and suit alone, side by side in a strip of so many pixels, or one above the other. */
  void drawIndex(Graphics2D g, int width, int height) {
    if (width >= height) {
      double scale = Math.min((height - 2.5) / 31, width / 120.0);
      double top = 1.5 + (height - 2.5 - 31 * scale) / 2;
      double left = width * 0.06;
      Graphics2D wide = (Graphics2D) g.create();
      wide.scale(1.25, 1);
      drawRank(wide, left / 1.25, top, scale);
      wide.dispose();

      drawSuit(g, width - left - 14 * scale, top + 15.5 * scale, 0.28 * scale);
    } else {
      double scale = Math.min((width - 3) / 27.0, height / 175.0);
      drawRank(g, width / 2.0 - 11.5 * scale, height * 0.04, scale);
      drawSuit(g, width / 2.0, height * 0.04 + 48 * scale, 0.22 * scale);
    }
  }

  private void drawRank(Graphics2D g, double x, double y, double scale) {
    if (joker) {
      drawSuit(g, x + 12 * scale, y + 15 * scale, 0.26 * scale);
    } else {
      MARKS.stamp(g, "rank." + rank, ink, x, y, scale);
    }
  }

  private void drawSuit(Graphics2D g, double x, double y, double scale) {
    MARKS.stamp(g, joker ? "star" : "suit." + suit, ink, x, y, scale);
  }

  private void drawAce(Graphics2D g) {
    drawSuit(g, WIDTH / 2, HEIGHT / 2, suit == SPADES ? 0.78 : 0.62);
    if (suit == SPADES) {
      Graphics2D middle = (Graphics2D) g.create();
      middle.translate(WIDTH / 2, HEIGHT / 2);
      MARKS.draw(middle, "flourish", name -> name.equals("suit") ? ink : cardColors.colour(name));
      MARKS.draw(middle, "inlay", cardColors::colour);
      middle.dispose();
    }
  }

  private void drawPips(Graphics2D g) {

    double size = (rank <= 5 ? 0.345 : rank <= 7 ? 0.315 : 0.275) * PIP_WEIGHTS[suit];
    double reach = rank >= 8 ? 63 : 57;
    for (double row : SIDE_PIPS[rank - 1]) {
      drawSuit(g, WIDTH / 2 - 24, HEIGHT / 2 + row * reach, row > 0 ? -size : size);
      drawSuit(g, WIDTH / 2 + 24, HEIGHT / 2 + row * reach, row > 0 ? -size : size);
    }
    for (double row : MIDDLE_PIPS[rank - 1]) {
      drawSuit(g, WIDTH / 2, HEIGHT / 2 + row * reach, row > 0 ? -size : size);
    }
  }
}
