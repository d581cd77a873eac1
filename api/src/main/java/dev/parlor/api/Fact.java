package dev.parlor.api;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A labelled figure about a match, such as the mines left. Immutable.
 *
 * @since 1.0
 */
public final class Fact {
  private final String key;
  private final String label;
  private final String value;

  private Fact(String key, String label, String value) {
    this.key = key;
    this.label = label;
    this.value = value;
  }

  /** Returns a fact with a short text as its value. */
  public static Fact of(String label, String value) {
    return new Fact(label.toLowerCase(Locale.ROOT), label, value);
  }

  /** Returns a fact with a whole number as its value. */
  public static Fact of(String label, long value) {
    return of(label, String.valueOf(value));
  }

  /**
   * Returns a copy with a key of its own, so that the label can be reworded or translated without
   * breaking a script.
   *
   * @throws IllegalArgumentException if the key is blank or not in lower case
   * @since 1.1
   */
  public Fact withKey(String key) {
    if (key.isBlank() || !key.equals(key.toLowerCase(Locale.ROOT))) {
      throw new IllegalArgumentException("A fact's key is in lower case and not blank: " + key);
    }
    return new Fact(key, label, value);
  }

  /**
   * Returns the fact's name in JSON and in stored results. By default it is the label in lower
   * case.
   *
   * @since 1.1
   */
  public String key() {
    return key;
  }

  /** Returns the label, which is for the player to read. */
  public String label() {
    return label;
  }

  /** Returns the value as the player sees it. */
  public String value() {
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Fact that
        && key.equals(that.key)
        && label.equals(that.label)
        && value.equals(that.value);
  }

  @Override
  public int hashCode() {
    return Objects.hash(key, label, value);
  }

  @Override
  public String toString() {
    return label + ": " + value;
  }
}
