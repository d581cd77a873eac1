package dev.parlor.api.table;

/**
 * What a pile is for, which decides how it starts out, is drawn and is named. The rules remain the
 * game's own. {@link #OTHER} covers the rest, so the set will not grow.
 *
 * @since 1.0
 */
public enum Role {
  /** Cards to draw. The shuffled deck starts on a table's first stock. */
  STOCK,
  /** Cards that were drawn. */
  WASTE,
  /** A column, fanned down, from which runs can be lifted. */
  TABLEAU,
  /** Where cards are to end up. */
  FOUNDATION,
  /** A place for one card. */
  CELL,
  /** A fan to the right, from which any one card can be played. */
  HAND,
  /** Any other pile. */
  OTHER
}
