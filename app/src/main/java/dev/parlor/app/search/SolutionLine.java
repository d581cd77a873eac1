package dev.parlor.app.search;

import dev.parlor.api.Progress;
import dev.parlor.api.Status;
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
   * Finds the moves between tables, and skips ahead wherever one or two moves reach a later one.
   */
  static SolutionLine through(List<Table> path, ForcedMoves forcedMoves, Progress progress) {
    TableGame game = forcedMoves.game();
    Map<Object, Integer> places = new HashMap<>();
    for (int i = 0; i < path.size(); i++) {
      places.put(game.key(path.get(i)), i);
    }
    List<Table> tables = new ArrayList<>(List.of(path.get(0)));
    List<String> moves = new ArrayList<>();
    int at = 0;
    while (at < path.size() - 1) {
      progress.checkCancelled();
      Table table = tables.get(moves.size());
      List<Move> leap = bestLeap(table, at, places, forcedMoves);
      if (leap.isEmpty()) {
        // The game's key calls positions equal that play differently.
        break;
      }
      for (Move move : leap) {
        table = forcedMoves.after(table, move);
        tables.add(table);
        moves.add(move.text());
      }
      at = places.getOrDefault(game.key(table), at);
    }
    return new SolutionLine(tables, moves);
  }

  /** Two moves must gain more than one does, so their midpoint is on no later part of the path. */
  private static List<Move> bestLeap(
      Table table, int at, Map<Object, Integer> places, ForcedMoves forcedMoves) {
    TableGame game = forcedMoves.game();
    List<Move> best = List.of();
    int bestGain = -1;
    for (Move first : game.legalMoves(table)) {
      Table next = forcedMoves.after(table, first);
      int place = places.getOrDefault(game.key(next), -1);
      int gain = place - at - 1;
      if (gain >= 0 && gain >= bestGain) {
        best = List.of(first);
        bestGain = gain;
      }
      if (place < 0 && game.status(next) == Status.PLAYING) {
        for (Move second : game.legalMoves(next)) {
          gain = places.getOrDefault(game.key(forcedMoves.after(next, second)), -1) - at - 2;
          if (gain > Math.max(0, bestGain)) {
            best = List.of(first, second);
            bestGain = gain;
          }
        }
      }
    }
    return best;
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
