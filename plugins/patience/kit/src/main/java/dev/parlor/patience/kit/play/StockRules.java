package dev.parlor.patience.kit.play;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a tap on the stock does, and when it is refused. */
final class StockRules {
  private final Rules rules;
  private final Dealing dealing;

  StockRules(Rules rules, Dealing dealing) {
    this.rules = rules;
    this.dealing = dealing;
  }

  /** Returns why the stock may not be tapped, or null if it may. */
  @Nullable Refusal refusal(Table table) {
    boolean spent = table.cardsOn(Role.STOCK) == 0;
    return switch (rules.stock()) {
      case NONE -> Refusal.STOCK_EMPTY;
      case DRAW -> spent ? ofTurningOver(table) : null;
      case DRAW_WHEN_PLAYED -> spent ? Refusal.STOCK_EMPTY : ofFullWaste(table);
      case ROW -> spent ? Refusal.STOCK_EMPTY : ofSpaces(table);
      case CLOSE_UP -> canCloseUp(table, spent) ? null : Refusal.NOTHING_TO_CLOSE;
      case REDEAL_IN_ORDER, REDEAL_BY_PATTERN, REDEAL_SHUFFLED -> ofRedeal(table);
    };
  }

  private @Nullable Refusal ofTurningOver(Table table) {
    if (rules.passes() == 1 || table.pile(Piles.WASTE).isEmpty()) {
      return Refusal.STOCK_EMPTY;
    }
    return rules.redealsLeft(table) > 0 ? null : Refusal.NO_PASSES_LEFT;
  }

  private static @Nullable Refusal ofFullWaste(Table table) {
    return table.pile(Piles.WASTE).isEmpty() ? null : Refusal.WASTE_NOT_PLAYED;
  }

  private @Nullable Refusal ofSpaces(Table table) {
    boolean blocked = rules.has(Extra.NO_DEAL_WITH_SPACE) && Piles.empty(table, Role.TABLEAU) > 0;
    return blocked ? Refusal.FILL_SPACES_FIRST : null;
  }

  private static boolean canCloseUp(Table table, boolean spent) {
    boolean gap = false;
    for (Pile place : table.piles(Role.TABLEAU)) {
      if (gap && !place.isEmpty()) {
        return true;
      }
      gap = place.isEmpty();
    }
    return gap && !spent;
  }

  private @Nullable Refusal ofRedeal(Table table) {
    if (rules.redealsLeft(table) <= 0) {
      return Refusal.NO_REDEALS_LEFT;
    }
    return rules.has(Extra.REDEAL_ONLY_WHEN_STUCK) && canPlay(table) ? Refusal.NOT_STUCK : null;
  }

  /** A two can go back and forth between first places for ever, so that move does not count. */
  private boolean canPlay(Table table) {
    MoveRules moves = MoveRules.of(rules);
    for (Pile source : table.piles(Role.TABLEAU)) {
      boolean settledTwo =
          rules.foundations() == Foundations.GAPS
              && GapMoves.isFirst(source)
              && Cards.rank(source.top()) == 2;
      if (!source.isEmpty() && !settledTwo) {
        Run top = Run.at(source, source.size() - 1);
        if (table.piles().stream()
            .anyMatch(
                target -> !target.equals(source) && moves.refusal(table, top, target) == null)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns the table after a tap that is not refused. */
  Table tapped(Table table) {
    return switch (rules.stock()) {
      case NONE -> table;
      case DRAW, DRAW_WHEN_PLAYED -> drawn(table);
      case ROW -> dealtTo(table, table.piles(Role.TABLEAU));
      case CLOSE_UP -> spacesFilled(closedUp(table));
      case REDEAL_IN_ORDER -> counted(dealing.redealInOrder(table));
      case REDEAL_BY_PATTERN -> counted(dealing.redealByPattern(table));
      case REDEAL_SHUFFLED -> counted(table).withDealDue(true);
    };
  }

  private Table drawn(Table table) {
    int count = Math.min(rules.draw(), table.pile(Piles.STOCK).size());
    if (count == 0) {
      return counted(table.dealFaceDown(Piles.WASTE, Integer.MAX_VALUE, Piles.STOCK));
    }
    return table.deal(Piles.STOCK, count, Piles.WASTE).with(Piles.WASTE, w -> w.withSpread(count));
  }

  private Table counted(Table table) {
    boolean endless = rules.passes() == Rules.UNLIMITED;
    return endless ? table : table.plus(Rules.REDEALS, 1);
  }

  private static Table spacesFilled(Table table) {
    return dealtTo(table, table.piles(Role.TABLEAU).stream().filter(Pile::isEmpty).toList());
  }

  private static Table dealtTo(Table table, List<Pile> targets) {
    return table.dealAround(targets.size(), targets);
  }

  /** Moves the cards of single places towards the first, keeping their order. */
  static Table closedUp(Table gapped) {
    List<Pile> places = gapped.piles(Role.TABLEAU);
    Table table = gapped;
    int filled = 0;
    for (Pile place : places) {
      if (!place.isEmpty()) {
        String first = places.get(filled++).name();
        table = first.equals(place.name()) ? table : table.move(place.name(), 1, first);
      }
    }
    return table;
  }
}
