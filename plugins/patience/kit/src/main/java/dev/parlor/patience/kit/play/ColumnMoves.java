package dev.parlor.patience.kit.play;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;
import org.jspecify.annotations.Nullable;

/** The moves of a patience with columns, cells and foundations. */
public final class ColumnMoves implements MoveRules {
  private final Rules rules;
  private final FoundationMoves foundations;

  ColumnMoves(Rules rules) {
    this.rules = rules;
    foundations = new FoundationMoves(rules);
  }

  @Override
  public @Nullable Refusal refusal(Table table, Run run, Pile target) {
    Pile source = run.source();
    if (isFoundation(source)) {
      if (isFoundation(target)) {
        return Refusal.BETWEEN_FOUNDATIONS;
      }
      if (!rules.has(Extra.TAKE_BACK)) {
        return Refusal.NO_TAKING_BACK;
      }
    }
    if (isFoundation(target)) {
      return Piles.isCovered(rules, table, source)
          ? Refusal.COVERED
          : foundations.refusal(table, run, target);
    }
    return switch (target.role()) {
      case TABLEAU -> ontoColumn(table, run, target);
      case CELL -> intoCell(run, target);
      default -> Refusal.TAKES_NO_CARDS;
    };
  }

  private boolean isFoundation(Pile pile) {
    return pile.role() == Role.FOUNDATION
        || (pile.role() == Role.WASTE && rules.foundations() == Foundations.UP_OR_DOWN_ON_WASTE);
  }

  private static @Nullable Refusal intoCell(Run run, Pile cell) {
    if (!cell.isEmpty()) {
      return Refusal.CELL_FULL;
    }
    return run.size() == 1 ? null : Refusal.CELL_ONE_CARD;
  }

  private @Nullable Refusal ontoColumn(Table table, Run run, Pile column) {
    if (rules.build() == Build.FROM_WASTE) {
      return run.source().role() == Role.WASTE ? null : Refusal.ONLY_FROM_WASTE;
    }
    Refusal misfit = column.isEmpty() ? intoSpace(table, run) : ontoCard(run, column);
    return misfit != null || run.size() == 1 ? misfit : asGroup(table, run, column);
  }

  private @Nullable Refusal intoSpace(Table table, Run run) {
    return switch (rules.spaces()) {
      case ANY_CARD -> null;
      case KING ->
          Cards.rank(run.bottom()) == highestRank(rules, table) ? null : Refusal.SPACE_NEEDS_KING;
      case NONE -> Refusal.SPACE_STAYS_EMPTY;
    };
  }

  private @Nullable Refusal ontoCard(Run run, Pile column) {
    if (rules.build() == Build.NONE) {
      return Refusal.NO_BUILDING;
    }
    return rules.builds(column.top(), run.bottom()) ? null : Refusal.MISFIT;
  }

  private @Nullable Refusal asGroup(Table table, Run run, Pile column) {
    Group group = rules.group();
    if (group == Group.ONE_CARD) {
      return Refusal.ONE_CARD;
    }
    if (group != Group.ANY_CARDS && !run.follows(rules::builds)) {
      return Refusal.NOT_A_RUN;
    }
    return switch (group) {
      case SUIT_RUN -> suitStretches(run) == 1 ? null : Refusal.NOT_ONE_SUIT;
      case TOP_OR_WHOLE -> run.index() == 0 ? null : Refusal.PART_OF_COLUMN;
      case RUN_BY_FREE_SPACE ->
          run.size() <= room(rules, table, column) ? null : Refusal.TOO_MANY_CARDS;
      case SUIT_RUNS_BY_FREE_SPACE ->
          suitStretches(run) <= room(rules, table, column) ? null : Refusal.TOO_MANY_SUITS;
      default -> null;
    };
  }

  /** Returns the rank that ends a foundation, which is the king unless the deal sets the base. */
  public static int highestRank(Rules rules, Table table) {
    int base = rules.baseRank(table);
    return base == Cards.ACE ? Cards.KING : base - 1;
  }

  /** Returns how many cards, or stretches of a suit, could reach a column one at a time. */
  public static int room(Rules rules, Table table, Pile column) {
    int spaces =
        rules.spaces() == Spaces.ANY_CARD
            ? Piles.empty(table, Role.TABLEAU) - (column.isEmpty() ? 1 : 0)
            : 0;
    // No column is longer than 2^10 cards, and a larger shift could overflow.
    return (1 + Piles.empty(table, Role.CELL)) << Math.min(spaces, 10);
  }

  /** Returns the number of parts of one suit that a run is made of. */
  public static int suitStretches(Run run) {
    Pile pile = run.source();
    int count = 1;
    for (int i = run.index() + 1; i < pile.size(); i++) {
      count += Cards.suit(pile.card(i)) == Cards.suit(pile.card(i - 1)) ? 0 : 1;
    }
    return count;
  }
}
