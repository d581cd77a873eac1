package dev.parlor.patience.kit.text;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.play.ColumnMoves;
import dev.parlor.patience.kit.play.FoundationMoves;
import dev.parlor.patience.kit.play.GapMoves;
import dev.parlor.patience.kit.play.Refusal;
import dev.parlor.patience.kit.play.ThreesMoves;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;
import java.util.Locale;

/** Says why a move is refused, and what would have been legal. */
public final class RefusalText {
  private RefusalText() {}

  /** Returns the sentence for a tap on the stock. */
  public static String ofTap(Rules rules, Refusal refusal) {
    return Phrases.of("why", refusal, Phrases.column(rules));
  }

  /** Returns the sentence for a run that may not be put on a pile. */
  public static String ofMove(Rules rules, Refusal refusal, Table table, Run run, Pile target) {
    String column = Phrases.column(rules);
    String card = Cards.name(run.bottom());
    String top = Cards.name(target.top());
    Object[] details =
        switch (refusal) {
          case TAKES_NO_CARDS -> details(target.label());
          case MISFIT -> details(card, top, Phrases.of("fits", rules.build()));
          case TOO_MANY_CARDS ->
              details(ColumnMoves.room(rules, table, target), run.size(), moreRoom(rules));
          case TOO_MANY_SUITS ->
              details(ColumnMoves.room(rules, table, target), ColumnMoves.suitStretches(run));
          case SPACE_NEEDS_KING ->
              details(column, Phrases.rank(ColumnMoves.highestRank(rules, table)));
          case NEEDS_BASE, NEEDS_NEXT_RANK ->
              details(Phrases.rank(FoundationMoves.nextRank(rules, table, target)));
          case NEEDS_NEXT_CARD ->
              details(
                  Cards.name(
                      Cards.of(
                          FoundationMoves.nextRank(rules, table, target),
                          Cards.suit(target.top()))));
          case OTHER_SUIT -> details(Cards.suit(target.top()).label().toLowerCase(Locale.ROOT));
          case RANK_NOT_ABOVE -> details(Phrases.rank(Cards.rank(run.bottom())));
          case ROW_NEEDS_BASE, NOT_STARTED -> details(Phrases.rank(ThreesMoves.baseRank(target)));
          case NEEDS_THREE_UP -> details(Cards.name(target.top() + ThreesMoves.STEP));
          case GAP_NEEDS_CARD -> details(Cards.name(GapMoves.wanted(table, target)));
          case NOT_THIRTEEN -> details(card, Phrases.rank(Cards.KING - Cards.rank(run.bottom())));
          case NEEDS_NEIGHBOUR, NOT_OUTRANKED, NO_MATCH -> details(card, top);
          default -> details(column);
        };
    if (refusal == Refusal.NOT_THIRTEEN && Cards.isKing(run.bottom())) {
      return Phrases.TEXTS.get("why.king_alone");
    }
    return Phrases.of("why", refusal, details);
  }

  private static Object[] details(Object... details) {
    return details;
  }

  private static String moreRoom(Rules rules) {
    boolean spacesCount = rules.spaces() == Spaces.ANY_CARD;
    String key = rules.cells() == 0 ? "spaces" : spacesCount ? "both" : "cells";
    return Phrases.TEXTS.get("room." + key, Phrases.column(rules));
  }
}
