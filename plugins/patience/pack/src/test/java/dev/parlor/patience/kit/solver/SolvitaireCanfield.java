package dev.parlor.patience.kit.solver;

import dev.parlor.api.GameInfo;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Group;

/**
 * Canfield as Solvitaire plays it: part of a run may move, and nothing is built on a card of the
 * base rank. That is the game with an ace as the base and no wrapping, so each deal's ranks are
 * shifted until its first card is an ace.
 */
final class SolvitaireCanfield extends Patience {
  private SolvitaireCanfield(SolvedGame usual) {
    super(
        GameInfo.of("canfield", "Canfield"),
        usual.rules().group(Group.RUN).without(Extra.WRAP).without(Extra.BASE_FROM_DEAL));
  }

  static SolvedGame of(SolvedGame usual) {
    Patience game = new SolvitaireCanfield(usual);
    return new SolvedGame(usual.name(), game, game.info().defaults());
  }

  @Override
  protected Table dealOut(Table table) {
    Pile stock = table.pile("s");
    int shift = Cards.KING + 1 - Cards.rank(stock.top());
    int[] shifted =
        stock
            .cards()
            .map(
                card -> Cards.of((Cards.rank(card) + shift - 1) % Cards.KING + 1, Cards.suit(card)))
            .toArray();
    return super.dealOut(table.with(stock.withCards(shifted.length, shifted)));
  }
}
