package dev.parlor.patience.kit.solver.columns;

import static dev.parlor.patience.kit.solver.columns.ColumnPosition.NONE;
import static dev.parlor.patience.kit.solver.columns.ColumnPosition.OUT;
import static dev.parlor.patience.kit.solver.columns.ColumnPosition.REDEALS_LEFT;
import static dev.parlor.patience.kit.solver.columns.ColumnPosition.TALON;
import static dev.parlor.patience.kit.solver.columns.ColumnPosition.WASTE;
import static dev.parlor.patience.kit.solver.columns.ColumnRules.RANKS;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.DealPattern;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import java.util.Arrays;

/** Lays cards out in a {@link ColumnPosition}: from a table, as a row, or as a redeal. */
final class ColumnDealing {
  /** The most redeals that fit the counter. */
  private static final int MOST_REDEALS = 127;

  private final ColumnPosition position;
  private final ColumnRules rules;
  private final ColumnNames names;

  /** The stock of a game that deals rows, bottom card first. */
  private final int[] stock;

  private final int[] gathered;

  /** For each card of a redeal by the pattern, its column, or the complement if it is face down. */
  private final int[] pattern;

  private final int pileSize;
  private int base;
  private int numbered;
  private int redealsAtLoad;
  private int talonAtLoad;

  ColumnDealing(ColumnPosition position, ColumnNames names) {
    this.position = position;
    this.names = names;
    rules = position.rules;
    stock = new int[rules.cards];
    gathered = new int[rules.cards];
    int[] places = new int[rules.cards];
    int count = 0;
    if (rules.redealsInOrder) {
      DealPattern deal = rules.words.deal();
      for (int i = 0; i < deal.size(); i++) {
        if (deal.pile(i).startsWith("t")) {
          int column = Integer.parseInt(deal.pile(i).substring(1)) - 1;
          places[count++] = deal.isFaceDown(i) ? ~column : column;
        }
      }
    }
    pattern = Arrays.copyOf(places, count);
    pileSize = rules.redealsInOrder ? rules.words.deal().cardsFor("t1") : 0;
  }

  int redealsAtLoad() {
    return Math.min(MOST_REDEALS, redealsAtLoad);
  }

  int talonAtLoad() {
    return talonAtLoad;
  }

  boolean hasMoreRedealsThanCounted() {
    return redealsAtLoad > MOST_REDEALS && redealsAtLoad != Rules.UNLIMITED;
  }

  void load(Table table) {
    base = rules.words.baseRank(table) - 1;
    position.takes = rules.takes(base);
    position.clear();
    numbered = 0;
    redealsAtLoad = rules.words.redealsLeft(table);
    position.setCounter(REDEALS_LEFT, redealsAtLoad());
    loadTalon(table);
    talonAtLoad = position.counter(TALON);
    for (int pile = 0; pile < rules.firstSlot; pile++) {
      Pile cards = table.pile(names.name(pile));
      for (int i = 0; i < cards.size(); i++) {
        int card = number(cards.card(i));
        position.drop(card, card, pile);
        if (i < cards.faceDown()) {
          position.turnDown(card);
        }
      }
    }
    int out = numbered;
    for (int foundation = 0; foundation < rules.slots; foundation++) {
      loadFoundation(table.pile(names.name(rules.firstSlot + foundation)), foundation);
    }
    position.setCounter(OUT, out);
  }

  private int number(int card) {
    position.faces[numbered] = (byte) ColumnRules.face(card, base);
    return numbered++;
  }

  private void loadTalon(Table table) {
    if (rules.hasWaste) {
      Pile waste = table.pile("w");
      Pile rest = table.pile("s");
      for (int i = 0; i < waste.size(); i++) {
        position.addToTalon(number(waste.card(i)));
      }
      for (int i = rest.size() - 1; i >= 0; i--) {
        position.addToTalon(number(rest.card(i)));
      }
      position.setCounter(WASTE, waste.size());
    } else if (rules.words.stock() == Stock.ROW) {
      Pile rest = table.pile("s");
      for (int i = 0; i < rest.size(); i++) {
        stock[i] = number(rest.card(i));
      }
      position.setCounter(TALON, rest.size());
    }
  }

  private void loadFoundation(Pile cards, int foundation) {
    if (cards.isEmpty()) {
      return;
    }
    int suit = cards.card(0) / RANKS;
    int slot = suit;
    while (position.top(rules.firstSlot + slot) != NONE) {
      slot += 4;
    }
    if (rules.clock) {
      position.lastFaces[slot] = 4 * foundation + suit;
    }
    for (int i = 0; i < cards.size(); i++) {
      position.putHome(number(cards.card(i)), slot);
    }
    position.setFoundation(slot, foundation);
  }

  /** Deals a row, or redeals. */
  void tap() {
    if (rules.redealsInOrder) {
      redeal();
      return;
    }
    int left = position.counter(TALON);
    for (int column = 0; column < rules.columns && left > 0; column++) {
      int card = stock[--left];
      position.drop(card, card, column);
    }
    if (left == 0) {
      position.toggleFloors();
    }
    position.setCounter(TALON, left);
    if (left == 0) {
      position.toggleFloors();
    }
  }

  private void redeal() {
    int count = 0;
    for (int column = 0; column < rules.columns; column++) {
      for (int card = position.top(column); card != NONE; card = position.top(column)) {
        position.lift(card, column);
        gathered[count++] = card;
      }
    }
    if (redealsAtLoad != Rules.UNLIMITED) {
      position.setCounter(REDEALS_LEFT, position.counter(REDEALS_LEFT) - 1);
    }
    if (rules.words.stock() == Stock.REDEAL_IN_ORDER) {
      for (int i = count - 1; i >= 0; i--) {
        position.drop(gathered[i], gathered[i], Math.min(rules.columns - 1, i / pileSize));
      }
      return;
    }
    for (int i = 0; i < count; i++) {
      int place = pattern[i % pattern.length];
      position.drop(gathered[i], gathered[i], place < 0 ? ~place : place);
      if (place < 0 && i < pattern.length) {
        position.turnDown(gathered[i]);
      }
    }
    for (int column = 0; column < rules.columns; column++) {
      if (position.top(column) != NONE) {
        position.turnUp(position.top(column));
      }
    }
  }
}
