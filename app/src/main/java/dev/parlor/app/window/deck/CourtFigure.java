package dev.parlor.app.window.deck;

import static dev.parlor.app.window.deck.CardBlank.HEIGHT;
import static dev.parlor.app.window.deck.CardBlank.WIDTH;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;

/** Draws a jack, queen, king or joker in its suit's colours, inside a frame. */
final class CourtFigure {
  private static final Artwork FIGURES = new Artwork("courts.art");

  /** The frame steps around the indexes, which leaves the figure room for its shoulders. */
  private static final Shape FRAME =
      PathText.parse(
          "M38 9 L102 9 Q106 9 106 13 L106 32 Q106 38 112 38 L128 38 Q132 38 132 42 L132 130"
              + " Q132 134 128 134 L112 134 Q106 134 106 140 L106 187 Q106 191 102 191 L38 191"
              + " Q34 191 34 187 L34 168 Q34 162 28 162 L12 162 Q8 162 8 158 L8 70 Q8 66 12 66"
              + " L28 66 Q34 66 34 60 L34 13 Q34 9 38 9 Z");

  private static final Shape ABOVE_SASH = PathText.parse("M0 0 L140 0 L140 111 L0 89 Z");
  private static final Shape SASH = PathText.parse("M8 84.3 L132 103.7 L132 115.7 L8 96.3 Z");
  private static final double SASH_SLOPE = 11 / 70.0;
  private static final Shape PORTRAIT =
      PathText.parse(
          "M46 50 L127 50 Q133 50 133 56 L133 187 Q133 193 127 193 L13 193 Q7 193 7 187 L7 90"
              + " Q7 84 13 84 L34 84 Q40 84 40 78 L40 56 Q40 50 46 50 Z");

  private final int rank;
  private final int suit;
  private final CardColors cardColors;
  private final Color ink;

  CourtFigure(int rank, int suit, CardColors cardColors, Color ink) {
    this.rank = rank;
    this.suit = suit;
    this.cardColors = cardColors;
    this.ink = ink;
  }

  void drawMirrored(Graphics2D g) {
    g.setColor(colour("ground"));
    g.fill(FRAME);
    for (int turn = 0; turn < 2; turn++) {
      Graphics2D half = (Graphics2D) g.create();
      half.rotate(turn * Math.PI, WIDTH / 2, HEIGHT / 2);
      half.clip(ABOVE_SASH);
      half.translate(WIDTH / 2, 10);
      FIGURES.draw(half, "court." + rank + "." + suit, this::colour);
      half.dispose();
    }
    g.setColor(cardColors.paper());
    g.fill(SASH);
    for (int step = -4; step <= 4; step++) {
      double x = step * 13;
      double y = HEIGHT / 2 + x * SASH_SLOPE;
      if (step % 2 == 0) {
        g.setColor(colour("trim"));
        g.fill(PathText.ellipse(WIDTH / 2 + x, y, 2.2, 2.2));
      } else {
        Artwork.MARKS.stamp(g, "suit." + suit, ink, WIDTH / 2 + x, y, step < 0 ? 0.08 : -0.08);
      }
    }
    outline(g, SASH, 1);
    outline(g, FRAME, 1.2f);
  }

  /** The head and shoulders alone, enlarged for the large-index face. */
  void drawPortrait(Graphics2D g) {
    g.setColor(colour("ground"));
    g.fill(PORTRAIT);
    Graphics2D inside = (Graphics2D) g.create();
    inside.clip(PORTRAIT);
    inside.translate(80, 52);
    inside.scale(1.62, 1.62);
    FIGURES.draw(inside, "court." + rank + "." + suit, this::colour);
    inside.dispose();
    outline(g, PORTRAIT, 2);
  }

  void drawJoker(Graphics2D g, double x, double y, double scale) {
    Graphics2D placed = (Graphics2D) g.create();
    placed.translate(x, y);
    placed.scale(scale, scale);
    FIGURES.draw(placed, "joker", this::colour);
    placed.dispose();
  }

  private void outline(Graphics2D g, Shape shape, float width) {
    g.setColor(ink);
    g.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(shape);
  }

  private Color colour(String name) {
    return cardColors.colour(
        switch (name) {
          case "robe", "second", "ground" -> name + "." + suit;
          case "hair" -> name + "." + rank + "." + suit;
          default -> name;
        });
  }
}
