package dev.parlor.racing.view;

import static dev.parlor.racing.view.ShapePainter.TEXTS;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.Look;
import dev.parlor.racing.control.RaceScene;
import dev.parlor.racing.control.RoundProgress;
import dev.parlor.racing.match.RaceText;
import dev.parlor.racing.odds.Chances;
import dev.parlor.racing.race.Race;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.Locale;

/**
 * Paints the race in the graphical themes. From the top: the cards, commentary and counters; the
 * track, with each horse's odds at the end of its lane; the side cards; the chart once the race is
 * over; and the discards.
 */
final class CourseRenderer {
  private final RaceScene scene;
  private final Race race;
  private final Look look;
  private final double gap;
  private final Rectangle2D header;
  private final Rectangle2D course;
  private final TrackPainter trackPainter;
  private final TrackImageCache trackImage;
  private final Rectangle2D sides;
  private final Rectangle2D chart;
  private final Rectangle2D discards;

  CourseRenderer(RaceScene scene, Look look, Dimension size, TrackImageCache trackImage) {
    this.trackImage = trackImage;
    this.scene = scene;
    this.look = look;
    race = scene.race();
    gap = Math.max(6, Math.min(size.width, size.height) * 0.016);
    double width = size.width - 2 * gap;
    double height = size.height - 2 * gap;
    double top = Math.min(height * (scene.large() ? 0.24 : 0.17), width * 0.17);
    header = ShapePainter.box(gap, gap, width, top);
    double strip = scene.large() ? 0 : Math.max(30, height * 0.062);
    discards = ShapePainter.box(gap, gap + height - strip, width, strip);
    double room = height - top - gap - (scene.large() ? 0 : strip + gap);
    course = ShapePainter.box(gap, header.getMaxY() + gap, width, room);
    // The winner has the first half of the chart's time to itself.
    double slid =
        race.isOver() ? RoundProgress.eased(Math.max(0, 2 * scene.progress().chart() - 1)) : 0;
    double kept = room * (1 - 0.44 * slid);
    double oddsBox = Math.min(width * (scene.large() ? 0.27 : 0.2), room * 0.62);
    double trackHeight = kept * (scene.large() ? 0.84 : 0.8);
    Rectangle2D track =
        ShapePainter.box(gap, course.getY(), width - oddsBox - gap, trackHeight).getBounds();
    trackPainter = new TrackPainter(track, race.variant().finishRow());
    sides =
        ShapePainter.box(
            gap, track.getMaxY() + gap / 2, track.getWidth(), kept - trackHeight - gap / 2);
    chart = ShapePainter.box(gap, course.getY() + kept + gap, width, room - kept - gap);
  }

  /** Returns the horse that a click here picks, or {@code NONE}. */
  Suit horseAt(Point point) {
    for (Suit horse : Suit.ALL) {
      // A stray click on the track must not cost chips, so a bet takes a click on the price.
      boolean onLane = trackPainter.lane(horse).contains(point) && scene.match().night().isEmpty();
      if (!scene.reviewing() && (onLane || oddsBox(horse).contains(point))) {
        return horse;
      }
    }
    return Suit.NONE;
  }

  boolean isPile(Point point) {
    return card(0).union(card(1)).contains(point);
  }

  boolean isDiscards(Point point) {
    return discards.contains(point) || (scene.reviewing() && course.contains(point));
  }

  void paint(Graphics2D g) {
    ShapePainter pen = ShapePainter.on(g, look);
    paintHeader(pen);
    if (scene.reviewing()) {
      DiscardPainter.spread(pen, race, course);
    } else if (!scene.podium().isEmpty()) {
      Rectangle2D above =
          ShapePainter.box(gap, course.getY(), course.getWidth(), sides.getMaxY() - course.getY());
      PodiumPainter.paint(pen, scene.podium(), above, 2 * scene.progress().podium() - 1);
      new OddsChart(pen, scene.match(), chart).paint();
    } else {
      trackImage.paint(pen, trackPainter);
      paintSides(pen);
      Chances chances = scene.chances();
      LanePainter lanes = new LanePainter(pen, scene, trackPainter);
      for (Suit horse : Suit.ALL) {
        paintOddsBox(pen, horse, chances);
        lanes.paintMarks(horse);
      }
      for (Suit horse : Suit.ALL) {
        lanes.paintHorse(horse);
      }
      if (scene.hasSetback() && scene.progress().stumble() > 0.6) {
        lanes.paintSetbackArrow(race.lastRound().setBackHorse());
      }
      if (chart.getHeight() > 40) {
        new OddsChart(pen, scene.match(), chart).paint();
      }
    }
    if (!scene.large()) {
      DiscardPainter.strip(pen, scene, discards);
    }
    pen.g().dispose();
  }

