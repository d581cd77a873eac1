package dev.parlor.app.window.deck;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Named vector drawings from an {@code .art} resource.
 *
 * <p>{@code [name]} starts a drawing. Each line after it is {@code use NAME}, which copies an
 * earlier drawing, or {@code [both] BRUSH COLOUR PATH}, where {@code both} adds the mirror image.
 * The brush {@code fill} fills, {@code shape} fills and outlines in ink, and the others are pens.
 * Colours are names, so one drawing serves every suit and theme.
 */
final class Artwork {
  private static final Map<String, BasicStroke> PENS =
      Map.of(
          "fine", round(0.65f),
          "line", round(1.1f),
          "band", round(2.4f),
          "sign", round(12),
          "type", new BasicStroke(4.7f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 2),
          "serif", new BasicStroke(3.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
  private static final BasicStroke OUTLINE = round(0.9f);

  /** Suits, ranks and signs. */
  static final Artwork MARKS = new Artwork("marks.art");

  private record Layer(String brush, String colour, Shape shape) {}

  private final Map<String, List<Layer>> drawings = new HashMap<>();
  private final Map<String, Shape> silhouettes = new ConcurrentHashMap<>();

  Artwork(String resource) {
    List<Layer> layers = new ArrayList<>();
    for (String line : read(resource).lines().toList()) {
      if (line.startsWith("[")) {
        layers = new ArrayList<>();
        drawings.put(line.substring(1, line.length() - 1), layers);
      } else if (line.startsWith("use ")) {
        layers.addAll(layers(line.substring("use ".length())));
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        boolean both = line.startsWith("both ");
        String[] parts = line.substring(both ? "both ".length() : 0).split(" ", 3);
        Shape shape = PathText.parse(parts[2]);
        layers.add(new Layer(parts[0], parts[1], shape));
        if (both) {
          Shape mirrored = AffineTransform.getScaleInstance(-1, 1).createTransformedShape(shape);
          layers.add(new Layer(parts[0], parts[1], mirrored));
        }
      }
    }
  }

  void draw(Graphics2D g, String name, Function<String, Color> colours) {
    for (Layer layer : layers(name)) {
      g.setColor(colours.apply(layer.colour()));
      BasicStroke pen = PENS.get(layer.brush());
      if (pen != null) {
        g.setStroke(pen);
        g.draw(layer.shape());
        continue;
      }
      g.fill(layer.shape());
      if (layer.brush().equals("shape")) {
        g.setColor(colours.apply("ink"));
        g.setStroke(OUTLINE);
        g.draw(layer.shape());
      }
    }
  }

  /** Draws in one colour with the origin at x, y. A negative scale turns the drawing over. */
  void stamp(Graphics2D g, String name, Color colour, double x, double y, double scale) {
    AffineTransform before = g.getTransform();
    g.translate(x, y);
    g.scale(scale, scale);
    draw(g, name, any -> colour);
    g.setTransform(before);
  }

  /** Everything that a drawing fills, as one outline. */
  Shape silhouette(String name) {
    return silhouettes.computeIfAbsent(name, this::unite);
  }

  private Shape unite(String name) {
    Area whole = new Area();
    layers(name).forEach(layer -> whole.add(new Area(layer.shape())));
    return new Path2D.Float(whole);
  }

  private List<Layer> layers(String name) {
    return Objects.requireNonNull(drawings.get(name), name);
  }

  private static BasicStroke round(float width) {
    return new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
  }

  private static String read(String resource) {
    try (InputStream in = Artwork.class.getResourceAsStream(resource)) {
      return new String(
          Objects.requireNonNull(in, resource).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
