package dev.parlor.app.window.theme;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.view.Look;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;

/**
 * Paints a character grid cell by cell in device pixels, so that neighbours meet exactly at any
 * screen scale.
 */
final class GridPainter {
  private static final double NARROWEST = 0.46;
  private static final double WIDEST = 0.62;
  private static final int MOST_GLYPHS = 2000;

  private record GlyphKey(char character, Ink ink, int width, int height) {}

  private final Map<GlyphKey, BufferedImage> glyphs = new HashMap<>();

  static Dimension largestCell(int columns, int rows, Dimension area) {
    int width = area.width / Math.max(1, columns);
    int height = area.height / Math.max(1, rows);
    return new Dimension(
        Math.max(1, Math.min(width, (int) (height * WIDEST))),
        Math.max(1, Math.min(height, (int) (width / NARROWEST))));
  }

  void paint(Graphics2D g, CharGrid grid, Rectangle firstCell, Look look) {
    AffineTransform user = g.getTransform();
    double left = user.getTranslateX() + firstCell.x * user.getScaleX();
    double top = user.getTranslateY() + firstCell.y * user.getScaleY();
    double width = firstCell.width * user.getScaleX();
    double height = firstCell.height * user.getScaleY();
    g.setTransform(new AffineTransform());
    Rectangle clip = g.getClipBounds();
    Rectangle cells = new Rectangle(grid.width(), grid.height());
    if (clip != null) {
      cells =
          cells.intersection(
              new Rectangle(
                  (int) Math.floor((clip.x - left) / width),
                  (int) Math.floor((clip.y - top) / height),
                  (int) (clip.width / width) + 3,
                  (int) (clip.height / height) + 3));
    }
    for (int row = cells.y; row < cells.y + cells.height; row++) {
      int y = (int) Math.floor(top + row * height);
      int tall = (int) Math.floor(top + (row + 1) * height) - y;
      for (int column = cells.x; column < cells.x + cells.width; column++) {
        char character = grid.charAt(column, row);
        Ink ink = grid.inkAt(column, row);
        int x = (int) Math.floor(left + column * width);
        int wide = (int) Math.floor(left + (column + 1) * width) - x;
        if ((character != ' ' || ink.isReversed()) && wide > 0 && tall > 0) {
          g.drawImage(glyph(new GlyphKey(character, ink, wide, tall), look), x, y, null);
        }
      }
    }
    g.setTransform(user);
  }

  private synchronized BufferedImage glyph(GlyphKey key, Look look) {
    BufferedImage image = glyphs.get(key);
    if (image == null) {
      if (glyphs.size() >= MOST_GLYPHS) {
        glyphs.clear();
      }
      image = new BufferedImage(key.width(), key.height(), BufferedImage.TYPE_INT_ARGB_PRE);
      Graphics2D g = image.createGraphics();
      Color colour = look.color(key.ink());
      g.setColor(colour);
      if (key.ink().isReversed()) {
        g.fillRect(0, 0, key.width(), key.height());
        g.setColor(look.background());
      }
      new Glyph(g, key.width(), key.height()).draw(key.character());
      g.dispose();
      glyphs.put(key, image);
    }
    return image;
  }
}
