package dev.parlor.app.journal;

import java.util.Locale;

/** Where a match's deal came from. */
public enum DealOrigin {
  /** A fresh shuffle. */
  RANDOM,
  /** A seed that the player gave. */
  SEED,
  /** A deal that the player gave. */
  DEAL,
  /** The deal of a date. */
  DAILY,
  /** An earlier match's deal, from the start. */
  RESTART,
  /** An earlier match, from one of its moves. */
  BRANCH,
  /** Someone else's match, or a position to study. It is in no statistics. */
  GUEST;

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
