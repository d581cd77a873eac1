package dev.parlor.app.window.theme;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.ColorFunctions;
import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.Look;
import dev.parlor.app.window.deck.BackDesign;
import dev.parlor.app.window.deck.FaceDesign;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.swing.UIDefaults;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ThemesTest {
  private static final List<Ink> INKS =
      List.of(
          Ink.PLAIN,
          Ink.DIM,
          Ink.BRIGHT,
          Ink.ACCENT,
          Ink.RED,
          Ink.GREEN,
          Ink.YELLOW,
          Ink.BLUE,
          Ink.MAGENTA,
          Ink.CYAN,
          Ink.CLUBS,
          Ink.DIAMONDS,
          Ink.HEARTS,
          Ink.SPADES);

  private static double contrast(Color one, Color other) {
    double ratio = (ColorFunctions.luma(one) + 0.05) / (ColorFunctions.luma(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  @ParameterizedTest
  @EnumSource(Theme.class)
  void everyInkCanBeReadOnTheTable(Theme theme) {
    for (boolean fourColour : List.of(false, true)) {
      Look look = Themes.look(Appearance.DEFAULT.withTheme(theme).withFourColour(fourColour));
      double least = theme == Theme.CONTRAST ? 7 : 4;
      for (Ink ink : INKS) {
        assertThat(contrast(look.color(ink), look.background())).as("%s", ink).isGreaterThan(least);
      }
      for (Suit suit : Suit.ALL) {
        assertThat(contrast(look.color(suit), theme.cardColors().paper()))
            .as("%s", suit)
            .isGreaterThan(least);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Theme.class)
  void theChromesTextCanBeRead(Theme theme) {
    UIDefaults chrome = theme.lookAndFeel().getDefaults();
    for (String part :
        "Label. Button. Button.default. TextField. MenuItem. ToolTip. Table. TableHeader. ComboBox."
            .split(" ", -1)) {
      assertThat(
              contrast(chrome.getColor(part + "foreground"), chrome.getColor(part + "background")))
          .as(part)
          .isGreaterThan(7);
    }
    for (String part : List.of("MenuItem", "List", "Table", "TextField")) {
      assertThat(
              contrast(
                  chrome.getColor(part + ".selectionForeground"),
                  chrome.getColor(part + ".selectionBackground")))
          .as(part)
          .isGreaterThan(7);
    }
  }

  @ParameterizedTest
  @CsvSource({"9, 17, 1", "11, 23, 1.5", "20, 37, 2", "7, 13, 1.25"})
  void boxLinesJoinAtAnyCellSizeAndScale(int width, int height, double scale) {
    Look look = Themes.look(Appearance.DEFAULT.withTheme(Theme.TERMINAL));
    for (String box :
        List.of("╭──╮\n│  │\n│  │\n╰──╯", "╔══╗\n║  ║\n║  ║\n╚══╝", "┌──┐\n│  │\n│  │\n╘══╛")) {
      BufferedImage image =
          new BufferedImage(
              (int) (4 * width * scale), (int) (4 * height * scale), BufferedImage.TYPE_INT_ARGB);
      Graphics2D g = image.createGraphics();
      g.scale(scale, scale);
      look.paintGrid(g, CharGrid.of(box), 0, 0, new Dimension(width, height));
      assertThat(leaks(image)).as(box).isFalse();
    }
  }

  /** Whether the middle of a picture is joined to its corner through unpainted pixels. */
  private static boolean leaks(BufferedImage image) {
    Rectangle whole = new Rectangle(image.getWidth(), image.getHeight());
    Set<Point> reached = new HashSet<>();
    Deque<Point> next = new ArrayDeque<>(List.of(new Point(whole.width / 2, whole.height / 2)));
    while (!next.isEmpty()) {
      Point at = next.pop();
      if (whole.contains(at) && image.getRGB(at.x, at.y) >>> 24 < 100 && reached.add(at)) {
        next.addAll(
            List.of(
                new Point(at.x + 1, at.y),
                new Point(at.x - 1, at.y),
                new Point(at.x, at.y + 1),
                new Point(at.x, at.y - 1)));
      }
    }
    return reached.contains(new Point());
  }

  @Test
  void everySignOfACounterIsDifferent() {
    Look look = Themes.look(Appearance.DEFAULT);
    Set<Integer> pictures = new HashSet<>();
    for (String sign : "0123456789- ".split("")) {
      BufferedImage image = new BufferedImage(20, 30, BufferedImage.TYPE_INT_RGB);
      look.paintCounter(image.createGraphics(), sign, new Rectangle(20, 30));
      pictures.add(Arrays.hashCode(image.getRGB(0, 0, 20, 30, null, 0, 20)));
    }
    assertThat(pictures).hasSize(12);
  }

  @Test
  void anAppearanceComesBackFromItsSettings() {
    Appearance chosen =
        Appearance.DEFAULT
            .withTheme(Theme.NIGHT)
            .withFace(FaceDesign.LARGE_INDEX)
            .withBack(BackDesign.WAVES)
            .withPicture(Path.of("cat.png"))
            .withFelt(FeltColor.BLUE)
            .withSpeed(AnimationSpeed.FAST)
            .withSize(TextSize.LARGE)
            .withMuted(true);
    assertThat(Appearance.fromMap(chosen.toMap()))
        .isEqualTo(
            new Appearance(
                Theme.NIGHT,
                FaceDesign.LARGE_INDEX,
                BackDesign.WAVES,
                Optional.of(Path.of("cat.png")),
                FeltColor.BLUE,
                AnimationSpeed.FAST,
                TextSize.LARGE,
                false,
                false,
                false,
                true));
  }

  @Test
  void settingsEditedByHandAreTidiedOrGetTheirDefaults() {
    Map<String, String> settings =
        Map.of("theme", " Terminal ", "muted", "YES", "back", "plaid", "back-picture", "\0");
    assertThat(Appearance.fromMap(settings))
        .isEqualTo(Appearance.DEFAULT.withTheme(Theme.TERMINAL).withMuted(true));
  }
}
