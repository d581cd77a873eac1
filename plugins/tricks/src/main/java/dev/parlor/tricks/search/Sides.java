package dev.parlor.tricks.search;

/** Who scores together. Side 0 is the side of seat 0. */
public enum Sides {
  /** Each seat is a side. */
  SOLO,
  /** Seats that face each other are a side. */
  PARTNERS;

  /** Returns the number of sides. */
  public int count() {
    return this == SOLO ? 4 : 2;
  }

  /** Returns a seat's side. */
  public int of(int seat) {
    return this == SOLO ? seat : seat & 1;
  }
}
