package dev.parlor.klondike.hints;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;

/** Finds face-up cards, given as bits, and places for them among a table's real piles. */
final class CardLocator {
  private final Table table;

  CardLocator(Table table) {
    this.table = table;
  }

  Pile stock() {
    return table.piles(Role.STOCK).get(0);
  }

  /** Returns the pile on which a card lies face up, or else the stock. */
  Pile pileOf(int card) {
    for (Pile pile : table.piles()) {
      if (indexIn(pile, card) >= 0) {
        return pile;
      }
    }
    return stock();
  }

  boolean isOnTop(int card) {
    return pileOf(card).top() == CardSet.id(card);
  }

  /** Returns the card that lies on a covered one. */
  int cardOn(int card) {
    Pile pile = pileOf(card);
    return CardSet.bit(pile.card(indexIn(pile, card) + 1));
  }

  Pile columnFor(int card) {
    int id = CardSet.id(card);
    for (Pile column : table.piles(Role.TABLEAU)) {
      if (column.isEmpty() ? Cards.isKing(id) : Cards.buildsDownAlternating(column.top(), id)) {
        return column;
      }
    }
    throw new IllegalStateException("No column takes the " + Cards.name(id));
  }

  Pile foundationFor(int card) {
    int id = CardSet.id(card);
    for (Pile pile : table.piles(Role.FOUNDATION)) {
      if (pile.isEmpty() ? Cards.isAce(id) : Cards.buildsUpInSuit(pile.top(), id)) {
        return pile;
      }
    }
    throw new IllegalStateException("No foundation takes the " + Cards.name(id));
  }

  /** Writes the move of a card, with those that lie on it. */
  String move(int card, Pile target) {
    Pile source = pileOf(card);
    int count = source.size() - indexIn(source, card);
    return source.name() + (count == 1 ? "" : ":" + count) + ">" + target.name();
  }

  private static int indexIn(Pile pile, int card) {
    int index = pile.size() - 1;
    while (index >= 0 && pile.card(index) != CardSet.id(card)) {
      index--;
    }
    return index;
  }
}
