package dev.parlor.patience.kit.play;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;

/** What happens by itself after a move or a deal: cards turn up, suits leave and spaces refill. */
final class AutomaticMoves {
  private final Rules rules;

  AutomaticMoves(Rules rules) {
    this.rules = rules;
  }

  Table made(Table before) {
    Table table = before;
    if (rules.foundations() == Foundations.FINISHED_SUITS && !rules.has(Extra.LIFT_BY_HAND)) {
      for (Pile column : before.piles(Role.TABLEAU)) {
        table = withoutFinishedSuits(table, column);
      }
    }
    if (rules.has(Extra.REFILL_FROM_RESERVE)) {
      table = refilled(table, Piles.RESERVE);
    }
    if (rules.has(Extra.REFILL_FROM_STOCK)) {
      table = refilled(table, Piles.STOCK);
    }
    return turnedUp(table);
  }

  private static Table withoutFinishedSuits(Table table, Pile column) {
    int king = column.size() - Cards.KING;
    if (king < column.faceDown() || !FoundationMoves.isWholeSuit(Run.at(column, king))) {
      return table;
    }
    Pile home =
        table.piles(Role.FOUNDATION).stream().filter(Pile::isEmpty).findFirst().orElseThrow();
    Table lifted = table.move(column.name(), Cards.KING, home.name());
    return withoutFinishedSuits(lifted, lifted.pile(column.name()));
  }

  private static Table refilled(Table before, String source) {
    Table table = before;
    for (Pile column : before.piles(Role.TABLEAU)) {
      table = column.isEmpty() ? table.deal(source, 1, column.name()) : table;
    }
    return table;
  }

  private Table turnedUp(Table before) {
    Table table = before;
    for (Pile pile : before.piles()) {
      if (!pile.isEmpty()
          && pile.faceDown() == pile.size()
          && (pile.role() != Role.STOCK || rules.has(Extra.STOCK_TOP_IN_PLAY))
          && !Piles.isCovered(rules, before, pile)) {
        table = table.turnUp(pile.name());
      }
    }
    return table;
  }
}
