package dev.parlor.app.stats;

import java.util.Locale;

/** How a match came to count. */
public enum Outcome {
  /** It ended in a win. */
  WON,
  /** It ended in a loss. */
  LOST,
  /** A new match replaced it, so it was not won. */
  REPLACED,
  /** It ended with no winner, and is in no win rate. */
  OVER;

  /** Returns its name in files and in JSON. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns its name for players. */
  public String label() {
    return ResultsFile.TEXTS.get("outcome." + word());
  }
}
