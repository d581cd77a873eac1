package dev.parlor.racing.view;

import static dev.parlor.racing.view.Pen.TEXTS;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.Look;
import dev.parlor.racing.meeting.Words;
import dev.parlor.racing.odds.Chances;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.Round;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Locale;

/**
 * The drawn scenery. From the top: the cards, commentary and counters; the track, with each horse's
 * odds at the end of its lane; the side cards; the chart once the race is over; and the discards.
 */
final class Racecourse implements Scenery {
  private final Scene scene;
  private final Race race;
  private final Look look;
  private final double gap;
  private final Rectangle2D header;
  private final Rectangle2D course;
  private final Turf turf;
  private final TurfSprite sprite;
  private final Rectangle2D sides;
  private final Rectangle2D chart;
  private final Rectangle2D discards;

  Racecourse(Scene scene, Look look, Dimension size, TurfSprite sprite) {
    this.sprite = sprite;
    this.scene = scene;
    this.look = look;
    race = scene.race();
    gap = Math.max(6, Math.min(size.width, size.height) * 0.016);
    double width = size.width - 2 * gap;
    double height = size.height - 2 * gap;
    double top = Math.min(height * (scene.large() ? 0.24 : 0.17), width * 0.17);
    header = Pen.box(gap, gap, width, top);
    double strip = scene.large() ? 0 : Math.max(30, height * 0.062);
    discards = Pen.box(gap, gap + height - strip, width, strip);
    double room = height - top - gap - (scene.large() ? 0 : strip + gap);
    course = Pen.box(gap, header.getMaxY() + gap, width, room);
    // The winner has the first half of the chart's time to itself.
    double slid = race.isOver() ? Moment.eased(Math.max(0, 2 * scene.moment().chart() - 1)) : 0;
    double kept = room * (1 - 0.44 * slid);
    double tote = Math.min(width * (scene.large() ? 0.27 : 0.2), room * 0.62);
    double trackHeight = kept * (scene.large() ? 0.84 : 0.8);
    Rectangle2D track = Pen.box(gap, course.getY(), width - tote - gap, trackHeight).getBounds();
    turf = new Turf(track, race.variant().finishRow());
    sides = Pen.box(gap, track.getMaxY() + gap / 2, track.getWidth(), kept - trackHeight - gap / 2);
    chart = Pen.box(gap, course.getY() + kept + gap, width, room - kept - gap);
  }

  @Override
  public Suit horseAt(Point point) {
    for (Suit horse : Suit.ALL) {
      // A stray click on the track must not cost chips, so a bet takes a click on the price.
      boolean onLane = turf.lane(horse).contains(point) && scene.meeting().night().isEmpty();
      if (!scene.reviewing() && (onLane || tote(horse).contains(point))) {
        return horse;
      }
    }
    return Suit.NONE;
  }

  @Override
  public boolean isPile(Point point) {
    return card(0).union(card(1)).contains(point);
  }

  @Override
  public boolean isDiscards(Point point) {
    return discards.contains(point) || (scene.reviewing() && course.contains(point));
  }

