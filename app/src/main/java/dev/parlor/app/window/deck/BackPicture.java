package dev.parlor.app.window.deck;

import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads the player's own picture for the back of the cards. */
public final class BackPicture {
  static final int MOST_MEGABYTES = 64;
  static final int MOST_MEGAPIXELS = 120;

  /** More than a card has on any screen. Larger pictures are thinned while they are read. */
  private static final int KEPT_SIDE = 1200;

  private static final Texts TEXTS = Texts.of(BackPicture.class);

  private BackPicture() {}

  /**
   * Checks a picture and keeps a small copy in a folder, so that the original may move. A refused
   * picture leaves the earlier copy as it was. This is slow, so keep it off the event thread.
   *
   * @return the copy
   * @throws InputException that names the cause, if the picture cannot be used
   */
  public static Path keep(Path original, Path folder) {
    BufferedImage picture = read(original);
    picture = shrink(picture, KEPT_SIDE / 2.0 / Math.max(picture.getWidth(), picture.getHeight()));
    Path copy = folder.resolve("card-back.png");
    Path draft = folder.resolve("card-back.tmp");
    try {
      Files.createDirectories(folder);
      try (OutputStream out = Files.newOutputStream(draft)) {
        ImageIO.write(picture, "png", out);
      }
      return Files.move(draft, copy, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new InputException(TEXTS.get("picture.unkept", folder), e);
    }
  }

  /** Reads a picture by its content, whatever its name. */
  static BufferedImage read(Path file) {
    String name = InputException.quote(String.valueOf(file.getFileName()));
    if (!Files.isRegularFile(file)) {
      throw new InputException(TEXTS.get("picture.missing", InputException.quote(file.toString())));
    }
    try {
      if (Files.size(file) > MOST_MEGABYTES * 1_000_000L) {
        throw new InputException(TEXTS.get("picture.bytes", name, MOST_MEGABYTES));
      }
      byte[] bytes = Files.readAllBytes(file);
      return PhotoOrientation.upright(decode(bytes, name), bytes);
    } catch (IOException e) {
      throw new InputException(TEXTS.get("picture.unreadable", name), e);
    }
  }

  private static BufferedImage decode(byte[] bytes, String name) {
    ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
    Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
    if (!readers.hasNext()) {
      throw new InputException(TEXTS.get("picture.kind", name));
    }
    ImageReader reader = readers.next();
    try (in) {
      reader.setInput(in, true, true);
      int width = reader.getWidth(0);
      int height = reader.getHeight(0);
      if ((long) width * height > MOST_MEGAPIXELS * 1_000_000L) {
        throw new InputException(TEXTS.get("picture.pixels", name, width, height, MOST_MEGAPIXELS));
      }
      ImageReadParam thinning = reader.getDefaultReadParam();
      int step = Math.max(1, Math.max(width, height) / KEPT_SIDE);
      thinning.setSourceSubsampling(step, step, 0, 0);
      return reader.read(0, thinning);
    } catch (InputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // The JDK's decoders answer damaged data with many kinds of unchecked exception.
      throw new InputException(TEXTS.get("picture.damaged", name), e);
    } finally {
      reader.dispose();
    }
  }

  /** Halves a picture until it is near a scale, as one big step would skip pixels and sparkle. */
  static BufferedImage shrink(BufferedImage picture, double scale) {
    if (scale > 0.5 || picture.getWidth() < 2 || picture.getHeight() < 2) {
      return picture;
    }
    BufferedImage half =
        new BufferedImage(
            picture.getWidth() / 2, picture.getHeight() / 2, BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D g = half.createGraphics();
    g.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    g.drawImage(picture, 0, 0, half.getWidth(), half.getHeight(), null);
    g.dispose();
    return shrink(half, scale * 2);
  }
}
