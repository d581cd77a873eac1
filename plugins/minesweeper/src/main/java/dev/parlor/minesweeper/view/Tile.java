package dev.parlor.minesweeper.view;

import dev.parlor.minesweeper.rules.CellLook;
import dev.parlor.minesweeper.rules.Field;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;

/**
 * The drawing of one cell.
 *
 * @param number the mines around it, or 0 where the player is shown no number
 * @param pushed whether a mouse button holds it down
 * @param lit whether it is a hidden cell under the pointer, or a number with too many flags
 */
record Tile(CellLook appearance, int number, boolean pushed, boolean lit) {
  static Tile of(Field field, int cell, boolean pushed, boolean hovered) {
    CellLook appearance = CellLook.of(field, cell);
    boolean numbered = appearance == CellLook.NUMBER || appearance == CellLook.MISSED_NUMBER;
    boolean lit = appearance == CellLook.NUMBER ? field.hasTooManyFlags(cell) : hovered && !pushed;
    return new Tile(appearance, numbered ? field.number(cell) : 0, pushed, lit);
  }

  /** Fills a square from the origin. Its edges are whole pixels, so that they stay crisp. */
  void paint(ShapePainter pen, int side) {
    Rectangle square = new Rectangle(side, side);
    boolean raised =
        switch (appearance) {
          case HIDDEN, START, FLAG, QUESTION, FOUND_MINE, WRONG_FLAG -> !pushed;
          case NUMBER, MISSED_NUMBER, MINE, EXPLOSION -> false;
        };
    if (raised) {
      pen.fill(lit ? "tile.hover" : "tile", square);
      pen.bevel(square, Math.max(1, Math.round(side / 11f)), true);
    } else {
      boolean missed = appearance == CellLook.MISSED_NUMBER || appearance == CellLook.MINE;
      String floor = missed ? "missed" : lit ? "too-many-flags" : "floor";
      pen.fill(appearance == CellLook.EXPLOSION ? "blast" : floor, square);
      int line = Math.max(1, side / 40);
      pen.fill("grid", new Rectangle(side, line));
      pen.fill("grid", new Rectangle(line, side));
      pen.g().translate(line / 2.0, line / 2.0);
    }
    pen.g().scale(side, side);
    paintSign(pen);
  }

  /** Draws within the unit square. */
  private void paintSign(ShapePainter pen) {
    switch (appearance) {
      case HIDDEN -> {}
      case START -> {
        pen.stroke("start", 0.09, ShapePainter.circle(0.5, 0.5, 0.25));
        pen.fill("start", ShapePainter.circle(0.5, 0.5, 0.1));
      }
      case QUESTION -> pen.fill("ink", pen.letters("?", 0.5, 0.5, 0.54));
      case NUMBER -> digit(pen, "number." + number, 0.035);
      case MISSED_NUMBER -> digit(pen, "number.missed", 0);
      case FLAG -> flag(pen);
      case WRONG_FLAG -> {
        flag(pen);
        pen.stroke("tile", 0.17, ShapePainter.cross(0.5, 0.5, 0.28));
        pen.stroke("ink", 0.085, ShapePainter.cross(0.5, 0.5, 0.28));
      }
      case FOUND_MINE -> {
        pennant(pen, 0.13, 0.3);
        mine(pen, "ink", 0.54, 0.65, 0.16);
      }
      case MINE -> mine(pen, "mine", 0.5, 0.5, 0.25);
      case EXPLOSION -> {
        pen.fill("blast.star", star());
        mine(pen, "blast.mine", 0.5, 0.5, 0.21);
      }
    }
  }

  private void digit(ShapePainter pen, String color, double weight) {
    if (number > 0) {
      Shape digit = pen.letters(String.valueOf(number), 0.5, 0.5, weight > 0 ? 0.56 : 0.46);
      pen.fill(color, digit);
      if (weight > 0) {
        pen.stroke(color, weight, digit);
      }
    }
  }

  private static void flag(ShapePainter pen) {
    pennant(pen, 0.18, 0.36);
    pen.fill("ink", new Rectangle2D.Double(0.39, 0.67, 0.3, 0.08));
    pen.fill("ink", new Rectangle2D.Double(0.27, 0.74, 0.5, 0.08));
  }

  private static void pennant(ShapePainter pen, double top, double height) {
    pen.fill("ink", new Rectangle2D.Double(0.505, top, 0.07, 0.52));
    double tip = top + height / 2;
    pen.fill("flag", ShapePainter.polygon(0.575, top - 0.02, 0.575, top + height, 0.19, tip));
    pen.fill("flag.fold", ShapePainter.polygon(0.575, tip + 0.04, 0.575, top + height, 0.19, tip));
  }

  private static void mine(ShapePainter pen, String color, double x, double y, double radius) {
    for (int spike = 0; spike < 4; spike++) {
      double reach = radius * (spike % 2 == 0 ? 1.42 : 1.28);
      double dx = reach * Math.cos(spike * Math.PI / 4);
      double dy = reach * Math.sin(spike * Math.PI / 4);
      pen.stroke(color, 0.28 * radius, ShapePainter.line(x - dx, y - dy, x + dx, y + dy));
    }
    pen.fill(color, ShapePainter.circle(x, y, radius));
    pen.fill("glint", ShapePainter.circle(x - 0.34 * radius, y - 0.34 * radius, 0.25 * radius));
  }

  private static Shape star() {
    double[] points = new double[48];
    for (int i = 0; i < points.length / 2; i++) {
      double reach = i % 2 == 0 ? 0.48 : 0.32;
      points[2 * i] = 0.5 + reach * Math.cos((i + 1) * Math.PI / 12);
      points[2 * i + 1] = 0.5 + reach * Math.sin((i + 1) * Math.PI / 12);
    }
    return ShapePainter.polygon(points);
  }
}
