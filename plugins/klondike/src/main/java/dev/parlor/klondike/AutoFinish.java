package dev.parlor.klondike;

import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Plays out a decided game: one with no card face down in the columns, which is won by sending up
 * whatever fits and drawing when nothing does.
 */
final class AutoFinish {
  private AutoFinish() {}

  /**
   * Building the waste onto the columns saves passes, and so points; if that fails, the plain way
   * is tried.
   */
  static List<String> of(Klondike game, Table table) {
    for (Pile column : table.piles(Role.TABLEAU)) {
      if (column.faceDown() > 0) {
        return List.of();
      }
    }
    List<String> line = playOut(game, table, true);
    return line.isEmpty() ? playOut(game, table, false) : line;
  }

  private static List<String> playOut(Klondike game, Table start, boolean builds) {
    List<String> line = new ArrayList<>();
    Table table = start;
    int idleRedeals = 0;
    while (!game.isWon(table)) {
      Move move = pick(game.legalMoves(table), builds).orElse(null);
      if (move == null || idleRedeals == 2) {
        return List.of();
      }
      if (move.run().isPresent()) {
        idleRedeals = 0;
      } else if (table.pile(Klondike.STOCK).isEmpty()) {
        idleRedeals++;
      }
      line.add(move.text());
      table = game.after(table, move);
    }
    return line;
  }

  private static Optional<Move> pick(List<Move> moves, boolean builds) {
    return first(moves, Role.TABLEAU, Role.FOUNDATION)
        .or(() -> first(moves, Role.WASTE, Role.FOUNDATION))
        .or(() -> builds ? first(moves, Role.WASTE, Role.TABLEAU) : Optional.empty())
        .or(() -> moves.stream().filter(move -> move.run().isEmpty()).findFirst());
  }

  private static Optional<Move> first(List<Move> moves, Role from, Role to) {
    for (Move move : moves) {
      if (move.run().isPresent()
          && move.run().get().source().role() == from
          && move.target().orElseThrow().role() == to) {
        return Optional.of(move);
      }
    }
    return Optional.empty();
  }
}
