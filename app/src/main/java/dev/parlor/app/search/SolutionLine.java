package dev.parlor.app.search;

import dev.parlor.api.Progress;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A line of play.
 *
 * @param tables one more than there are moves: move {@code i} leads from table {@code i}
 */
record SolutionLine(List<Table> tables, List<String> moves) {

  /**
   * Finds the moves between the tables of a path, and skips ahead wherever one move reaches a later
   * table. Looking for shortcuts of two moves would cost many times the search, to save less than
   * one move in a hundred.
   */
  static SolutionLine through(List<Table> path, ForcedMoves forcedMoves, Progress progress) {
    TableGame game = forcedMoves.game();
    Map<Object, Integer> indexByKey = new HashMap<>();
    for (int i = 0; i < path.size(); i++) {
      indexByKey.put(game.key(path.get(i)), i);
    }
    List<Table> tables = new ArrayList<>(List.of(path.get(0)));
    List<String> moves = new ArrayList<>();
    int index = 0;
    while (index < path.size() - 1) {
      progress.checkCancelled();
      Table table = tables.get(moves.size());
      Move furthest = null;
      for (Move move : game.legalMoves(table)) {
        int reached = indexByKey.getOrDefault(game.key(forcedMoves.after(table, move)), -1);
        if (reached > index) {
          furthest = move;
          index = reached;
        }
      }
      if (furthest == null) {
        // The game gives one key to positions that play differently.
        break;
      }
      tables.add(forcedMoves.after(table, furthest));
      moves.add(furthest.text());
    }
    return new SolutionLine(tables, moves);
  }

  Table end() {
    return tables.get(moves.size());
  }

  /** Returns the moves that are left from a position on the line, or none if it is not on it. */
  List<String> restFrom(Table table, TableGame game) {
    Object key = game.key(table);
    for (int i = moves.size() - 1; i >= 0; i--) {
      if (tables.get(i).options().equals(table.options()) && game.key(tables.get(i)).equals(key)) {
        return moves.subList(i, moves.size());
      }
    }
    return List.of();
  }
}
