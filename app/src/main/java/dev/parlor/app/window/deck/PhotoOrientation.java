package dev.parlor.app.window.deck;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A phone stores its photos sideways and says so in an Exif tag, which ImageIO ignores. */
final class PhotoOrientation {
  private static final short JPEG_START = (short) 0xFFD8;
  private static final short APP1 = (short) 0xFFE1;
  private static final int EXIF = 0x45786966;
  private static final short ORIENTATION = 0x0112;
  private static final int ENTRY_BYTES = 12;

  /** Clockwise quarter turns for the tag's values 1 to 8. Mirroring is left as it is. */
  private static final int[] TURNS = {0, 0, 2, 2, 1, 1, 3, 3};

  private PhotoOrientation() {}

  static BufferedImage upright(BufferedImage picture, byte[] file) {
    int turns = quarterTurns(ByteBuffer.wrap(file));
    int width = turns % 2 == 0 ? picture.getWidth() : picture.getHeight();
    int height = turns % 2 == 0 ? picture.getHeight() : picture.getWidth();
    BufferedImage turned = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D g = turned.createGraphics();
    g.translate(width / 2.0, height / 2.0);
    g.rotate(turns * Math.PI / 2);
    g.translate(-picture.getWidth() / 2.0, -picture.getHeight() / 2.0);
    g.drawImage(picture, 0, 0, null);
    g.dispose();
    return turned;
  }

  private static int quarterTurns(ByteBuffer file) {
    try {
      if (file.getShort(0) != JPEG_START) {
        return 0;
      }
      int segment = 2;
      while (file.getShort(segment) != APP1 || file.getInt(segment + 4) != EXIF) {
        segment += 2 + file.getChar(segment + 2);
      }
      ByteBuffer tiff = file.slice(segment + 10, file.limit() - segment - 10);
      tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
      int directory = tiff.getInt(4);
      for (int i = 0; i < tiff.getChar(directory); i++) {
        int entry = directory + 2 + i * ENTRY_BYTES;
        if (tiff.getShort(entry) == ORIENTATION) {
          return TURNS[tiff.getShort(entry + 8) - 1];
        }
      }
      return 0;
    } catch (IndexOutOfBoundsException noUsableTag) {
      return 0;
    }
  }
}
