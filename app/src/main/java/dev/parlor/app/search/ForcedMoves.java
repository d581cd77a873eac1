package dev.parlor.app.search;

import dev.parlor.api.Status;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.List;

/** Plays a move together with the automatic moves that must follow it, as one search step. */
record ForcedMoves(TableGame game) {
  private static final int MOST_FORCED = 1000;

  Table after(Table table, Move move) {
    return afterForcedMoves(game.after(table, move));
  }

  /** Plays automatic moves while there is only one. It stops at a computer player's choice. */
  Table afterForcedMoves(Table start) {
    Table table = start;
    for (int i = 0; i < MOST_FORCED && game.status(table) == Status.AUTOMATIC; i++) {
      List<Move> moves = game.legalMoves(table);
      if (moves.size() != 1) {
        break;
      }
      table = game.after(table, moves.get(0));
    }
    return table;
  }
}
