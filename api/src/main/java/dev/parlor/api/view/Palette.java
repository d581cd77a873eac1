package dev.parlor.api.view;

import java.awt.Color;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;

/**
 * A game's own colours, from the file {@code colors.properties} beside its classes.
 *
 * <p>A line is {@code turf = #2E7D32}, or with two more digits for opacity. A line such as {@code
 * night.turf = #123016} takes its place in one {@linkplain Look#theme theme}.
 *
 * @since 1.0
 */
public final class Palette {
  private final Map<String, Color> colors = new HashMap<>();

  private Palette(Properties file) {
    for (String key : file.stringPropertyNames()) {
      String digits = file.getProperty(key).strip().replace("#", "");
      int rgba = Integer.parseUnsignedInt(digits.length() == 6 ? digits + "FF" : digits, 16);
      colors.put(key, new Color(Integer.rotateRight(rgba, 8), true));
    }
  }

  /** Reads the file in a class's package. Keep the result in a constant. */
  public static Palette of(Class<?> neighbour) {
    try (InputStream in = neighbour.getResourceAsStream("colors.properties")) {
      if (in == null) {
        throw new IllegalArgumentException("No colors.properties beside " + neighbour.getName());
      }
      Properties file = new Properties();
      file.load(in);
      return new Palette(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns a colour in a theme.
   *
   * @throws IllegalArgumentException if the file has no such key
   */
  public Color get(String key, Look look) {
    Color color = colors.getOrDefault(look.theme() + "." + key, colors.get(key));
    if (color == null) {
      throw new IllegalArgumentException("No colour has the key " + key);
    }
    return color;
  }
}
