package dev.parlor.minesweeper.view;

import dev.parlor.api.Rng;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Ticket;
import dev.parlor.minesweeper.rules.Size;
import java.awt.AlphaComposite;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.time.Duration;

/** The shock wave of a loss and the confetti of a win. Both are painted over the board. */
final class EndAnimations {
  private static final Duration BLAST = Duration.ofMillis(450);
  private static final Duration CONFETTI = Duration.ofMillis(2600);
  private static final int SCRAPS = 140;
  private static final int SCRAP_COLORS = 5;

  private final Host host;
  private final Runnable repaint;
  private Ticket running = Ticket.NONE;
  private int blasted = Size.NOWHERE;
  private double time = 1;

  EndAnimations(Host host, Runnable repaint) {
    this.host = host;
    this.repaint = repaint;
  }

  void explode(int cell) {
    start(BLAST, cell);
  }

  void celebrate() {
    start(CONFETTI, Size.NOWHERE);
  }

  private void start(Duration length, int cell) {
    stop();
    blasted = cell;
    running =
        host.animate(
            length,
            share -> {
              time = share;
              repaint.run();
            });
  }

  void stop() {
    running.cancel();
    time = 1;
  }

  void paint(Graphics2D g, Viewport viewport, Dimension area) {
    if (time >= 1) {
      return;
    }
    ShapePainter pen = ShapePainter.smooth(g, host.look());
    if (blasted == Size.NOWHERE) {
      paintConfetti(pen, viewport.header(), area);
      return;
    }
    Rectangle cell = viewport.bounds(blasted);
    double radius = cell.height * (0.5 + 5 * Math.sqrt(time));
    g.clip(viewport.window());
    g.setComposite(AlphaComposite.SrcOver.derive((float) (1 - time)));
    pen.stroke(
        "blast",
        cell.height * 0.5,
        ShapePainter.circle(cell.getCenterX(), cell.getCenterY(), radius));
    pen.stroke(
        "blast.star",
        cell.height * 0.3,
        ShapePainter.circle(cell.getCenterX(), cell.getCenterY(), radius * 0.7));
  }

  /** Confetti starts at the top. Each piece's place is a function of time, so no state is kept. */
  private void paintConfetti(ShapePainter pen, Rectangle header, Dimension area) {
    Rng rng = Rng.of(SCRAPS);
    double scrapSize = area.height / 75.0;
    for (int scrap = 0; scrap < SCRAPS; scrap++) {
      double flown = (time - 0.25 * rng.nextDouble()) / 0.75;
      double sideways = (rng.nextDouble() - 0.5) * area.width;
      double upwards = rng.nextDouble() * 0.7 * area.height;
      double spin = 6 + 14 * rng.nextDouble();
      if (flown > 0 && flown < 1) {
        double x = area.width / 2.0 + sideways * (1 - Math.exp(-3.5 * flown));
        double y = header.getCenterY() + (area.height + upwards) * flown * flown - upwards * flown;
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        place.rotate(scrap + spin * flown);
        place.scale(scrapSize, scrapSize * Math.cos(spin * flown * 1.5));
        Shape pennant = place.createTransformedShape(ShapePainter.polygon(-1, -0.7, -1, 0.7, 1, 0));
        pen.fill("confetti." + scrap % SCRAP_COLORS, pennant);
      }
    }
  }
}
