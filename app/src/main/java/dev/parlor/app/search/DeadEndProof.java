package dev.parlor.app.search;

import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/**
 * Proves that play can get no further: no moves lead to a card that the player has not seen, a card
 * cleared away, a higher score, another's turn or an end. It stops at the first unseen card, so its
 * answer tells the player nothing that they could not work out.
 */
final class DeadEndProof {
  private static final int MOST_POSITIONS = 3000;

  private DeadEndProof() {}

  /** Returns whether the last position since the deal is a dead end. */
  static boolean isProven(ForcedMoves forcedMoves, List<Table> sinceDeal, Progress progress) {
    TableGame game = forcedMoves.game();
    Table start = sinceDeal.get(sinceDeal.size() - 1);
    Map<Integer, Integer> seen = new HashMap<>();
    for (Table table : sinceDeal) {
      faceUp(table).forEach((card, copies) -> seen.merge(card, copies, Math::max));
    }
    Set<Object> visited = new HashSet<>(List.of(game.key(start)));
    Queue<Table> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty() && visited.size() < MOST_POSITIONS) {
      progress.checkCancelled();
      Table table = open.remove();
      for (Move move : game.legalMoves(table)) {
        Table next = forcedMoves.after(table, move);
        if (visited.add(game.key(next))) {
          if (game.status(next) != Status.PLAYING || gains(start, next) || reveals(next, seen)) {
            return false;
          }
          open.add(next);
        }
      }
    }
    return open.isEmpty();
  }

  private static boolean gains(Table start, Table table) {
    return table.score() > start.score()
        || table.cardsOn(Role.FOUNDATION) > start.cardsOn(Role.FOUNDATION)
        || inPlay(table) < inPlay(start);
  }

  private static int inPlay(Table table) {
    return table.cardsOn(Role.TABLEAU) + table.cardsOn(Role.CELL) + table.cardsOn(Role.HAND);
  }

  private static boolean reveals(Table table, Map<Integer, Integer> seen) {
    return faceUp(table).entrySet().stream()
        .anyMatch(shown -> shown.getValue() > seen.getOrDefault(shown.getKey(), 0));
  }

  /** Counts the copies of each card that lie face up, as two decks have each card twice. */
  private static Map<Integer, Integer> faceUp(Table table) {
    Map<Integer, Integer> copies = new HashMap<>();
    for (Pile pile : table.piles()) {
      for (int i = pile.faceDown(); i < pile.size(); i++) {
        copies.merge(pile.card(i), 1, Integer::sum);
      }
    }
    return copies;
  }
}
