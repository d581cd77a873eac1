package dev.parlor.minesweeper.rules;

import java.util.Locale;

/** What a move does to its cell. */
public enum Action {
  /** Uncovers the cell. */
  OPEN,
  /** Puts a flag on, or takes it off. */
  FLAG,
  /** Opens the unflagged neighbours of a number that has all its flags. */
  CHORD,
  /** Puts a question mark on, or takes it off. */
  MARK;

  private final String word = name().toLowerCase(Locale.ROOT);

  /** Returns the word that starts the move's text. */
  public String word() {
    return word;
  }
}
