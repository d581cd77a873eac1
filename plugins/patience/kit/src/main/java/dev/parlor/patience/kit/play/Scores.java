package dev.parlor.patience.kit.play;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Scoring;

/** Counts the points of a {@link Scoring}. */
public final class Scores {
  /** The table's counter of the cards played since the last draw. */
  public static final String STREAK = "streak";

  private static final int SPIDER_START = 500;
  private static final int FINISHED_SUIT = 100;
  private static final int DRAW = -5;
  private static final int PEAK = 15;
  private static final int PEAKS = 3;

  private Scores() {}

  static Table atStart(Scoring scoring, Table table) {
    return switch (scoring) {
      case NONE -> table;
      case SPIDER -> table.withScore(SPIDER_START + suitPoints(table));
      case STREAKS -> table.withScore(0);
    };
  }

  /**
   * Scores a move, given the table before it and the table once all its consequences are played.
   *
   * @param source the pile that the cards left, which for a draw is the stock
   */
  static Table after(Scoring scoring, int homeBefore, Pile source, Table table) {
    return switch (scoring) {
      case NONE -> table;
      case SPIDER -> plus(table, suitPoints(table) - homeBefore / Cards.KING * FINISHED_SUIT - 1);
      case STREAKS ->
          source.role() == Role.STOCK
              ? plus(table.withCounter(STREAK, 0), DRAW)
              : withStreak(table.plus(STREAK, 1), source);
    };
  }

  private static int suitPoints(Table table) {
    return table.cardsOn(Role.FOUNDATION) / Cards.KING * FINISHED_SUIT;
  }

  private static Table withStreak(Table table, Pile source) {
    boolean peak = Piles.isPlace(source) && Piles.index(source) < PEAKS;
    boolean last = Piles.tableauCards(table) == 0;
    return plus(table, table.counter(STREAK) + (peak ? PEAK : 0) + (last ? PEAK : 0));
  }

  private static Table plus(Table table, int points) {
    return table.withScore(table.score() + points);
  }
}
