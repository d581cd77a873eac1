package dev.parlor.racing.race;

import java.util.Locale;

/**
 * When a side card is turned up.
 *
 * <p>Under each rule the cards turn in order from row 1, at most one in a round. A draw moves one
 * horse one row and a setback only moves it down, so neither end of the field can pass a row
 * without first meeting the condition there. It is therefore enough to ask about the lowest card
 * that is still down.
 */
public enum FlipRule {
  /** Exactly one horse is last, and stands on the card's row. */
  LAST,
  /** Every horse has reached the card's row. */
  ALL,
  /** The leader has reached the card's row. */
  LEADER,
  /** The side cards only mark out the track. */
  NEVER;

  /** Returns whether the face-down card of a row turns, once the drawn horse has moved. */
  public boolean turns(int row, HorseRows field) {
    return switch (this) {
      case LAST -> field.lastRow() == row && field.horsesOn(row) == 1;
      case ALL -> field.lastRow() >= row;
      case LEADER -> field.firstRow() >= row;
      case NEVER -> false;
    };
  }

  /** Returns the rule's value in the options. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
