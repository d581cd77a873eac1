package dev.parlor.racing.race;

import dev.parlor.api.cards.Suit;

/** The row on which each of the four horses stands. Row 0 is the start. */
public record HorseRows(int clubs, int diamonds, int hearts, int spades) {
  public static final HorseRows START = new HorseRows(0, 0, 0, 0);

  public int row(Suit horse) {
    return switch (horse) {
      case CLUBS -> clubs;
      case DIAMONDS -> diamonds;
      case HEARTS -> hearts;
      case SPADES -> spades;
      case NONE -> throw new IllegalArgumentException("No horse runs without a suit");
    };
  }

  public HorseRows forward(Suit horse) {
    return with(horse, row(horse) + 1);
  }

  /** Moves a horse back a row, unless it is still at the start. */
  public HorseRows back(Suit horse) {
    return with(horse, Math.max(0, row(horse) - 1));
  }

  private HorseRows with(Suit horse, int row) {
    return new HorseRows(
        horse == Suit.CLUBS ? row : clubs,
        horse == Suit.DIAMONDS ? row : diamonds,
        horse == Suit.HEARTS ? row : hearts,
        horse == Suit.SPADES ? row : spades);
  }

  public int firstRow() {
    return Math.max(Math.max(clubs, diamonds), Math.max(hearts, spades));
  }

  public int lastRow() {
    return Math.min(Math.min(clubs, diamonds), Math.min(hearts, spades));
  }

  public int horsesOn(int row) {
    return (clubs == row ? 1 : 0)
        + (diamonds == row ? 1 : 0)
        + (hearts == row ? 1 : 0)
        + (spades == row ? 1 : 0);
  }

  /** Returns the horse that is alone in front, or {@code NONE}. */
  public Suit leader() {
    for (Suit horse : Suit.ALL) {
      if (row(horse) == firstRow() && horsesOn(firstRow()) == 1) {
        return horse;
      }
    }
    return Suit.NONE;
  }
}
