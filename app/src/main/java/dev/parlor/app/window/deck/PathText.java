package dev.parlor.app.window.deck;

import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/**
 * Reads an outline written as in SVG, with the absolute commands M, L, Q, C and Z, and one more:
 * {@code Ox y rx ry} is an ellipse. A command letter is joined to its first number.
 */
final class PathText {
  private final String[] words;
  private int next;

  private PathText(String text) {
    words = text.split(" ", -1);
  }

  static Path2D parse(String text) {
    return new PathText(text).read();
  }

  private Path2D read() {
    Path2D path = new Path2D.Float();
    while (next < words.length) {
      char command = words[next].charAt(0);
      words[next] = words[next].substring(1);
      switch (command) {
        case 'M' -> path.moveTo(number(), number());
        case 'L' -> path.lineTo(number(), number());
        case 'Q' -> path.quadTo(number(), number(), number(), number());
        case 'C' -> path.curveTo(number(), number(), number(), number(), number(), number());
        case 'O' -> path.append(ellipse(number(), number(), number(), number()), false);
        case 'Z' -> {
          path.closePath();
          next++;
        }
        default -> throw new IllegalArgumentException("Unknown path command " + command);
      }
    }
    return path;
  }

  static Ellipse2D ellipse(double x, double y, double rx, double ry) {
    return new Ellipse2D.Double(x - rx, y - ry, 2 * rx, 2 * ry);
  }

  private float number() {
    return Float.parseFloat(words[next++]);
  }
}
