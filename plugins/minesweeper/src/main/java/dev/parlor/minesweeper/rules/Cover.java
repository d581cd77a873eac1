package dev.parlor.minesweeper.rules;

/** Whether a cell is hidden, open, flagged or marked with a question mark. */
public enum Cover {
  HIDDEN,
  OPEN,
  FLAG,
  QUESTION;

  /** Returns whether a click opens the cell. A flag protects it, and a question mark does not. */
  public boolean opensOnClick() {
    return this == HIDDEN || this == QUESTION;
  }
}
