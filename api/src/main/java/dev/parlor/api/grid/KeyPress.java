package dev.parlor.api.grid;

import java.util.Objects;

/**
 * A key, as a terminal or the window reports it. Immutable.
 *
 * @since 1.1
 */
public final class KeyPress {
  /**
   * Which key it is. A later release may add more.
   *
   * @since 1.1
   */
  public enum Code {
    /** A key that types a {@link #character}, which may be a space. */
    CHARACTER,
    /** The left arrow. */
    LEFT,
    /** The right arrow. */
    RIGHT,
    /** The up arrow. */
    UP,
    /** The down arrow. */
    DOWN,
    /** Home. */
    HOME,
    /** End. */
    END,
    /** Page Up. */
    PAGE_UP,
    /** Page Down. */
    PAGE_DOWN,
    /** Enter. */
    ENTER,
    /** Escape. */
    ESCAPE,
    /** Backspace. */
    BACKSPACE,
    /** Delete. */
    DELETE,
    /** Tab. */
    TAB
  }

  private final Code code;
  private final char character;
  private final boolean shift;

  private KeyPress(Code code, char character, boolean shift) {
    this.code = code;
    this.character = character;
    this.shift = shift;
  }

  /** Returns a key that types nothing. */
  public static KeyPress of(Code code) {
    return new KeyPress(code, '\0', false);
  }

  /** Returns the key that types a character. */
  public static KeyPress of(char character) {
    return new KeyPress(Code.CHARACTER, character, false);
  }

  /** Returns the same key with Shift held. */
  public KeyPress withShift() {
    return new KeyPress(code, character, true);
  }

  /** Returns which key it is. */
  public Code code() {
    return code;
  }

  /** Returns what the key types, in its own letter case, or 0 if it types nothing. */
  public char character() {
    return character;
  }

  /** Returns whether the key types a character, in either letter case. */
  public boolean is(char typed) {
    return code == Code.CHARACTER
        && Character.toLowerCase(character) == Character.toLowerCase(typed);
  }

  /** Returns whether Shift is held with a key that types nothing. Not all terminals report it. */
  public boolean hasShift() {
    return shift;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof KeyPress key
        && code == key.code
        && character == key.character
        && shift == key.shift;
  }

  @Override
  public int hashCode() {
    return Objects.hash(code, character, shift);
  }

  @Override
  public String toString() {
    return (shift ? "Shift+" : "") + (code == Code.CHARACTER ? "'" + character + "'" : code.name());
  }
}
