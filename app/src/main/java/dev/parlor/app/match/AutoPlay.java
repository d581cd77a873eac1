package dev.parlor.app.match;

/**
 * What the shell plays for the player after each of their moves. An undo takes it back with that
 * move.
 *
 * @param safeCards whether a game of piles sends its safe cards to the foundations
 * @param finish whether a game with nothing left to decide is played to its end
 */
public record AutoPlay(boolean safeCards, boolean finish) {
  public static final AutoPlay NONE = new AutoPlay(false, false);
}
