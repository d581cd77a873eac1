package dev.parlor.app.window.deck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.InputException;
import dev.parlor.api.cards.Cards;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackPictureTest {
  @TempDir Path folder;

  /** Red on the left and blue on the right. */
  private static byte[] picture(String format, int width, int height) throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.setColor(Color.BLUE);
    g.fillRect(0, 0, width, height);
    g.setColor(Color.RED);
    g.fillRect(0, 0, width / 2, height);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, format, bytes);
    return bytes.toByteArray();
  }

  private Path keep(byte[] content) throws IOException {
    return BackPicture.keep(
        Files.write(folder.resolve("My Cat.JPG"), content), folder.resolve("data"));
  }

  private static Color onTheBack(Path kept, int x, int y) {
    BufferedImage card = new BufferedImage(70, 100, BufferedImage.TYPE_INT_RGB);
    new DeckPainter(
            CardColors.DAY, FaceDesign.AUTOMATIC, false, BackDesign.LATTICE, Optional.of(kept))
        .paint(card.createGraphics(), Cards.HIDDEN, new Rectangle(70, 100));
    return new Color(card.getRGB(x, y));
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg", "gif", "bmp", "tiff"})
  void aPictureOfAnyKindAndNameBecomesTheBack(String format) throws IOException {
    Path kept = keep(picture(format, 90, 60));
    assertThat(onTheBack(kept, 15, 50).getRed()).isGreaterThan(240);
    assertThat(onTheBack(kept, 55, 50).getBlue()).isGreaterThan(240);
  }

  @Test
  void aLargePictureIsKeptSmall() throws IOException {
    assertThat(BackPicture.read(keep(picture("bmp", 5000, 100))).getWidth()).isBetween(600, 1200);
  }

  @Test
  void aPhotoTakenUprightIsShownUpright() throws IOException {
    byte[] jpeg = picture("jpeg", 90, 60);
    byte[] turnRight =
        HexFormat.of()
            .parseHex("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000");
    ByteBuffer photo = ByteBuffer.allocate(jpeg.length + turnRight.length);
    photo.put(jpeg, 0, 2).put(turnRight).put(jpeg, 2, jpeg.length - 2);
    Path kept = keep(photo.array());
    assertThat(onTheBack(kept, 55, 20).getRed()).isGreaterThan(240);
    assertThat(onTheBack(kept, 15, 80).getBlue()).isGreaterThan(240);
  }

  @Test
  void aBadFileIsRefusedWithItsCauseAndTheEarlierPictureStays() throws IOException {
    byte[] png = picture("png", 90, 60);
    Path kept = keep(png);
    byte[] vast = picture("png", 2, 2);
    // The second-lowest bytes of the width and the height.
    vast[18] = 0x70;
    vast[22] = 0x70;
    assertThatThrownBy(() -> keep(new byte[0]))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("'My Cat.JPG' is not a PNG");
    assertThatThrownBy(() -> keep(Arrays.copyOf(png, 60))).hasMessageContaining("cut short");
    assertThatThrownBy(() -> keep(vast)).hasMessageContaining("28674 by 28674 pixels");
    assertThatThrownBy(() -> BackPicture.keep(folder, folder))
        .hasMessageContaining("no picture file");
    Path huge = folder.resolve("huge.png");
    try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength(65_000_000);
    }
    assertThatThrownBy(() -> BackPicture.keep(huge, folder)).hasMessageContaining("64 MB");
    assertThat(onTheBack(kept, 15, 50)).isEqualTo(Color.RED);
  }

  @Test
  void aLostPictureGivesWayToThePattern() {
    Color lattice = onTheBack(folder.resolve("gone.png"), 10, 20);
    assertThat(lattice.getBlue()).isGreaterThan(lattice.getRed());
  }
}