  /**
   * Returns the place of the draw pile, at 0, or of the drawn card, at 1. They change sides for a
   * left-handed player, as a patience's stock does.
   */
  private Rectangle card(int place) {
    int height = (int) header.getHeight();
    int width = (int) Math.round(height * Look.CARD_ASPECT);
    double inset = place * (width + gap);
    double x = look.isLeftHanded() ? header.getMaxX() - width - inset : header.getX() + inset;
    return new Rectangle((int) x, (int) gap, width, height);
  }

  private void paintHeader(ShapePainter pen) {
    if (race.cardsLeft() > 0) {
      look.paintCard(pen.g(), Cards.HIDDEN, card(0));
    } else {
      look.paintPlace(pen.g(), "", card(0));
    }
    double turn = scene.progress().card();
    if (race.round() > 1 && turn < 1) {
      look.paintCard(pen.g(), race.rounds().get(race.round() - 2).card(), card(1));
    } else if (!scene.hasBegun() || turn < 1) {
      look.paintPlace(pen.g(), "", card(1));
    }
    if (scene.hasBegun()) {
      Rectangle flying = card(0);
      flying.x += (int) Math.round((card(1).x - flying.x) * turn);
      paintTurning(pen, race.lastRound().card(), flying, turn);
    }
    double cards = 2 * (card(0).width + gap);
    double left = header.getX() + (look.isLeftHanded() ? 0 : cards);
    Rectangle2D board = ShapePainter.box(left, gap, header.getWidth() - cards, header.getHeight());
    double counters = scene.large() ? header.getHeight() * 0.6 : header.getHeight() * 1.05;
    double right = board.getMaxX() - counters;
    pen.board(board);
    Rectangle2D words =
        ShapePainter.box(left + gap, gap + 4, right - left - 2.5 * gap, board.getHeight() - 8);
    pen.paragraph(scene.line(), words, board.getHeight() * (scene.large() ? 0.4 : 0.27), "accent");
    Rectangle2D both = ShapePainter.box(right, gap, counters - gap, header.getHeight());
    paintCounter(pen, "round", race.round(), ShapePainter.part(both, 0, 0.08, 1, 0.39));
    paintCounter(pen, "left", race.cardsLeft(), ShapePainter.part(both, 0, 0.53, 1, 0.39));
  }

  private void paintCounter(ShapePainter pen, String name, int value, Rectangle2D box) {
    boolean stacked = scene.large();
    Rectangle2D label =
        stacked
            ? ShapePainter.part(box, 0, 0, 1, 0.28)
            : ShapePainter.part(box, -0.05, 0.3, 0.5, 0.4);
    Rectangle2D digits =
        stacked
            ? ShapePainter.part(box, 0.1, 0.32, 0.8, 0.72)
            : ShapePainter.part(box, 0.5, 0, 0.5, 1);
    pen.text(
        TEXTS.get("counter." + name),
        label,
        stacked ? ShapePainter.CENTRE : ShapePainter.RIGHT,
        "text");
    look.paintCounter(pen.g(), String.format(Locale.ROOT, "%02d", value), digits.getBounds());
  }

  /** Paints a card part of the way from face down, at 0, to face up. */
  private void paintTurning(ShapePainter pen, int card, Rectangle bounds, double turn) {
    Graphics2D g = (Graphics2D) pen.g().create();
    g.translate(bounds.getCenterX(), 0);
    g.scale(Math.max(0.05, Math.abs(2 * turn - 1)), 1);
    g.translate(-bounds.getCenterX(), 0);
    look.paintCard(g, turn < 0.5 ? Cards.HIDDEN : card, bounds);
    g.dispose();
  }

