package dev.parlor.app.window.deck;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Pictures drawn once at the screen's own resolution, and copied from then on. The least recently
 * used go first when the cache is full.
 */
public final class SpriteCache {
  /** Three decks of the largest cards on a 4K screen. */
  private static final long MOST_PIXELS = 20_000_000;

  /** A window that is being resized goes through many sizes that will not come back. */
  private static final int MOST_SPRITES = 400;

  /** Draws a picture at a size in device pixels. */
  public interface SpriteRenderer {
    /** Returns a new image of that size. */
    BufferedImage render(int width, int height);
  }

  private record SpriteKey(Object picture, int width, int height) {}

  private final Map<SpriteKey, BufferedImage> cache = new LinkedHashMap<>(64, 0.75f, true);
  private long pixels;

  /** Paints the picture that a key stands for. It is copied without scaling. */
  public void paint(Graphics2D g, Object picture, Rectangle bounds, SpriteRenderer renderer) {
    AffineTransform user = g.getTransform();
    double across = Math.hypot(user.getScaleX(), user.getShearY());
    double down = Math.hypot(user.getScaleY(), user.getShearX());
    double scale = Math.max(across, down);
    int width = (int) Math.ceil(bounds.width * scale - 0.01);
    int height = (int) Math.ceil(bounds.height * scale - 0.01);
    if (width <= 0 || height <= 0) {
      return;
    }
    BufferedImage sprite = get(new SpriteKey(picture, width, height), renderer);
    if (user.getScaleX() == scale && user.getScaleY() == scale) {
      g.setTransform(new AffineTransform());
      int x = (int) Math.floor(user.getTranslateX() + bounds.x * scale);
      int y = (int) Math.floor(user.getTranslateY() + bounds.y * scale);
      g.drawImage(sprite, x, y, null);
      g.setTransform(user);
    } else {
      Graphics2D turned = (Graphics2D) g.create();
      turned.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
      turned.drawImage(sprite, bounds.x, bounds.y, bounds.width, bounds.height, null);
      turned.dispose();
    }
  }

  private synchronized BufferedImage get(SpriteKey key, SpriteRenderer renderer) {
    BufferedImage sprite = cache.get(key);
    if (sprite == null) {
      Iterator<SpriteKey> oldest = cache.keySet().iterator();
      while (pixels > MOST_PIXELS || cache.size() >= MOST_SPRITES) {
        SpriteKey gone = oldest.next();
        pixels -= (long) gone.width() * gone.height();
        oldest.remove();
      }
      sprite = renderer.render(key.width(), key.height());
      cache.put(key, sprite);
      pixels += (long) key.width() * key.height();
    }
    return sprite;
  }
}
