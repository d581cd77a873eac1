package dev.parlor.klondike.solver;

import dev.parlor.klondike.solver.PlainGame.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Visits every position that real moves can reach, draws included, and prunes nothing. */
class PlainSearch {
  private record Visit(PlainGame game, int justPlayedUp) {}

  final Verdict verdict(PlainGame start, int maxPositions) {
    Set<String> seen = new HashSet<>();
    Deque<Visit> toVisit = new ArrayDeque<>(List.of(new Visit(start, -1)));
    while (!toVisit.isEmpty()) {
      Visit visit = toVisit.pop();
      PlainGame game = visit.game();
      if (game.isWon()) {
        return Verdict.WIN;
      }
      if (!seen.add(key(game))) {
        continue;
      }
      if (seen.size() > maxPositions) {
        return Verdict.UNKNOWN;
      }
      List<Step> steps = steps(game, visit.justPlayedUp());
      for (int i = steps.size() - 1; i >= 0; i--) {
        Step step = steps.get(i);
        toVisit.push(new Visit(game.after(step), step.goesUp() ? game.top(step.from()) : -1));
      }
    }
    return Verdict.LOSS;
  }

  /** The moves to try. The tests of unsound shortcuts override this. */
  List<Step> steps(PlainGame game, int justPlayedUp) {
    return game.steps();
  }

  /** The whole position, but for the order in which columns and foundations stand. */
  String key(PlainGame game) {
    return tableKey(game) + talonKey(game) + game.redeals();
  }

  static String tableKey(PlainGame game) {
    // What is on the foundations follows from what is everywhere else.
    List<String> columns = new ArrayList<>(game.piles().subList(0, PlainGame.FIRST_FOUNDATION));
    Collections.sort(columns);
    return String.join("|", columns) + "|";
  }

  static String talonKey(PlainGame game) {
    return game.piles().get(PlainGame.WASTE) + "|" + game.piles().get(PlainGame.STOCK) + "|";
  }
}
