package dev.parlor.minesweeper.view;

import dev.parlor.api.view.Look;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Drawings of one cell's size, made once and then copied pixel for pixel at any screen scale. */
final class CellImageCache<K> {
  /** Makes the drawing for a key. */
  interface CellPainter<K> {
    void paint(K key, ShapePainter pen, int width, int height);
  }

  private final Map<K, BufferedImage> images = new HashMap<>();
  private final Look look;
  private final int imageType;
  private final CellPainter<K> artist;
  private int width;
  private int height;

  CellImageCache(Look look, int imageType, CellPainter<K> artist) {
    this.look = look;
    this.imageType = imageType;
    this.artist = artist;
  }

  /** Paints each cell within the clip for which there is a key. */
  void paint(Graphics2D g, Viewport viewport, IntFunction<@Nullable K> keys) {
    Rectangle cells = viewport.cellsIn(g.getClipBounds());
    AffineTransform user = g.getTransform();
    Rectangle first = viewport.bounds(0);
    double across = first.width * user.getScaleX();
    double down = first.height * user.getScaleY();
    double left = user.getTranslateX() + first.x * user.getScaleX();
    double top = user.getTranslateY() + first.y * user.getScaleY();
    resize((int) Math.ceil(across), (int) Math.ceil(down));
    g.setTransform(new AffineTransform());
    for (int y = cells.y; y < cells.y + cells.height; y++) {
      for (int x = cells.x; x < cells.x + cells.width; x++) {
        K key = keys.apply(viewport.size().cell(x, y));
        if (key != null) {
          BufferedImage image = images.computeIfAbsent(key, this::draw);
          g.drawImage(
              image, (int) Math.floor(left + x * across), (int) Math.floor(top + y * down), null);
        }
      }
    }
    g.setTransform(user);
  }

  private void resize(int newWidth, int newHeight) {
    if (newWidth != width || newHeight != height) {
      images.clear();
      width = newWidth;
      height = newHeight;
    }
  }

  private BufferedImage draw(K key) {
    BufferedImage image = new BufferedImage(width, height, imageType);
    Graphics2D g = image.createGraphics();
    artist.paint(key, ShapePainter.smooth(g, look), width, height);
    g.dispose();
    return image;
  }
}
