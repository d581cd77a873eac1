package dev.parlor.patience.kit.play;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import org.jspecify.annotations.Nullable;

/** The moves of a patience in which a line of cards is folded up. */
final class AccordionMoves implements MoveRules {

  @Override
  public @Nullable Refusal refusal(Table table, Run run, Pile target) {
    if (run.source().role() != Role.TABLEAU) {
      return Refusal.OUT_OF_PLAY;
    }
    int distance =
        target.role() == Role.TABLEAU ? Piles.index(run.source()) - Piles.index(target) : 0;
    if (distance != 1 && distance != 3) {
      return Refusal.WRONG_DISTANCE;
    }
    boolean matches =
        Cards.suit(run.bottom()) == Cards.suit(target.top())
            || Cards.rank(run.bottom()) == Cards.rank(target.top());
    return matches ? null : Refusal.NO_MATCH;
  }

  @Override
  public Table afterMove(Table table, Run run, Pile target) {
    return StockRules.closedUp(
        table
            .with(target)
            .move(target.name(), 1, Piles.DISCARDS)
            .with(target.withCards(0, run.bottom())));
  }
}
