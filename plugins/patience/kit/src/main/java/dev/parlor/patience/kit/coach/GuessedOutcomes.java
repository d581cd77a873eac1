package dev.parlor.patience.kit.coach;

import dev.parlor.api.Progress;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.coach.TableSearch.Reached;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import java.util.List;

/**
 * Chooses among a few plans by guessing the unseen cards many times, and seeing how far a short
 * search gets after each plan. The guesses follow from the cards that were seen, so it never peeks.
 */
final class GuessedOutcomes {
  private static final int PLANS = 4;
  private static final int GUESSES = 12;
  private static final int NODES = 400;

  private GuessedOutcomes() {}

  /**
   * Returns whether this beats the judgement of {@link TableCosts}. It was measured to do so where
   * cards are only taken off an open tableau, as in Golf and Pyramid.
   */
  static boolean helps(Rules rules, Table table) {
    boolean takesOff =
        rules.foundations() == Foundations.UP_OR_DOWN_ON_WASTE
            || rules.foundations() == Foundations.PAIRS_OF_THIRTEEN;
    return takesOff
        && table.piles().stream()
            .allMatch(pile -> pile.role() == Role.STOCK || pile.faceDown() == 0);
  }

  /** Returns the best of the first few ways to a new card. */
  static Reached best(
      TableGame game,
      CombinedSolver solver,
      SeenTable seen,
      List<Reached> ways,
      Progress progress) {
    int count = Math.min(PLANS, ways.size());
    long[] costs = new long[count];
    for (int guess = 0; guess < GUESSES && count > 1; guess++) {
      Table guessed = seen.guess(guess).table();
      for (int i = 0; i < count; i++) {
        Table table = guessed;
        for (String move : ways.get(i).line()) {
          table = game.play(table, move).orElseThrow();
        }
        costs[i] += solver.lowestCost(table, NODES, progress);
      }
    }
    int best = 0;
    for (int i = 1; i < count; i++) {
      best = costs[i] < costs[best] ? i : best;
    }
    return ways.get(best);
  }
}
