package dev.parlor.app.stats;

import java.util.Locale;

/** A reason why a match sets no record. */
public enum NoRecordReason {
  /** The player had a hint. */
  HINT,
  /** The player had help that used hidden cards. */
  PEEK,
  /** The computer made moves for the player. */
  COMPUTER,
  /** A loss was taken back. */
  UNDONE,
  /** The player could know the deal. */
  GIVEN,
  /** It is someone else's match, or a study, and does not count at all. */
  GUEST;

  /** Returns its name in files and in JSON. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns its name for players. */
  public String label() {
    return ResultsFile.TEXTS.get("mark." + word());
  }
}
