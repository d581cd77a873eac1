package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.Ink;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;

/**
 * The terminal's colour for each ink, from {@code colours.properties}. The terminal's own
 * background and text colour are never changed.
 */
enum ColourScheme {
  DARK,
  LIGHT,
  /** Middle tones that can be read on black and on white, for a background that is not known. */
  EITHER,
  /** The sixteen colours of a system console, which is black. */
  CONSOLE,
  /** Bold, faint and reversed text only. */
  NONE;

  private static final Properties CODES = load();

  private final String prefix = name().toLowerCase(Locale.ROOT) + ".";

  private static Properties load() {
    Properties codes = new Properties();
    try (InputStream in = ColourScheme.class.getResourceAsStream("colours.properties")) {
      codes.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return codes;
  }

  /** Picks a scheme from {@code NO_COLOR}, the terminal's type and {@code COLORFGBG}. */
  static ColourScheme of(String type, Map<String, String> environment) {
    if (!environment.getOrDefault("NO_COLOR", "").isEmpty() || type.startsWith("vt")) {
      return NONE;
    }
    if (type.matches("linux.*|ansi.*|cons25.*|windows")) {
      return CONSOLE;
    }
    String colours = environment.getOrDefault("COLORFGBG", "");
    return colours.matches(".*;(7|15)") ? LIGHT : colours.matches(".*;0") ? DARK : EITHER;
  }

  /** Returns whether the scheme would be better for knowing the background. */
  boolean dependsOnBackground() {
    return this != CONSOLE && this != NONE;
  }

  /** Returns the escape sequence that starts text in an ink. */
  String escape(Ink ink, boolean fourColourDeck) {
    String name =
        switch (ink.name()) {
          case "hearts" -> "red";
          case "diamonds" -> fourColourDeck ? "blue" : "red";
          case "clubs" -> fourColourDeck && this != NONE ? "green" : "bright";
          case "spades" -> "bright";
          default -> ink.name();
        };
    String code = CODES.getProperty(prefix + name, "");
    return "\u001B[0" + (code.isEmpty() ? "" : ";" + code) + (ink.isReversed() ? ";7m" : "m");
  }
}
