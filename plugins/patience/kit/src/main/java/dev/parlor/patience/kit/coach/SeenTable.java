package dev.parlor.patience.kit.coach;

import dev.parlor.api.History;
import dev.parlor.api.Rng;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import java.util.Arrays;

/**
 * What a player knows of a table. The cards that were never shown are replaced by a guess, which
 * depends only on the cards that were, so nothing that is worked out from it can peek.
 *
 * @param table with the unseen cards shuffled among their places
 * @param stockSeen whether the player has been through the stock, and so knows its order
 */
record SeenTable(Table table, boolean stockSeen) {
  /** Returns what the player knew after so many steps of a history. */
  static SeenTable of(History<Table> history, int steps) {
    return new SeenTable(history.states().get(steps), hasSeenStock(history, steps)).guess(0);
  }

  /** Every card that is drawn shows on the waste, so a stock that has once run out is known. */
  static boolean hasSeenStock(History<Table> history, int steps) {
    for (Table earlier : history.states().subList(0, steps + 1)) {
      if (!earlier.isDealDue() && earlier.cardsOn(Role.STOCK) == 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns the same knowledge with the unseen cards in the order that a number gives. */
  SeenTable guess(int number) {
    int[] unseen = new int[unseen()];
    int count = 0;
    for (Pile pile : table.piles()) {
      for (int i = 0; i < unseenOn(pile); i++) {
        unseen[count++] = pile.card(i);
      }
    }
    // Sorted, they are just the pack less the cards that were seen.
    Arrays.sort(unseen);
    Rng.of(Arrays.hashCode(unseen), number).shuffle(unseen);
    Table guessed = table;
    for (Pile pile : table.piles()) {
      if (unseenOn(pile) > 0) {
        int[] cards = pile.cards().toArray();
        count -= pile.faceDown();
        System.arraycopy(unseen, count, cards, 0, pile.faceDown());
        guessed = guessed.with(pile.withCards(pile.faceDown(), cards));
      }
    }
    return new SeenTable(guessed, stockSeen);
  }

  /** Returns the number of cards whose faces the player does not know. */
  int unseen() {
    return unseenOn(table);
  }

  /** Counts the unseen cards of a table that follows from this one with no new card in between. */
  int unseenOn(Table later) {
    int count = 0;
    for (Pile pile : later.piles()) {
      count += unseenOn(pile);
    }
    return count;
  }

  private int unseenOn(Pile pile) {
    boolean known = pile.role() == Role.FOUNDATION || (stockSeen && pile.role() == Role.STOCK);
    return known ? 0 : pile.faceDown();
  }

  /** Returns whether a move shows a new card, or has the cards shuffled or dealt anew. */
  boolean revealsCard(Rules rules, Table before, Move move, Table after) {
    return after.isDealDue()
        || unseenOn(after) != unseenOn(before)
        || (move.run().isEmpty() && rules.stock() == Stock.REDEAL_BY_PATTERN);
  }
}