  private void paintSides(ShapePainter pen) {
    int height =
        (int) Math.min(sides.getHeight(), trackPainter.rowWidth() * 0.92 / Look.CARD_ASPECT);
    int width = (int) Math.round(height * Look.CARD_ASPECT);
    for (int row = 1; row <= race.variant().sideCards(); row++) {
      Rectangle place =
          new Rectangle(
              (int) (trackPainter.x(row) - width / 2.0), (int) sides.getY(), width, height);
      boolean latest = scene.hasSetback() && race.lastRound().sideRow() == row;
      boolean turning = latest && !race.variant().sidesShown();
      double turn = turning ? Math.min(1, 2 * scene.progress().side()) : 1;
      paintTurning(pen, race.sideCard(row), place, turn);
      if (latest && scene.progress().side() > 0) {
        pen.stroke(ShapePainter.rounded(place, width * 0.16), "warning", Math.max(3, width / 16.0));
      } else if (!latest && row <= race.turned()) {
        pen.fill(ShapePainter.rounded(place, width * 0.16), "spent");
        if (race.variant().sidesShown()) {
          // Every card is face up, so those that have had their turn are struck out.
          pen.stroke(
              new Line2D.Double(place.x, place.getMaxY(), place.getMaxX(), place.y), "warning", 3);
        }
      }
    }
    double size =
        Math.min(Math.max(11, sides.getHeight() * 0.22), trackPainter.horseLength() * 0.25);
    for (int row : new int[] {0, trackPainter.finishRow()}) {
      double wide = trackPainter.horseLength();
      Rectangle2D box =
          ShapePainter.box(trackPainter.x(row) - wide / 2, sides.getY() + 2, wide, size);
      pen.text(TEXTS.get(row == 0 ? "start" : "finish"), box, ShapePainter.CENTRE, "text");
    }
  }

  private Rectangle2D oddsBox(Suit horse) {
    double left = trackPainter.area().getMaxX() + gap;
    Rectangle2D lane = trackPainter.lane(horse);
    return ShapePainter.box(left, lane.getY() + 1, course.getMaxX() - left, lane.getHeight() - 2);
  }

  private void paintOddsBox(ShapePainter pen, Suit horse, Chances chances) {
    Rectangle2D oddsBox = oddsBox(horse);
    if (horse == Suit.CLUBS) {
      double size = Math.min(oddsBox.getWidth() * 0.11, oddsBox.getHeight() * 0.45);
      Rectangle2D title =
          ShapePainter.box(oddsBox.getX(), oddsBox.getY() - 1.5 * size, oddsBox.getWidth(), size);
      pen.text(TEXTS.get("tote"), title, ShapePainter.CENTRE, "text");
    }
    pen.board(oddsBox);
    boolean priced = scene.known().takesBets() && !scene.known().race().isOver();
    double size = Math.min(oddsBox.getHeight() * 0.52, oddsBox.getWidth() * 0.28);
    Rectangle2D figures = ShapePainter.part(oddsBox, 0.06, 0.08, 0.88, priced ? 0.44 : 0.62);
    double y = figures.getCenterY();
    size = Math.min(size, figures.getHeight() * 1.05);
    pen.pip(
        horse,
        figures.getX() + size / 2,
        y,
        size * 0.9,
        pen.color(ShapePainter.key("silks", horse)));
    Rectangle2D percent =
        ShapePainter.box(figures.getX() + size, y - size / 2, figures.getWidth() - size, size);
    pen.text(chances.percent(horse), percent, ShapePainter.RIGHT, "text");
    if (priced) {
      String price = RaceText.price(scene.known().chances().of(horse));
      pen.text(
          price, ShapePainter.part(oddsBox, 0.06, 0.51, 0.88, 0.22), ShapePainter.RIGHT, "accent");
    }
    Rectangle2D bar =
        ShapePainter.part(oddsBox, 0.06, priced ? 0.76 : 0.7, 0.88, priced ? 0.13 : 0.18);
    pen.block(bar, "board.line");
    pen.block(ShapePainter.part(bar, 0, 0, chances.of(horse), 1), ShapePainter.key("silks", horse));
    if (horse == scene.cursor()) {
      pen.selector(oddsBox);
    }
  }
}
