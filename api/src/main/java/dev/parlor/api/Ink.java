package dev.parlor.api;

import org.jspecify.annotations.Nullable;

/**
 * A colour by name. A terminal or the theme decides how it looks.
 *
 * @since 1.0
 */
public final class Ink {
  /** Ordinary text. */
  public static final Ink PLAIN = new Ink("plain");

  /** Borders, labels and empty places. */
  public static final Ink DIM = new Ink("dim");

  /** Text that stands out. */
  public static final Ink BRIGHT = new Ink("bright");

  /** Selectors and cursors. */
  public static final Ink ACCENT = new Ink("accent");

  /** Red, as for danger. */
  public static final Ink RED = new Ink("red");

  /** Green. */
  public static final Ink GREEN = new Ink("green");

  /** Yellow. */
  public static final Ink YELLOW = new Ink("yellow");

  /** Blue. */
  public static final Ink BLUE = new Ink("blue");

  /** Magenta. */
  public static final Ink MAGENTA = new Ink("magenta");

  /** Cyan. */
  public static final Ink CYAN = new Ink("cyan");

  /** Clubs, in the player's choice of two or four colours. */
  public static final Ink CLUBS = new Ink("clubs");

  /** Diamonds, in the player's choice of two or four colours. */
  public static final Ink DIAMONDS = new Ink("diamonds");

  /** Hearts, in the player's choice of two or four colours. */
  public static final Ink HEARTS = new Ink("hearts");

  /** Spades, in the player's choice of two or four colours. */
  public static final Ink SPADES = new Ink("spades");

  private final String name;
  private final Ink opposite;
  private final boolean reversed;

  private Ink(String name) {
    this(name, null);
  }

  private Ink(String name, @Nullable Ink upright) {
    this.name = name;
    reversed = upright != null;
    opposite = upright == null ? new Ink(name, this) : upright;
  }

  /** Returns the ink with its foreground and background exchanged. */
  public Ink reversed() {
    return opposite;
  }

  /** Returns whether the colour fills the background. */
  public boolean isReversed() {
    return reversed;
  }

  /** Returns the colour's name in lower case, reversed or not. */
  public String name() {
    return name;
  }

  @Override
  public String toString() {
    return name;
  }
}
