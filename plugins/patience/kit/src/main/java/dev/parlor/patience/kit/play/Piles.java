package dev.parlor.patience.kit.play;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Rules;

/** The names of the piles that a patience has only one of, and the numbers of the others. */
public final class Piles {
  public static final String STOCK = "s";
  public static final String WASTE = "w";
  public static final String DISCARDS = "f";
  public static final String RESERVE = "r1";

  private Piles() {}

  /** Returns a numbered pile's place among its kind, from 0: that of {@code t3} is 2. */
  public static int index(Pile pile) {
    String name = pile.name();
    return Integer.parseInt(name, 1, name.length(), 10) - 1;
  }

  /**
   * Returns whether a pile is one of a pyramid, of the peaks or of the rows that go up by threes.
   */
  public static boolean isPlace(Pile pile) {
    return pile.name().charAt(0) == 'p';
  }

  /** Returns whether a pile is a reserve. */
  public static boolean isReserve(Pile pile) {
    return pile.name().charAt(0) == 'r';
  }

  /** Returns the number of empty piles that have a role. */
  static int empty(Table table, Role role) {
    int count = 0;
    for (Pile pile : table.piles()) {
      count += pile.role() == role && pile.isEmpty() ? 1 : 0;
    }
    return count;
  }

  /** Returns the number of cards in the columns, the pyramid or the peaks. */
  public static int tableauCards(Table table) {
    int count = 0;
    for (Pile pile : table.piles()) {
      count += pile.role() == Role.TABLEAU || isPlace(pile) ? pile.size() : 0;
    }
    return count;
  }

  /** Returns whether a place of a pyramid or of the peaks has a card on it from the next row. */
  public static boolean isCovered(Rules rules, Table table, Pile pile) {
    if (isPlace(pile)) {
      for (int place : rules.coveredBy(index(pile))) {
        if (!table.pile("p" + (place + 1)).isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }
}
