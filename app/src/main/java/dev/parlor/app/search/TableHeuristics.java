package dev.parlor.app.search;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;

/**
 * Search heuristics that suit most patiences. They may be wrong for any one game, so they only
 * steer the search for a win, and no proof of a loss rests on them.
 */
final class TableHeuristics {
  private TableHeuristics() {}

  /** Estimates the work that is left: cards still out, cards in the way, and cells taken. */
  static int workLeft(Table table) {
    int work = 0;
    for (Pile pile : table.piles()) {
      work +=
          switch (pile.role()) {
            case FOUNDATION -> 0;
            case TABLEAU -> 2 * pile.size() + 2 * pile.faceDown() + disorder(pile);
            case CELL -> 4 * pile.size();
            default -> 2 * pile.size();
          };
    }
    return work;
  }

  /** Counts against each card that lies above a lower one, or breaks a falling sequence. */
  private static int disorder(Pile column) {
    int disorder = column.isEmpty() ? 0 : 2;
    int lowest = Integer.MAX_VALUE;
    int under = 0;
    for (int i = 0; i < column.size(); i++) {
      int rank = Cards.rank(column.card(i));
      disorder += (rank > lowest ? 2 : 0) + (i > 0 && rank != under - 1 ? 1 : 0);
      lowest = Math.min(lowest, rank);
      under = rank;
    }
    return disorder;
  }

  /**
   * Hashes the cards so that two tables get the same hash if they differ only in their counters, or
   * in which of a row's columns, cells or foundations holds what. Each pile's hash starts from its
   * kind, and the sum over the piles ignores their order.
   */
  static long symmetricHash(Table table) {
    long sum = 0;
    for (Pile pile : table.piles()) {
      Role role = pile.role();
      boolean alike = role == Role.TABLEAU || role == Role.CELL || role == Role.FOUNDATION;
      long hash = alike ? 31L * Double.hashCode(pile.y()) + role.ordinal() : pile.name().hashCode();
      hash = mix(mix(hash) + pile.faceDown());
      for (int i = 0; i < pile.size(); i++) {
        hash = hash * 0x100000001B3L + pile.card(i) + 1;
      }
      sum += mix(hash);
    }
    return sum;
  }

  private static long mix(long value) {
    long mixed = (value ^ (value >>> 31)) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }
}
