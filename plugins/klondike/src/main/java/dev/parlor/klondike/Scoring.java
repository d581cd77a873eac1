package dev.parlor.klondike;

import dev.parlor.api.Options;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import java.time.Duration;
import java.util.Locale;
import java.util.OptionalLong;

/**
 * The ways to score. The table always keeps the standard points, and each way derives its figure.
 *
 * <p>The kept points may fall below zero, though they are never shown so. If taking a card back
 * were free at zero, putting it up again would earn points from nothing.
 */
enum Scoring {
  STANDARD,
  TIMED,
  VEGAS,
  NONE;

  private static final int TO_FOUNDATION = 10;
  private static final int WASTE_TO_COLUMN = 5;
  private static final int CARD_TURNED_UP = 5;
  private static final int BACK_FROM_FOUNDATION = -15;
  private static final int DRAW_ONE_PASS = 100;
  private static final int DRAW_THREE_PASS = 20;
  private static final int FREE_DRAW_THREE_PASSES = 3;
  private static final int PER_TEN_SECONDS = 2;
  private static final int BONUS = 700_000;
  private static final int LEAST_SECONDS_FOR_BONUS = 30;
  private static final int STAKE = 52;
  private static final int CHIPS_PER_CARD = 5;

  static Scoring of(Options options) {
    return valueOf(options.text(KlondikeOptions.SCORING).toUpperCase(Locale.ROOT));
  }

  static Table afterMove(Table table, Role from, Role to, boolean turnedUp) {
    return table.withScore(table.score() + points(from, to) + (turnedUp ? CARD_TURNED_UP : 0));
  }

  private static int points(Role from, Role to) {
    if (from == to) {
      return 0;
    }
    if (to == Role.FOUNDATION) {
      return TO_FOUNDATION;
    }
    return from == Role.WASTE ? WASTE_TO_COLUMN : BACK_FROM_FOUNDATION;
  }

  /** Charges for the pass that has just begun, but never more than the player has. */
  static Table afterRedeal(Table table, int draw) {
    boolean free = table.counter(StockRules.REDEALS) < FREE_DRAW_THREE_PASSES;
    int price = draw == 1 ? DRAW_ONE_PASS : free ? 0 : DRAW_THREE_PASS;
    return table.withScore(table.score() - Math.min(price, Math.max(0, table.score())));
  }

  OptionalLong score(Table table, Duration elapsed, boolean won) {
    return switch (this) {
      case STANDARD -> OptionalLong.of(Math.max(0, table.score()));
      case TIMED -> OptionalLong.of(timed(table.score(), elapsed.toSeconds(), won));
      case VEGAS -> OptionalLong.of(CHIPS_PER_CARD * (long) table.cardsOn(Role.FOUNDATION) - STAKE);
      case NONE -> OptionalLong.empty();
    };
  }

  private static long timed(long points, long seconds, boolean won) {
    long bonus = won && seconds > LEAST_SECONDS_FOR_BONUS ? BONUS / seconds : 0;
    return Math.max(0, points - PER_TEN_SECONDS * (seconds / 10)) + bonus;
  }
}
