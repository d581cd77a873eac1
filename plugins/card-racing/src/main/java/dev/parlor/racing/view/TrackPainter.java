package dev.parlor.racing.view;

import dev.parlor.api.Rng;
import dev.parlor.api.cards.Suit;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/**
 * The track itself: a stand full of people, and four lanes between white rails. The rules' rows run
 * from left to right. The start and the finish are wider than the rest, to hold a whole horse.
 */
record TrackPainter(Rectangle2D area, int finishRow) {
  private static final double STAND = 0.16;

  double laneHeight() {
    return area.getHeight() * (1 - STAND) / 4.1;
  }

  Rectangle2D lane(Suit horse) {
    double top = area.getY() + area.getHeight() * STAND + horse.ordinal() * laneHeight();
    return ShapePainter.box(area.getX(), top, area.getWidth(), laneHeight());
  }

  double horseLength() {
    return Math.min(1.42 * laneHeight(), 1.7 * area.getWidth() / (finishRow + 3.2));
  }

  private double endWidth() {
    return Math.max(1.1 * horseLength(), area.getWidth() / (finishRow + 1));
  }

  double rowWidth() {
    return (area.getWidth() - 2 * endWidth()) / (finishRow - 1);
  }

  /** Returns the x of the middle of a row, or of a place between two rows. */
  double x(double row) {
    double toFirst = (endWidth() + rowWidth()) / 2;
    return area.getX()
        + endWidth() / 2
        + toFirst * (Math.min(row, 1) + Math.max(0, row - (finishRow - 1)))
        + rowWidth() * Math.max(0, Math.min(row, finishRow - 1) - 1);
  }

  double ground(Suit horse) {
    return lane(horse).getMaxY() - 0.13 * laneHeight();
  }

  void paint(ShapePainter pen) {
    double top = lane(Suit.CLUBS).getY();
    double depth = area.getMaxY() - top;
    stand(pen, ShapePainter.box(area.getX(), area.getY(), area.getWidth(), top - area.getY()));
    pen.block(ShapePainter.box(area.getX(), top, area.getWidth(), depth), "track");
    for (int row = 1; row < finishRow; row += 2) {
      pen.block(ShapePainter.box(x(row) - rowWidth() / 2, top, rowWidth(), depth), "track.stripe");
    }
    for (Suit horse : Suit.ALL) {
      pen.block(
          ShapePainter.box(area.getX(), lane(horse).getMaxY(), area.getWidth(), 1), "track.line");
    }
    for (int row = 1; row < finishRow; row++) {
      double width = row == 1 ? Math.max(2, laneHeight() / 16) : 1;
      Rectangle2D line = ShapePainter.box(x(row) - rowWidth() / 2 - width / 2, top, width, depth);
      pen.block(line, row == 1 ? "rail" : "track.line");
    }
    finishLine(pen, top, depth);
    rail(pen, top);
  }

  private void finishLine(ShapePainter pen, double top, double depth) {
    int squares = 24;
    double side = depth / squares;
    // Where a horse is longer than a row, the line stands back so that no nose is over it early.
    double left = x(finishRow - 1) + Math.max(rowWidth() - side, horseLength()) / 2;
    for (int square = 0; square < 2 * squares; square++) {
      int down = square / 2;
      int across = square % 2;
      Rectangle2D box = ShapePainter.box(left + across * side, top + down * side, side, side);
      pen.block(box, (down + across) % 2 == 0 ? "rail" : "ink");
    }
  }

  private void rail(ShapePainter pen, double ground) {
    double height = laneHeight() * 0.2;
    double thick = Math.max(1.5, height / 4);
    pen.block(ShapePainter.box(area.getX(), ground - height, area.getWidth(), height), "hedge");
    pen.block(ShapePainter.box(area.getX(), ground - height, area.getWidth(), thick), "rail");
    for (double x = area.getX() + height; x < area.getMaxX() - thick; x += 3 * height + 1) {
      pen.block(ShapePainter.box(x, ground - height, thick, height), "rail");
    }
  }

  private void stand(ShapePainter pen, Rectangle2D stand) {
    pen.block(stand, "stand");
    double head = Math.max(3, stand.getHeight() * 0.15);
    // A fixed seed draws the same crowd every time.
    Rng crowd = Rng.of(0);
    for (int tier = 0; tier < 2 && !pen.look().isHighContrast(); tier++) {
      double y = stand.getY() + stand.getHeight() * (0.27 + 0.2 * tier);
      for (double x = stand.getX() + head * tier; x < stand.getMaxX() - 2 * head; x += 2 * head) {
        double sway = y + head * 0.4 * crowd.nextDouble();
        String coat = ShapePainter.key("silks", Suit.ALL.get(crowd.nextInt(4)));
        pen.block(ShapePainter.box(x + head * 0.25, sway + head, head * 1.5, head * 1.3), coat);
        pen.fill(new Ellipse2D.Double(x + head / 2, sway, head, head), "face." + crowd.nextInt(3));
      }
    }
    pen.block(stand, "stand.shade");
    int flags = (int) Math.max(1, stand.getWidth() / (2.6 * head));
    double wide = stand.getWidth() / flags;
    for (int flag = 0; flag < flags; flag++) {
      double x = stand.getX() + flag * wide;
      Path2D awning = new Path2D.Double();
      awning.moveTo(x, stand.getY());
      double hem = stand.getY() + stand.getHeight() * 0.32;
      awning.curveTo(x, hem, x + wide, hem, x + wide, stand.getY());
      pen.fill(awning, flag % 2 == 0 ? "awning" : "rail");
    }
  }
}
