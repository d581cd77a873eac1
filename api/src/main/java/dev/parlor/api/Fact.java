package dev.parlor.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A labelled figure about a match, such as the mines left. Immutable.
 *
 * @since 1.0
 */
public final class Fact {
  private final String label;
  private final String value;

  private Fact(String label, String value) {
    this.label = label;
    this.value = value;
  }

  /** Returns a fact with a short text as its value. */
  public static Fact of(String label, String value) {
    return new Fact(label, value);
  }

  /** Returns a fact with a whole number as its value. */
  public static Fact of(String label, long value) {
    return new Fact(label, String.valueOf(value));
  }

  /** Returns the label. In lower case, it is also the fact's key in JSON. */
  public String label() {
    return label;
  }

  /** Returns the value as the player sees it. */
  public String value() {
    return value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Fact that && label.equals(that.label) && value.equals(that.value);
  }

  @Override
  public int hashCode() {
    return Objects.hash(label, value);
  }

  @Override
  public String toString() {
    return label + ": " + value;
  }
}
