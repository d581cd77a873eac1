package dev.parlor.racing.view;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;

/**
 * Paints a jointed horse, ridden by its ace. It is drawn facing right, about {@link #SIZE} units
 * long and as high, with the origin on the ground below the saddle. Angles of legs are in degrees
 * from straight down, and positive toward the head.
 */
final class HorsePainter {
  static final double SIZE = 100;

  private static final Shape BODY =
      outline(
          -33, -40, -33, -49, -22, -51, -14, -48, -6, -45, 2, -45, 10, -48, 20, -50, 28, -43, 27,
          -35, 26, -28, 20, -25, 13, -25, 4, -23, -6, -25, -14, -29, -22, -26, -33, -29, -33, -40);
  private static final Shape NECK_AND_HEAD =
      outline(
          6, -45, 14, -54, 22, -65, 32, -68, 31, -71, 32, -74, 33, -76, 35, -74, 37, -71, 37, -68,
          42, -66, 46, -59, 52, -54, 54, -50, 50, -46, 47, -47, 43, -50, 38, -49, 35, -54, 31, -49,
          30, -42, 25, -33);
  private static final Shape MANE =
      outline(
          34, -67, 28, -73, 22, -68, 18, -68, 20, -65, 15, -63, 11, -61, 14, -59, 9, -56, 5, -54, 8,
          -52, 6, -49, 5, -46, 16, -50, 22, -62, 34, -67);
  private static final Shape TAIL =
      outline(
          -31, -46, -40, -51, -45, -42, -44, -33, -44, -27, -46, -22, -44, -15, -37, -21, -37, -29,
          -37, -35, -37, -40, -35, -43, -31, -42);
  private static final Shape CAP =
      outline(-8, -38, -9, -49, 8, -49, 8, -41, 12, -41, 16, -40, 17, -38);

  private final ShapePainter pen;
  private final Graphics2D g;
  private final Suit suit;
  private final HorsePose pose;

  private HorsePainter(ShapePainter pen, Suit suit, HorsePose pose) {
    this.pen = pen;
    this.g = pen.g();
    this.suit = suit;
    this.pose = pose;
  }

  /** Paints a horse of a length in pixels, standing on a point. */
  static void paint(
      ShapePainter pen, Suit suit, HorsePose pose, double x, double ground, double length) {
    ShapePainter own = ShapePainter.on(pen.g(), pen.look());
    own.g().translate(x, ground);
    own.g().scale(length / SIZE, length / SIZE);
    new HorsePainter(own, suit, pose).paint();
    own.g().dispose();
  }

  private void paint() {
    pen.fill(new Ellipse2D.Double(-38, -4, 74, 8), "shadow");
    dust();
    double bounce = pose.effort() * (1 + Math.sin(pose.phase()));
    g.translate(0, -3 * bounce + 2 * pose.trip());
    double rocking = 4 * pose.effort() * Math.cos(pose.phase());
    g.rotate(Math.toRadians(15 * pose.trip() - 27 * pose.rear() - rocking), -24, -30);
    AffineTransform nod =
        turn(pose.effort() * (17 - 2 * bounce) + 22 * pose.trip() + 10 * pose.rear(), 16, -42);
    Shape tail = turn(58 * pose.effort() + 8 * bounce + 40 * pose.rear(), -32, -44, TAIL);
    solid(List.of(tail), ShapePainter.key("mane", suit));
    solid(List.of(foreleg(true), hindLeg(true)), ShapePainter.key("shade", suit));
    Shape head = nod.createTransformedShape(NECK_AND_HEAD);
    solid(List.of(foreleg(false), hindLeg(false), BODY, head), ShapePainter.key("coat", suit));
    face(nod);
    solid(
        List.of(ShapePainter.rounded(ShapePainter.box(-15, -48, 24, 16), 6)),
        ShapePainter.key("silks", suit));
    rider(nod.transform(new Point2D.Double(47, -50), null));
    stars();
  }

  private void face(AffineTransform nod) {
    AffineTransform body = g.getTransform();
    g.transform(nod);
    pen.fill(MANE, ShapePainter.key("mane", suit));
    pen.stroke(new Line2D.Double(41, -64, 49, -55), "rail", 1.6);
    pen.stroke(new Line2D.Double(48, -57, 44, -49), ShapePainter.key("silks", suit), 2);
    pen.fill(dot(39, -61, 1.9), "rail");
    pen.fill(dot(39.4, -61, 1.3), "ink");
    g.setTransform(body);
  }

  private Shape foreleg(boolean far) {
    double phase = pose.phase() + (far ? 0.8 : 0);
    double upper = (far ? -7 : 3) + pose.effort() * (20 + 48 * Math.sin(phase));
    double fold = pose.effort() * 48 * (1 + Math.cos(phase));
    upper += 35 * pose.trip() + (far ? 45 : 70) * pose.rear();
    fold += 115 * pose.trip() + 85 * pose.rear();
    return leg(19, -33, 6, 17, upper, upper - fold);
  }

  private Shape hindLeg(boolean far) {
    double phase = pose.phase() + Math.PI + (far ? 0.8 : 0);
    double upper = (far ? -8 : -22) + pose.effort() * (42 * Math.sin(phase) - 4);
    double fold = (far ? 12 : 20) + pose.effort() * 26 * (0.6 + Math.cos(phase));
    return leg(-23, -36, 9, 21, upper - 14 * pose.rear(), upper + fold - 14 * pose.rear());
  }

