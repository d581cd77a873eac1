package dev.parlor.api.table;

import dev.parlor.api.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The moves that a player gets with one gesture: a click's move, and the finish. */
final class ObviousMoves {
  private ObviousMoves() {}

  static Optional<Move> click(List<Move> legal, Pile pile, int index) {
    return legal.stream()
        .filter(move -> startsAt(move, pile, index) && !isIdle(move))
        .min(Comparator.comparingInt(ObviousMoves::preference));
  }

  private static boolean startsAt(Move move, Pile pile, int index) {
    return move.run()
        .map(run -> run.source().name().equals(pile.name()) && run.index() == index)
        .orElseGet(() -> move.target().filter(at -> at.name().equals(pile.name())).isPresent());
  }

  /** Whether a move only shifts a whole pile to an empty one of the same kind. */
  private static boolean isIdle(Move move) {
    Pile target = move.target().orElseThrow();
    return target.isEmpty()
        && move.run()
            .filter(run -> run.size() == run.source().size())
            .filter(run -> run.source().role() == target.role())
            .isPresent();
  }

  private static int preference(Move move) {
    Pile target = move.target().orElseThrow();
    if (move.run().isEmpty()) {
      return 0;
    }
    if (target.role() == Role.FOUNDATION) {
      return 1;
    }
    return !target.isEmpty() ? 2 : target.role() == Role.TABLEAU ? 3 : 4;
  }

  static List<String> finish(TableGame game, Table start) {
    if (start.piles().stream().anyMatch(pile -> pile.faceDown() > 0)) {
      return List.of();
    }
    List<String> line = new ArrayList<>();
    Table table = start;
    while (game.status(table) == Status.PLAYING) {
      Optional<Move> up = game.legalMoves(table).stream().filter(ObviousMoves::goesUp).findFirst();
      Table next = up.isPresent() ? game.after(table, up.get()) : table;
      if (next.cardsOn(Role.FOUNDATION) <= table.cardsOn(Role.FOUNDATION)) {
        return List.of();
      }
      line.add(up.orElseThrow().text());
      table = next;
    }
    return game.status(table) == Status.WON ? line : List.of();
  }

  private static boolean goesUp(Move move) {
    return move.run().filter(run -> run.source().role() != Role.FOUNDATION).isPresent()
        && move.target().orElseThrow().role() == Role.FOUNDATION;
  }
}
