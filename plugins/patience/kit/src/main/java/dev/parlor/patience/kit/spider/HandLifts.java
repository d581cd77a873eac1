package dev.parlor.patience.kit.spider;

import dev.parlor.api.table.Move;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** Adapts the lines of the Spider searches to rules in which the player lifts a finished suit. */
final class HandLifts {
  private HandLifts() {}

  /** Returns a line with a move added for each suit, as soon as it is finished. */
  static List<String> added(TableGame game, Rules rules, Table start, List<String> line) {
    if (!rules.has(Extra.LIFT_BY_HAND)) {
      return line;
    }
    List<String> whole = new ArrayList<>();
    Table table = lifted(game, start, whole);
    for (String move : line) {
      whole.add(move);
      table = lifted(game, game.play(table, move).orElseThrow(), whole);
    }
    return whole;
  }

  private static Table lifted(TableGame game, Table table, List<String> line) {
    for (Move move : game.legalMoves(table)) {
      if (move.run().isPresent()
          && move.run().get().source().role() == Role.TABLEAU
          && move.target().orElseThrow().role() == Role.FOUNDATION) {
        line.add(move.text());
        return lifted(game, game.after(table, move), line);
      }
    }
    return table;
  }
}
