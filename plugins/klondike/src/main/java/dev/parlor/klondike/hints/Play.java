package dev.parlor.klondike.hints;

/**
 * A step of a plan, which stands for a move with the draws or the shift of a run that lead up to
 * it.
 *
 * @param card the card's bit, as in {@link CardSet}
 */
record Play(Kind kind, int card) {
  static final Play DRAW = new Play(Kind.DRAW, 0);
  static final Play REDEAL = new Play(Kind.REDEAL, 0);

  /** Where a card goes. */
  enum Kind {
    COLUMN_TO_COLUMN,
    COLUMN_TO_FOUNDATION,
    TALON_TO_COLUMN,
    TALON_TO_FOUNDATION,
    FOUNDATION_TO_COLUMN,
    /** A draw of cards that were never seen. */
    DRAW,
    /** Drawing to the end and turning the waste over, when passes are limited. */
    REDEAL
  }

  boolean goesUp() {
    return kind == Kind.COLUMN_TO_FOUNDATION || kind == Kind.TALON_TO_FOUNDATION;
  }

  boolean comesDown() {
    return kind == Kind.FOUNDATION_TO_COLUMN;
  }

  boolean isFromTalon() {
    return kind == Kind.TALON_TO_COLUMN || kind == Kind.TALON_TO_FOUNDATION;
  }
}
