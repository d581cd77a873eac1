package dev.parlor.api.cards;

import dev.parlor.api.Ink;
import java.util.List;
import java.util.Locale;

/**
 * A suit, in the order of the card ids. The set is complete and will not grow.
 *
 * @since 1.0
 */
public enum Suit {
  /** Ids 0 to 12. */
  CLUBS,
  /** Ids 13 to 25. */
  DIAMONDS,
  /** Ids 26 to 38. */
  HEARTS,
  /** Ids 39 to 51. */
  SPADES,
  /** Any other id: a joker or a hidden card. */
  NONE;

  /** The four real suits, in order. */
  public static final List<Suit> ALL = List.of(CLUBS, DIAMONDS, HEARTS, SPADES);

  /** Returns C, D, H or S, or N for none. */
  public char letter() {
    return name().charAt(0);
  }

  /** Returns ♣, ♦, ♥ or ♠, or a star for none. */
  public char symbol() {
    return "♣♦♥♠★".charAt(ordinal());
  }

  /** Returns the name for players, such as "Hearts". */
  public String label() {
    return Cards.TEXTS.get("suit." + name().toLowerCase(Locale.ROOT));
  }

  /** Returns whether this is diamonds or hearts. */
  public boolean isRed() {
    return this == DIAMONDS || this == HEARTS;
  }

  /** Returns the ink for the suit's cards. */
  public Ink ink() {
    return switch (this) {
      case CLUBS -> Ink.CLUBS;
      case DIAMONDS -> Ink.DIAMONDS;
      case HEARTS -> Ink.HEARTS;
      case SPADES -> Ink.SPADES;
      case NONE -> Ink.YELLOW;
    };
  }
}
