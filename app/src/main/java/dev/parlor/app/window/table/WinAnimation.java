package dev.parlor.app.window.table;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.view.Look;
import dev.parlor.app.table.Spot;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** The win: cards leap from the table one after another, bounce along its edge and leave trails. */
final class WinAnimation {
  static final Duration TICK = Duration.ofMillis(16);

  private static final int TICKS_BETWEEN_CARDS = 11;
  private static final int FEWEST_CARDS = 13;

  /** In table heights per tick squared. */
  private static final double GRAVITY = 0.0011;

  private static final double BOUNCE = 0.78;

  private static final class BouncingCard {
    final int card;
    final Rectangle start;
    double x;
    double y;
    double across;
    double down;

    BouncingCard(int card, Rectangle start) {
      this.card = card;
      this.start = start;
      x = start.x;
      y = start.y;
    }
  }

  private final TableLayout layout;
  private final Look look;
  private final Dimension size;
  private final double scale;
  private final BufferedImage trails;
  private final Deque<BouncingCard> waiting = new ArrayDeque<>();
  private final List<BouncingCard> bouncing = new ArrayList<>();
  private final Random random = new Random();
  private int ticks;

  /** The trails are drawn onto a picture of the table, at the screen's scale. */
  WinAnimation(
      TableLayout layout, Look look, Dimension size, double scale, Consumer<Graphics2D> table) {
    this.layout = layout;
    this.look = look;
    this.size = size;
    this.scale = scale;
    trails =
        new BufferedImage(
            (int) Math.ceil(size.width * scale),
            (int) Math.ceil(size.height * scale),
            BufferedImage.TYPE_INT_RGB);
    draw(table);
    queueCards();
  }

  /** The foundations from the kings down, or a fresh deck where a game has too few cards there. */
  private void queueCards() {
    Table table = layout.table();
    for (Spot spot : PreviousPlaces.cards(table)) {
      Pile pile = table.pile(spot.pile());
      if (pile.role() == Role.FOUNDATION && spot.index() >= pile.faceDown()) {
        waiting.addFirst(new BouncingCard(pile.card(spot.index()), layout.bounds(spot)));
      }
    }
    if (waiting.size() < FEWEST_CARDS) {
      waiting.clear();
      Rectangle above = layout.bounds(Spot.top(table.piles().get(0)));
      above.setLocation((size.width - above.width) / 2, -above.height);
      for (int card = 0; card < Cards.JOKER; card++) {
        waiting.addFirst(new BouncingCard(card % 4 * Cards.KING + card / 4, above));
      }
    }
  }

  boolean isOver() {
    return waiting.isEmpty() && bouncing.isEmpty();
  }

  /** Moves every card on by one step, and reports each area that it drew on. */
  void tick(Consumer<Rectangle> changed) {
    if (ticks++ % TICKS_BETWEEN_CARDS == 0 && !waiting.isEmpty()) {
      BouncingCard next = waiting.removeFirst();
      boolean leftwards = random.nextDouble() * size.width < next.start.getCenterX();
      next.across = size.width * random.nextDouble(0.004, 0.009) * (leftwards ? -1 : 1);
      next.down = -size.height * random.nextDouble(0, 0.012);
      bouncing.add(next);
    }
    List<Drawable> stamps = new ArrayList<>();
    for (BouncingCard bouncer : bouncing) {
      stamps.addAll(layout.looseCard(bouncer.card, new Point((int) bouncer.x, (int) bouncer.y)));
      bouncer.x += bouncer.across;
      bouncer.y += bouncer.down;
      bouncer.down += GRAVITY * size.height;
      if (bouncer.y > size.height - bouncer.start.height) {
        bouncer.y = size.height - bouncer.start.height;
        bouncer.down *= -BOUNCE;
      }
    }
    bouncing.removeIf(bouncer -> bouncer.x < -bouncer.start.width || bouncer.x > size.width);
    draw(g -> Drawable.paintAll(stamps, g, look));
    stamps.forEach(stamp -> changed.accept(stamp.paintBounds()));
  }

  private void draw(Consumer<Graphics2D> drawing) {
    Graphics2D g = trails.createGraphics();
    g.scale(scale, scale);
    drawing.accept(g);
    g.dispose();
  }

  void paint(Graphics2D g) {
    g.drawImage(trails, AffineTransform.getScaleInstance(1 / scale, 1 / scale), null);
  }
}
