package dev.parlor.app.window.deck;

import java.awt.Color;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/** The colours of the cards. Each theme uses one set. */
public enum CardColors {
  DAY,
  NIGHT,
  CONTRAST,
  PHOSPHOR;

  private static final Map<CardColors, Properties> LOADED = new ConcurrentHashMap<>();

  Color colour(String name) {
    return Color.decode(value(name));
  }

  List<Color> colours(String name) {
    return Arrays.stream(value(name).split(" ", -1)).map(Color::decode).toList();
  }

  /** The ink of a suit, numbered from clubs to spades. */
  public Color suitColour(int suit, boolean fourColour) {
    return colour((fourColour ? "four." : "suit.") + suit);
  }

  /** The colour of a card's face. */
  public Color paper() {
    return colour("paper");
  }

  private String value(String name) {
    String own = LOADED.computeIfAbsent(this, CardColors::load).getProperty(name);
    return own != null || this == DAY ? Objects.requireNonNull(own, name) : DAY.value(name);
  }

  private Properties load() {
    String file = name().toLowerCase(Locale.ROOT) + ".properties";
    try (InputStream in = CardColors.class.getResourceAsStream(file)) {
      Properties colours = new Properties();
      colours.load(Objects.requireNonNull(in, file));
      return colours;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
