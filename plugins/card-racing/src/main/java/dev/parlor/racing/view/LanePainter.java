package dev.parlor.racing.view;

import static dev.parlor.racing.view.ShapePainter.TEXTS;

import dev.parlor.api.cards.Suit;
import dev.parlor.racing.control.RaceScene;
import dev.parlor.racing.control.RoundProgress;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.Round;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Collectors;

/** Paints what is on the lanes: who backed them, the horses, and the arrow of a setback. */
final class LanePainter {
  private final ShapePainter pen;
  private final RaceScene scene;
  private final Race race;
  private final TrackPainter trackPainter;

  LanePainter(ShapePainter pen, RaceScene scene, TrackPainter trackPainter) {
    this.pen = pen;
    this.scene = scene;
    this.trackPainter = trackPainter;
    race = scene.race();
  }

  /** Names the lane's backers, in the half of it that the horse is not in. */
  void paintMarks(Suit horse) {
    boolean backed = horse == scene.match().backed();
    List<String> backers = backed ? List.of(TEXTS.get("backed")) : scene.backers(horse);
    if (backers.isEmpty()) {
      return;
    }
    Rectangle2D lane = trackPainter.lane(horse);
    pen.block(lane, "backed");
    boolean early = scene.row(horse) < trackPainter.finishRow() / 2.0;
    double clear = trackPainter.horseLength() * 0.6;
    double x = trackPainter.x(early ? Math.ceil(scene.row(horse)) : Math.floor(scene.row(horse)));
    double from = early ? x + clear : lane.getX() + 4;
    double to = early ? trackPainter.x(trackPainter.finishRow() - 0.6) : x - clear;
    // No-break spaces keep each name with its stake.
    String text =
        backers.stream().map(name -> name.replace(' ', '\u00A0')).collect(Collectors.joining(", "));
    Rectangle2D room = ShapePainter.box(from, lane.getY() + 2, to - from, lane.getHeight() - 4);
    pen.paragraph(text, room, Math.max(12, lane.getHeight() * 0.28), "track.text");
  }

  void paintHorse(Suit horse) {
    double length = trackPainter.horseLength();
    double x = trackPainter.x(scene.row(horse)) - 0.03 * length;
    HorsePainter.paint(pen, horse, pose(horse), x, trackPainter.ground(horse), length);
  }

  /** The arrow stays until the next card, so that a setback can be seen after it has happened. */
  void paintSetbackArrow(Suit horse) {
    int from = Math.max(1, race.lastRound().advanced().row(horse));
    double size = trackPainter.horseLength() * 0.14;
    double tip =
        Math.max(
            trackPainter.x(from) - 1.5 * size,
            trackPainter.x(from - 1) + trackPainter.horseLength() * 0.56);
    double y = trackPainter.lane(horse).getCenterY() - size / 2;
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

  private HorsePose pose(Suit horse) {
    if (!scene.hasBegun()) {
      return HorsePose.STANDING;
    }
    Round round = race.lastRound();
    RoundProgress progress = scene.progress();
    if (horse == round.runner() && progress.stride() < 1) {
      return HorsePose.galloping(progress.stride());
    }
    if (horse == round.setBackHorse() && progress.stumble() < 1) {
      return HorsePose.stumbling(progress.stumble());
    }
    boolean won = horse == race.winner();
    return won
        ? HorsePose.rearing(RoundProgress.eased(Math.min(1, 3 * progress.chart())))
        : HorsePose.STANDING;
  }
}
