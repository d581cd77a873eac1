package dev.parlor.racing.view;

import dev.parlor.api.cards.Suit;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.match.RaceText;
import dev.parlor.racing.odds.Chances;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Each horse's chance over the rounds of a finished race, with the turning card marked. */
final class OddsChart {
  private final ShapePainter pen;
  private final RaceMatch match;
  private final List<Chances> oddsHistory;
  private final Rectangle2D area;
  private final Rectangle2D plot;
  private final double size;

  OddsChart(ShapePainter pen, RaceMatch match, Rectangle2D area) {
    this.pen = pen;
    this.match = match;
    this.area = area;
    oddsHistory = match.oddsHistory();
    size = Math.max(11, Math.min(area.getHeight() * 0.075, area.getWidth() * 0.025));
    plot =
        ShapePainter.box(
            area.getX() + 4 * size,
            area.getY() + 2.4 * size,
            area.getWidth() - 5.5 * size,
            Math.max(1, area.getHeight() - 4.3 * size));
  }

  void paint() {
    pen.board(area);
    Rectangle2D title =
        ShapePainter.box(
            area.getX() + size, area.getY() + size / 2, area.getWidth() - 2 * size, size * 1.15);
    pen.text(RaceText.turningCard(match), title, ShapePainter.CENTRE, "accent");
    int turning = match.turningRound();
    double from = x(turning - 1);
    pen.block(
        ShapePainter.box(from, plot.getY(), x(turning) - from, plot.getHeight()), "chart.turning");
    axes();
    Suit winner = match.race().winner();
    Suit.ALL.stream().filter(horse -> horse != winner).forEach(horse -> line(horse, size / 7));
    line(winner, size / 4);
    markTurningCard(turning, winner);
  }

  private void axes() {
    for (int percent = 0; percent <= 100; percent += 50) {
      double y = y(percent / 100.0);
      pen.block(ShapePainter.box(plot.getX(), y, plot.getWidth(), 1), "board.line");
      Rectangle2D label = ShapePainter.box(area.getX(), y - size / 2, 3.5 * size, size * 0.95);
      pen.text(percent + "%", label, ShapePainter.RIGHT, "text");
    }
    double y = plot.getMaxY() + size / 2;
    String rounds = ShapePainter.TEXTS.get("counter.round");
    pen.text(
        rounds,
        ShapePainter.box(area.getX(), y + 2, 4.6 * size, size * 0.95),
        ShapePainter.RIGHT,
        "text");
    int every = x(1) - x(0) < 2 * size ? 5 : 1;
    for (int round = every; round < oddsHistory.size(); round += every) {
      Rectangle2D label = ShapePainter.box(x(round) - size, y + 2, 2 * size, size * 0.95);
      pen.text(String.valueOf(round), label, ShapePainter.CENTRE, "text");
    }
  }

  /** Pips along a line name it without the help of colour. */
  private void line(Suit horse, double width) {
    Path2D line = new Path2D.Double();
    line.moveTo(x(0), y(oddsHistory.get(0).of(horse)));
    for (int round = 1; round < oddsHistory.size(); round++) {
      line.lineTo(x(round), y(oddsHistory.get(round).of(horse)));
    }
    String silks = ShapePainter.key("silks", horse);
    pen.stroke(line, silks, width);
    for (int round = 1 + horse.ordinal(); round < oddsHistory.size() - 1; round += 4) {
      double y = y(oddsHistory.get(round).of(horse));
      pen.fill(ring(x(round), y, size * 0.7), "board");
      pen.pip(horse, x(round), y, size * 1.1, pen.color(silks));
    }
  }

  private void markTurningCard(int round, Suit winner) {
    double x = x(round);
    double y = y(oddsHistory.get(round).of(winner));
    double height = Math.min(3 * size, plot.getHeight() * 0.6);
    double width = height * 0.7;
    boolean roomOnLeft = x(round - 1) - width - size > plot.getX();
    double left = roomOnLeft ? x(round - 1) - width - size / 2 : x + size;
    Rectangle2D card = ShapePainter.box(left, plot.getY() - size / 3, width, height);
    pen.stroke(new Line2D.Double(card.getCenterX(), card.getCenterY(), x, y), "accent", 1.2);
    pen.stroke(ring(x, y, size * 0.7), "accent", 2);
    DiscardPainter.tile(pen, match.race().rounds().get(round - 1).card(), card);
  }

  private static Ellipse2D ring(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  private double x(int round) {
    return plot.getX() + plot.getWidth() * round / (oddsHistory.size() - 1);
  }

  private double y(double chance) {
    return plot.getMaxY() - plot.getHeight() * chance;
  }
}
