package dev.parlor.patience.kit.rules;

/**
 * What an empty column takes.
 *
 * @since 1.1
 */
public enum Spaces {
  /** Any card. */
  ANY_CARD,
  /** A king, or with {@link Extra#BASE_FROM_DEAL} the rank below the base. */
  KING,
  /** Nothing. */
  NONE
}
