package dev.parlor.patience.kit.layout;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.play.ColumnMoves;
import dev.parlor.patience.kit.play.Dealing;
import dev.parlor.patience.kit.play.FoundationMoves;
import dev.parlor.patience.kit.play.GapMoves;
import dev.parlor.patience.kit.play.Piles;
import dev.parlor.patience.kit.play.ThreesMoves;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import java.util.function.UnaryOperator;

/** Says on the piles what they take: the marks of empty places, and captions. */
public final class PileMarks {
  static final String ANY_CARD = "*";

  private PileMarks() {}

  /** Marks a table that has just been dealt or opened. */
  public static Table atStart(Rules rules, Table dealt) {
    Table table = dealt;
    for (Pile pile : dealt.piles()) {
      String mark = pile.hasOutline() ? lastingMark(rules, dealt, pile) : "";
      table = mark.equals(pile.mark()) ? table : table.with(pile.withMark(mark));
    }
    return updated(rules, table);
  }

  private static String rank(int rank) {
    return Cards.rankIndex(Cards.of(rank, Suit.CLUBS));
  }

  private static String lastingMark(Rules rules, Table table, Pile pile) {
    return switch (pile.role()) {
      case TABLEAU -> spaceMark(rules, table, pile);
      case FOUNDATION -> foundationMark(rules, table, pile);
      case OTHER -> Piles.isPlace(pile) ? rank(ThreesMoves.baseRank(pile)) : "";
      default -> pile.mark();
    };
  }

  private static String spaceMark(Rules rules, Table table, Pile column) {
    if (column.fan() == Fan.NONE) {
      return rules.foundations() == Foundations.GAPS && GapMoves.isFirst(column) ? rank(2) : "";
    }
    return switch (rules.spaces()) {
      case ANY_CARD -> ANY_CARD;
      case KING -> rank(ColumnMoves.highestRank(rules, table));
      case NONE -> "";
    };
  }

  private static String foundationMark(Rules rules, Table table, Pile foundation) {
    return switch (rules.foundations()) {
      case UP_IN_SUIT, UP_IN_ANY_SUIT, OSMOSIS, ROWS_BY_THREES -> rank(rules.baseRank(table));
      case BY_STEPS -> rank(Piles.index(foundation) + 1);
      case PAIRS_OF_THIRTEEN -> "13";
      case UP_OR_DOWN -> ANY_CARD;
      default -> "";
    };
  }

  /** Brings up to date what changes in play. */
  public static Table updated(Rules rules, Table before) {
    Table table = FanSpacing.adjusted(rules, before);
    if (rules.stock() != Stock.NONE) {
      table = table.with(stock(rules, table));
    }
    return switch (rules.foundations()) {
      case BY_STEPS -> each(table, Role.FOUNDATION, pile -> stepCaption(rules, before, pile));
      case ROWS_BY_THREES -> each(table, Role.OTHER, PileMarks::threesCaption);
      case GAPS -> each(table, Role.TABLEAU, pile -> gapMark(before, pile));
      case CLOCK ->
          each(
              table,
              Role.FOUNDATION,
              pile -> pile.withLit(FoundationMoves.isComplete(rules, pile)));
      default -> table;
    };
  }

  private static Table each(Table before, Role role, UnaryOperator<Pile> change) {
    Table table = before;
    for (Pile pile : before.piles(role)) {
      Pile changed = change.apply(pile);
      table = changed.equals(pile) ? table : table.with(changed);
    }
    return table;
  }

  private static Pile stock(Rules rules, Table table) {
    Pile stock = table.pile(Piles.STOCK);
    int left = rules.redealsLeft(table);
    if (!Dealing.hasStockCards(rules)) {
      String caption = PilePlacer.TEXTS.get(left == Rules.UNLIMITED ? "redeal" : "redeals", left);
      return stock.withMark(left > 0 ? Pile.REFILL : Pile.SPENT).withCaption(caption);
    }
    if (rules.stock() != Stock.DRAW) {
      return stock.withMark(rules.stock() == Stock.CLOSE_UP ? Pile.REFILL : Pile.SPENT);
    }
    boolean turnsOver = left > 0 && !(stock.isEmpty() && table.pile(Piles.WASTE).isEmpty());
    Pile marked = stock.withMark(turnsOver ? Pile.REFILL : Pile.SPENT);
    return rules.foundations() == Foundations.PAIRS_OF_THIRTEEN && left != Rules.UNLIMITED
        ? marked.withCaption(PilePlacer.TEXTS.get("pass", rules.passes() - left, rules.passes()))
        : marked;
  }

  private static Pile stepCaption(Rules rules, Table table, Pile foundation) {
    String next = rank(FoundationMoves.nextRank(rules, table, foundation));
    boolean complete = FoundationMoves.isComplete(rules, foundation);
    return foundation.withCaption(PilePlacer.TEXTS.get(complete ? "complete" : "next", next));
  }

  private static Pile threesCaption(Pile place) {
    if (!ThreesMoves.isStarted(place)) {
      return place.withCaption("");
    }
    String next = Cards.shortName(place.top() + ThreesMoves.STEP);
    return place.withCaption(
        PilePlacer.TEXTS.get(ThreesMoves.isComplete(place) ? "complete" : "next", next));
  }

  private static Pile gapMark(Table table, Pile place) {
    if (GapMoves.isFirst(place)) {
      return place;
    }
    boolean blocked = place.isEmpty() && GapMoves.wanted(table, place) == Cards.HIDDEN;
    return place.withMark(blocked ? Pile.SPENT : "");
  }
}
