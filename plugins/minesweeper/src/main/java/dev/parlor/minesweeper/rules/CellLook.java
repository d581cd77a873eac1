package dev.parlor.minesweeper.rules;

import dev.parlor.api.Status;

/** What the player sees in a cell. Every board, drawn, printed or spoken, goes by this. */
public enum CellLook {
  HIDDEN,
  /** The hidden cell that a given board says to start from. */
  START,
  FLAG,
  QUESTION,
  /** An open cell, with its number or blank. */
  NUMBER,
  /** After the end: a safe cell that was never opened. */
  MISSED_NUMBER,
  /** After a loss: a safe cell with a flag on it. */
  WRONG_FLAG,
  /** After the end: a mine that was flagged, or any mine after a win. */
  FOUND_MINE,
  /** After a loss: a mine that was neither flagged nor opened. */
  MINE,
  EXPLOSION;

  public static CellLook of(Field field, int cell) {
    Cover cover = field.cover(cell);
    if (!field.status().isEnded()) {
      return switch (cover) {
        case OPEN -> NUMBER;
        case FLAG -> FLAG;
        case QUESTION -> QUESTION;
        case HIDDEN -> cell == field.start() && !field.hasBegun() ? START : HIDDEN;
      };
    }
    boolean mine = field.layout().isMine(cell);
    // The flood of a fatal chord may have opened the very flag that caused it.
    boolean wasFlagged =
        field.fatalMove().filter(fatal -> fatal.before().cover(cell) == Cover.FLAG).isPresent();
    return switch (wasFlagged ? Cover.FLAG : cover) {
      case OPEN -> mine ? EXPLOSION : NUMBER;
      case FLAG -> mine ? FOUND_MINE : WRONG_FLAG;
      case HIDDEN, QUESTION ->
          !mine ? MISSED_NUMBER : field.status() == Status.WON ? FOUND_MINE : MINE;
    };
  }
}
