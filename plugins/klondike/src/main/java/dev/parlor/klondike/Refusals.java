package dev.parlor.klondike;

import static dev.parlor.klondike.KlondikeOptions.TEXTS;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import java.util.Locale;

/** Tells a player why a move was refused, and what would have been taken. */
final class Refusals {
  private Refusals() {}

  static String ofDraw(Table table) {
    return table.pile(Klondike.WASTE).isEmpty()
        ? TEXTS.get("why.noCards")
        : TEXTS.get("why.noPasses", StockRules.of(table.options()).passes());
  }

  static String ofMove(Run run, Pile target) {
    String card = Cards.name(run.bottom());
    if (target.role() == Role.TABLEAU) {
      return target.isEmpty() ? TEXTS.get("why.king", card) : ofBuilding(card, target.top());
    }
    if (target.role() != Role.FOUNDATION) {
      return TEXTS.get("why.noTarget", target.label());
    }
    if (run.size() > 1) {
      return TEXTS.get("why.single");
    }
    if (target.isEmpty()) {
      return TEXTS.get("why.ace", card);
    }
    return Cards.isKing(target.top())
        ? TEXTS.get("why.complete")
        : TEXTS.get("why.next", card, Cards.name(target.top() + 1));
  }

  private static String ofBuilding(String card, int top) {
    if (Cards.isAce(top)) {
      return TEXTS.get("why.onAce");
    }
    String colour = TEXTS.get(Cards.isRed(top) ? "black" : "red");
    String rank = Cards.rankName(top - 1).toLowerCase(Locale.ROOT);
    return TEXTS.get("why.build", card, Cards.name(top), colour, rank);
  }
}
