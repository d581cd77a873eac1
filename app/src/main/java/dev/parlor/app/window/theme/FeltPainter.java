package dev.parlor.app.window.theme;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Paints the table's felt: one small textured tile, repeated in device pixels. */
final class FeltPainter {
  private static final int TILE = 192;
  private static final int GRAIN = 4;

  private final boolean textured;
  private @Nullable BufferedImage tile;

  FeltPainter(boolean textured) {
    this.textured = textured;
  }

  void paint(Graphics2D g, Color colour, Rectangle board) {
    if (!textured) {
      g.setColor(colour);
      g.fill(board);
      return;
    }
    if (tile == null) {
      tile = textureTile(colour);
    }
    Graphics2D device = (Graphics2D) g.create();
    device.clip(board);
    AffineTransform user = device.getTransform();
    device.setTransform(
        AffineTransform.getTranslateInstance(
            Math.floor(user.getTranslateX()), Math.floor(user.getTranslateY())));
    Rectangle clip = device.getClipBounds();
    for (int y = Math.floorDiv(clip.y, TILE) * TILE; y < clip.y + clip.height; y += TILE) {
      for (int x = Math.floorDiv(clip.x, TILE) * TILE; x < clip.x + clip.width; x += TILE) {
        device.drawImage(tile, x, y, null);
      }
    }
    device.dispose();
  }

  private static BufferedImage textureTile(Color colour) {
    SplittableRandom fibres = new SplittableRandom(1);
    int[] pixels = new int[TILE * TILE];
    for (int i = 0; i < pixels.length; i++) {
      int shade = fibres.nextInt(-GRAIN, GRAIN + 1);
      pixels[i] = colour.getRGB() + shade * 0x100 + shade / 2;
    }
    BufferedImage image = new BufferedImage(TILE, TILE, BufferedImage.TYPE_INT_RGB);
    image.getRaster().setDataElements(0, 0, TILE, TILE, pixels);
    return image;
  }
}
