package dev.parlor.installer;

import dev.parlor.app.window.deck.AppIcon;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** The application's icon as a file. The formats of Windows and macOS each wrap one PNG. */
final class IconFile {
  private static final int SIZE = 256;

  private IconFile() {}

  /** Writes a {@code .png}, {@code .ico} or {@code .icns}, by the file's name. */
  static void write(Path file) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(AppIcon.at(SIZE), "png", out);
    byte[] png = out.toByteArray();
    String name = file.toString();
    Files.write(file, name.endsWith(".ico") ? ico(png) : name.endsWith(".icns") ? icns(png) : png);
  }

  private static byte[] ico(byte[] png) {
    int header = 22;
    ByteBuffer file = ByteBuffer.allocate(header + png.length).order(ByteOrder.LITTLE_ENDIAN);
    // One icon; a width and a height of 0 mean 256; one plane of 32 bits.
    file.putShort((short) 0).putShort((short) 1).putShort((short) 1);
    file.putInt(0).putShort((short) 1).putShort((short) 32);
    return file.putInt(png.length).putInt(header).put(png).array();
  }

  private static byte[] icns(byte[] png) {
    ByteBuffer file = ByteBuffer.allocate(16 + png.length);
    file.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(file.capacity());
    file.put("ic08".getBytes(StandardCharsets.US_ASCII)).putInt(8 + png.length);
    return file.put(png).array();
  }
}
