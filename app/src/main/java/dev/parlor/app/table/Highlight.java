package dev.parlor.app.table;

/** The kinds of highlight around cards. */
public enum Highlight {
  SELECTOR,
  /** A pile that takes the held cards. */
  TARGET,
  HINT,
  HINT_TARGET,
  /** A pile that a hint's reason speaks of. */
  EVIDENCE,
  /** A pile that the game has highlighted. */
  LIT
}