  @Override
  public void paint(Graphics2D g) {
    Pen pen = Pen.on(g, look);
    paintHeader(pen);
    if (scene.reviewing()) {
      Discards.spread(pen, race, course);
    } else {
      sprite.paint(pen, turf);
      paintSides(pen);
      Chances chances = scene.chances();
      for (Suit horse : Suit.ALL) {
        paintTote(pen, horse, chances);
        paintLane(pen, horse);
      }
      if (scene.hasSetback() && scene.moment().stumble() > 0.6) {
        paintSetbackArrow(pen, race.lastRound().stumbler());
      }
      if (chart.getHeight() > 40) {
        new SwingChart(pen, scene.meeting(), chart).paint();
      }
    }
    if (!scene.large()) {
      Discards.strip(pen, scene, discards);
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

  private void paintHeader(Pen pen) {
    if (race.cardsLeft() > 0) {
      look.paintCard(pen.g(), Cards.HIDDEN, card(0));
    } else {
      look.paintPlace(pen.g(), "", card(0));
    }
    double turn = scene.moment().card();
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
    Rectangle2D board = Pen.box(left, gap, header.getWidth() - cards, header.getHeight());
    double counters = scene.large() ? header.getHeight() * 0.6 : header.getHeight() * 1.05;
    double right = board.getMaxX() - counters;
    pen.board(board);
    Rectangle2D words =
        Pen.box(left + gap, gap + 4, right - left - 2.5 * gap, board.getHeight() - 8);
    pen.paragraph(scene.line(), words, board.getHeight() * (scene.large() ? 0.4 : 0.27), "accent");
    Rectangle2D both = Pen.box(right, gap, counters - gap, header.getHeight());
    paintCounter(pen, "round", race.round(), Pen.part(both, 0, 0.08, 1, 0.39));
    paintCounter(pen, "left", race.cardsLeft(), Pen.part(both, 0, 0.53, 1, 0.39));
  }

  private void paintCounter(Pen pen, String name, int value, Rectangle2D box) {
    boolean stacked = scene.large();
    Rectangle2D label =
        stacked ? Pen.part(box, 0, 0, 1, 0.28) : Pen.part(box, -0.05, 0.3, 0.5, 0.4);
    Rectangle2D digits =
        stacked ? Pen.part(box, 0.1, 0.32, 0.8, 0.72) : Pen.part(box, 0.5, 0, 0.5, 1);
    pen.text(TEXTS.get("counter." + name), label, stacked ? Pen.CENTRE : Pen.RIGHT, "text");
    look.paintCounter(pen.g(), String.format(Locale.ROOT, "%02d", value), digits.getBounds());
  }

  /** Paints a card part of the way from face down, at 0, to face up. */
  private void paintTurning(Pen pen, int card, Rectangle bounds, double turn) {
    Graphics2D g = (Graphics2D) pen.g().create();
    g.translate(bounds.getCenterX(), 0);
    g.scale(Math.max(0.05, Math.abs(2 * turn - 1)), 1);
    g.translate(-bounds.getCenterX(), 0);
    look.paintCard(g, turn < 0.5 ? Cards.HIDDEN : card, bounds);
    g.dispose();
  }

  private void paintSides(Pen pen) {
    int height = (int) Math.min(sides.getHeight(), turf.rowWidth() * 0.92 / Look.CARD_ASPECT);
    int width = (int) Math.round(height * Look.CARD_ASPECT);
    for (int row = 1; row <= race.variant().sideCards(); row++) {
      Rectangle place =
          new Rectangle((int) (turf.x(row) - width / 2.0), (int) sides.getY(), width, height);
      boolean latest = scene.hasSetback() && race.lastRound().sideRow() == row;
      boolean turning = latest && !race.variant().sidesShown();
      double turn = turning ? Math.min(1, 2 * scene.moment().side()) : 1;
      paintTurning(pen, race.sideCard(row), place, turn);
      if (latest && scene.moment().side() > 0) {
        pen.stroke(Pen.rounded(place, width * 0.16), "warning", Math.max(3, width / 16.0));
      } else if (!latest && row <= race.turned()) {
        pen.fill(Pen.rounded(place, width * 0.16), "spent");
        if (race.variant().sidesShown()) {
          // Every card is face up, so those that have had their turn are struck out.
          pen.stroke(
              new Line2D.Double(place.x, place.getMaxY(), place.getMaxX(), place.y), "warning", 3);
        }
      }
    }
    double size = Math.min(Math.max(11, sides.getHeight() * 0.22), turf.horseLength() * 0.25);
    for (int row : new int[] {0, turf.finishRow()}) {
      double wide = turf.horseLength();
      Rectangle2D box = Pen.box(turf.x(row) - wide / 2, sides.getY() + 2, wide, size);
      pen.text(TEXTS.get(row == 0 ? "start" : "finish"), box, Pen.CENTRE, "text");
    }
  }

  private Rectangle2D tote(Suit horse) {
    double left = turf.area().getMaxX() + gap;
    Rectangle2D lane = turf.lane(horse);
    return Pen.box(left, lane.getY() + 1, course.getMaxX() - left, lane.getHeight() - 2);
  }

  private void paintTote(Pen pen, Suit horse, Chances chances) {
    Rectangle2D tote = tote(horse);
    if (horse == Suit.CLUBS) {
      double size = Math.min(tote.getWidth() * 0.11, tote.getHeight() * 0.45);
      Rectangle2D title = Pen.box(tote.getX(), tote.getY() - 1.5 * size, tote.getWidth(), size);
      pen.text(TEXTS.get("tote"), title, Pen.CENTRE, "text");
    }
    pen.board(tote);
    boolean priced = scene.meeting().takesBets() && !race.isOver();
    double size = Math.min(tote.getHeight() * 0.52, tote.getWidth() * 0.28);
    Rectangle2D figures = Pen.part(tote, 0.06, 0.08, 0.88, priced ? 0.44 : 0.62);
    double y = figures.getCenterY();
    size = Math.min(size, figures.getHeight() * 1.05);
    pen.pip(horse, figures.getX() + size / 2, y, size * 0.9, pen.color(Pen.key("silks", horse)));
    Rectangle2D percent =
        Pen.box(figures.getX() + size, y - size / 2, figures.getWidth() - size, size);
    pen.text(chances.percent(horse), percent, Pen.RIGHT, "text");
    if (priced) {
      String price = Words.price(scene.meeting().chances().of(horse));
      pen.text(price, Pen.part(tote, 0.06, 0.51, 0.88, 0.22), Pen.RIGHT, "accent");
    }
    Rectangle2D bar = Pen.part(tote, 0.06, priced ? 0.76 : 0.7, 0.88, priced ? 0.13 : 0.18);
    pen.block(bar, "board.line");
    pen.block(Pen.part(bar, 0, 0, chances.of(horse), 1), Pen.key("silks", horse));
    if (horse == scene.cursor()) {
      pen.selector(tote);
    }
  }

  private void paintLane(Pen pen, Suit horse) {
    Rectangle2D lane = turf.lane(horse);
    double x = turf.x(scene.row(horse));
    double length = turf.horseLength();
    if (horse == scene.meeting().backed()) {
      pen.block(lane, "backed");
      double size = Math.min(lane.getHeight() * 0.28, lane.getWidth() * 0.035);
      boolean early = scene.row(horse) < turf.finishRow() / 2.0;
      double left = early ? turf.x(turf.finishRow() - 0.5) - 9 * size : lane.getX() + size;
      Rectangle2D words = Pen.box(left, lane.getCenterY() - size / 2, 7 * size, size);
      pen.text(TEXTS.get("backed"), words, early ? Pen.RIGHT : Pen.LEFT, "track.text");
    }
    HorsePainter.paint(pen, horse, pose(horse), x - 0.03 * length, turf.ground(horse), length);
  }

  /** The arrow stays until the next card, so that a setback can be seen after it has happened. */
  private void paintSetbackArrow(Pen pen, Suit horse) {
    int from = Math.max(1, race.lastRound().advanced().row(horse));
    double size = turf.horseLength() * 0.14;
    double tip = Math.max(turf.x(from) - 1.5 * size, turf.x(from - 1) + turf.horseLength() * 0.56);
    double y = turf.lane(horse).getCenterY() - size / 2;
    Path2D arrow = new Path2D.Double();
    arrow.moveTo(tip, y);
    double[] corners = {1.3, -1.1, 1.3, -0.45, 3, -0.45, 3, 0.45, 1.3, 0.45, 1.3, 1.1};
    for (int i = 0; i < corners.length; i += 2) {
      arrow.lineTo(tip + size * corners[i], y + size * corners[i + 1]);
    }
    arrow.closePath();
    pen.fill(arrow, "warning");
    pen.stroke(arrow, "horse.outline", 1.5);
  }

  private Pose pose(Suit horse) {
    if (!scene.hasBegun()) {
      return Pose.STANDING;
    }
    Round round = race.lastRound();
    Moment moment = scene.moment();
    if (horse == round.runner() && moment.stride() < 1) {
      return Pose.galloping(moment.stride());
    }
    if (horse == round.stumbler() && moment.stumble() < 1) {
      return Pose.stumbling(moment.stumble());
    }
    boolean won = horse == race.winner();
    return won ? Pose.rearing(Moment.eased(Math.min(1, 3 * moment.chart()))) : Pose.STANDING;
  }
}
