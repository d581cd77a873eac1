package dev.parlor.racing.view;

import dev.parlor.api.view.Look;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** Keeps a picture of the track, whose crowd is too slow to paint afresh for every frame. */
final class TrackImageCache {
  private record Key(TrackPainter trackPainter, Look look, double scale) {}

  private @Nullable Key key;
  private @Nullable BufferedImage image;

  void paint(ShapePainter pen, TrackPainter trackPainter) {
    AffineTransform toScreen = pen.g().getTransform();
    Key wanted = new Key(trackPainter, pen.look(), toScreen.getScaleX());
    Rectangle2D area = trackPainter.area();
    if (!wanted.equals(key)) {
      key = wanted;
      image = render(wanted);
    }
    // Copied pixel for pixel, so that it stays sharp at any screen scale.
    Point2D corner = toScreen.transform(new Point2D.Double(area.getX(), area.getY()), null);
    Graphics2D g = (Graphics2D) pen.g().create();
    g.setTransform(new AffineTransform());
    g.drawImage(image, (int) Math.round(corner.getX()), (int) Math.round(corner.getY()), null);
    g.dispose();
    pen.stroke(area, "board.edge", 2);
  }

  private static BufferedImage render(Key key) {
    Rectangle2D area = key.trackPainter().area();
    BufferedImage image =
        new BufferedImage(
            (int) Math.max(1, area.getWidth() * key.scale()),
            (int) Math.max(1, area.getHeight() * key.scale()),
            BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.scale(key.scale(), key.scale());
    g.translate(-area.getX(), -area.getY());
    ShapePainter pen = ShapePainter.on(g, key.look());
    key.trackPainter().paint(pen);
    pen.g().dispose();
    g.dispose();
    return image;
  }
}
