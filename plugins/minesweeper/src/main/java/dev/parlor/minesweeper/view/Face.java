package dev.parlor.minesweeper.view;

import dev.parlor.api.Status;
import java.awt.Color;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;

/** The face above the field. */
enum Face {
  HAPPY,
  TENSE,
  COOL,
  DEAD;

  static Face of(Status status, boolean pushing) {
    return switch (status) {
      case WON -> COOL;
      case LOST -> DEAD;
      default -> pushing ? TENSE : HAPPY;
    };
  }

  /** Draws within the unit square. */
  void paint(ShapePainter pen) {
    Shape head = ShapePainter.circle(0.5, 0.5, 0.35);
    Color[] skin = {pen.color("face.light"), pen.color("face")};
    pen.g().setPaint(new RadialGradientPaint(0.4f, 0.36f, 0.4f, new float[] {0, 1}, skin));
    pen.g().fill(head);
    pen.stroke("face.ink", 0.035, head);
    for (double eye : new double[] {0.38, 0.62}) {
      switch (this) {
        case HAPPY -> pen.fill("face.ink", new Ellipse2D.Double(eye - 0.04, 0.35, 0.08, 0.12));
        case TENSE -> pen.fill("face.ink", ShapePainter.circle(eye, 0.4, 0.06));
        case DEAD -> pen.stroke("face.ink", 0.035, ShapePainter.cross(eye, 0.41, 0.05));
        case COOL -> pen.fill("face.ink", lens(eye < 0.5 ? 0.255 : 0.525));
      }
    }
    switch (this) {
      case HAPPY, COOL -> pen.stroke("face.ink", 0.04, arc(0.36, 0.36, 205));
      case DEAD -> pen.stroke("face.ink", 0.04, arc(0.61, 0.26, 25));
      case TENSE -> pen.stroke("face.ink", 0.04, ShapePainter.circle(0.5, 0.65, 0.075));
    }
    if (this == COOL) {
      pen.stroke(
          "face.ink", 0.04, ShapePainter.line(0.16, 0.44, 0.26, 0.385, 0.74, 0.385, 0.84, 0.44));
    }
  }

  private static Shape lens(double left) {
    return new Arc2D.Double(left, 0.23, 0.22, 0.3, 180, 180, Arc2D.CHORD);
  }

  private static Shape arc(double top, double height, int from) {
    return new Arc2D.Double(0.5 - height / 1.8, top, height / 0.9, height, from, 130, Arc2D.OPEN);
  }
}
