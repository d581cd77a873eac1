package dev.parlor.api.seats;

/**
 * A place at the table, in clockwise order. The player sits South. The set will not grow.
 *
 * @since 1.1
 */
public enum Seat {
  /** The player, whose piles are {@code h} and {@code ps}. */
  SOUTH("h", "ps"),
  /** On the player's left, with the piles {@code w} and {@code pw}. */
  WEST("w", "pw"),
  /** Across the table, with the piles {@code n} and {@code pn}. */
  NORTH("n", "pn"),
  /** On the player's right, with the piles {@code e} and {@code pe}. */
  EAST("e", "pe");

  private final String hand;
  private final String place;

  Seat(String hand, String place) {
    this.hand = hand;
    this.place = place;
  }

  /** Returns the seat so many places to the left of South, round a table of four. */
  public static Seat of(int number) {
    return values()[Math.floorMod(number, values().length)];
  }

  /** Returns 0 for South, 1 for West, 2 for North and 3 for East. */
  public int number() {
    return ordinal();
  }

  /** Returns the name of the pile that is its hand. */
  public String hand() {
    return hand;
  }

  /** Returns the name of the pile on which it plays to a trick. */
  public String place() {
    return place;
  }
}
