package dev.parlor.tricks.search;

/** How well a computer player plays. None sees a hidden card. */
public enum Level {
  /** Follows the policy carelessly. */
  EASY,
  /** Makes the policy's best choice, with no search. */
  NORMAL,
  /** Guesses the hidden hands and plays each choice out. */
  STRONG
}
