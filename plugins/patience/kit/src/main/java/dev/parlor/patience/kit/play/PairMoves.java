package dev.parlor.patience.kit.play;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import org.jspecify.annotations.Nullable;

/** The moves of a patience in which one card is put on another, and both are discarded. */
public final class PairMoves implements MoveRules {
  /** The width of the grid in which pairs must touch. */
  public static final int PLACES_IN_A_ROW = 5;

  private final Rules rules;

  PairMoves(Rules rules) {
    this.rules = rules;
  }

  @Override
  public @Nullable Refusal refusal(Table table, Run run, Pile target) {
    if (run.source().role() == Role.FOUNDATION) {
      return Refusal.OUT_OF_PLAY;
    }
    if (run.size() > 1) {
      return Refusal.ONE_CARD;
    }
    return rules.foundations() == Foundations.TOUCHING_PAIRS
        ? byRank(run.source(), target)
        : byThirteen(table, run.source(), target);
  }

  private @Nullable Refusal byThirteen(Table table, Pile source, Pile target) {
    int partner = Cards.rank(target.top());
    if (target.role() == Role.FOUNDATION) {
      partner = 0;
    } else if (target.faceDown() == target.size()) {
      return Refusal.TAKES_NO_CARDS;
    }
    if (Cards.rank(source.top()) + partner != Cards.KING) {
      return Refusal.NOT_THIRTEEN;
    }
    return Piles.isCovered(rules, table, source) || Piles.isCovered(rules, table, target)
        ? Refusal.COVERED
        : null;
  }

  private static @Nullable Refusal byRank(Pile source, Pile target) {
    if (source.role() != Role.TABLEAU
        || target.role() != Role.TABLEAU
        || Cards.rank(source.top()) != Cards.rank(target.top())) {
      return Refusal.NOT_SAME_RANK;
    }
    int from = Piles.index(source);
    int to = Piles.index(target);
    boolean touching =
        Math.abs(from / PLACES_IN_A_ROW - to / PLACES_IN_A_ROW) <= 1
            && Math.abs(from % PLACES_IN_A_ROW - to % PLACES_IN_A_ROW) <= 1;
    return touching ? null : Refusal.NOT_TOUCHING;
  }

  @Override
  public Table afterMove(Table table, Run run, Pile target) {
    return target.role() == Role.FOUNDATION ? table : table.move(target.name(), 2, Piles.DISCARDS);
  }
}