  /** Returns a leg that tapers from a hip of some radius to a hoof, which it paints. */
  private Shape leg(double x, double y, double hip, double thigh, double upper, double lower) {
    Point2D top = new Point2D.Double(x, y);
    Point2D knee = step(top, upper, thigh);
    Point2D foot = step(knee, lower, 13);
    Path2D leg = new Path2D.Double();
    leg.append(taper(top, upper, hip, knee, 2.6), false);
    leg.append(dot(knee.getX(), knee.getY(), 2.7), false);
    leg.append(taper(knee, lower, 2.1, foot, 2), false);
    solid(List.of(taper(foot, lower, 2.2, step(foot, lower + 12, 3.4), 3)), "hoof");
    return leg;
  }

  /** Runs clockwise like an ellipse, so that the two add up in one path. */
  private static Shape taper(Point2D from, double angle, double wide, Point2D to, double narrow) {
    Path2D path = new Path2D.Double();
    Point2D first = step(from, angle - 90, wide);
    path.moveTo(first.getX(), first.getY());
    for (Point2D corner :
        List.of(
            step(from, angle + 90, wide),
            step(to, angle + 90, narrow),
            step(to, angle - 90, narrow))) {
      path.lineTo(corner.getX(), corner.getY());
    }
    path.closePath();
    return path;
  }

  private static Point2D step(Point2D from, double degrees, double length) {
    double angle = Math.toRadians(degrees);
    return new Point2D.Double(
        from.getX() + length * Math.sin(angle), from.getY() + length * Math.cos(angle));
  }

  /** The ace is the jockey: it crouches in a gallop, and is thrown about in a stumble. */
  private void rider(Point2D bit) {
    AffineTransform body = g.getTransform();
    AffineTransform seat = AffineTransform.getTranslateInstance(-4, -45 - 7 * pose.trip());
    double lean = 13 * pose.effort() - 38 * pose.trip() + 24 * pose.rear();
    seat.rotate(Math.toRadians(lean));
    Point2D hand = seat.transform(new Point2D.Double(21, -12), null);
    pen.stroke(new Line2D.Double(hand, bit), "ink", 0.9);
    Path2D boot = new Path2D.Double();
    boot.moveTo(-3, -47);
    boot.lineTo(3, -39);
    boot.lineTo(-2, -31);
    boot.lineTo(3, -30);
    pen.stroke(boot, "ink", 3);
    g.transform(seat);
    pen.stroke(new Line2D.Double(12, -18, 21, -12), "ink", 2.4);
    solid(List.of(ShapePainter.rounded(ShapePainter.box(-14, -39, 28, 39), 6)), "paper");
    String rank = Cards.rankIndex(Cards.of(Cards.ACE, suit));
    pen.text(rank, ShapePainter.box(-12, -37, 14, 13), ShapePainter.LEFT, pen.look().color(suit));
    pen.pip(suit, 0.5, -14, 21, pen.look().color(suit));
    g.translate(0, -9 * pose.trip());
    solid(List.of(CAP), ShapePainter.key("silks", suit));
    g.setTransform(body);
  }

  private void dust() {
    for (int puff = 0; puff < 4 && pose.effort() > 0; puff++) {
      double age = (Math.abs(pose.phase()) / (2 * Math.PI) + puff / 4.0) % 1;
      double radius = pose.effort() * 7 * Math.sin(Math.PI * age);
      pen.fill(dot(-32 - 34 * age, -3 - 9 * age, radius), "dust");
    }
  }

  private void stars() {
    for (int star = 0; star < 3 && pose.trip() > 0; star++) {
      double angle = pose.phase() / 2 + star * 2 * Math.PI / 3;
      Point2D centre = new Point2D.Double(50 + 12 * Math.cos(angle), -68 + 5 * Math.sin(angle));
      Path2D shape = new Path2D.Double();
      shape.moveTo(centre.getX(), centre.getY() + 5 * pose.trip());
      for (int corner = 1; corner < 10; corner++) {
        Point2D at = step(centre, 36.0 * corner, (corner % 2 == 0 ? 5 : 2.2) * pose.trip());
        shape.lineTo(at.getX(), at.getY());
      }
      shape.closePath();
      solid(List.of(shape), "accent");
    }
  }

  /** Paints overlapping shapes as one, with a line around the whole. */
  private void solid(List<Shape> shapes, String color) {
    shapes.forEach(shape -> pen.stroke(shape, "horse.outline", 2));
    shapes.forEach(shape -> pen.fill(shape, color));
  }

  private static Shape dot(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  private static AffineTransform turn(double degrees, double x, double y) {
    return AffineTransform.getRotateInstance(Math.toRadians(degrees), x, y);
  }

  private static Shape turn(double degrees, double x, double y, Shape shape) {
    return turn(degrees, x, y).createTransformedShape(shape);
  }

  /** Returns the closed shape of a starting point and cubic curves, six numbers to each. */
  private static Shape outline(double... at) {
    Path2D path = new Path2D.Double();
    path.moveTo(at[0], at[1]);
    for (int i = 2; i < at.length; i += 6) {
      path.curveTo(at[i], at[i + 1], at[i + 2], at[i + 3], at[i + 4], at[i + 5]);
    }
    path.closePath();
    return path;
  }
}
