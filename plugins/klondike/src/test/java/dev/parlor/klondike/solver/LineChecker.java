package dev.parlor.klondike.solver;

import dev.parlor.klondike.solver.PlainGame.Step;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Replays the solver's lines by the rule book. */
final class LineChecker {
  private LineChecker() {}

  /** Fails unless a line is legal, wins, and never repeats a position. */
  static void checkWins(PlainGame start, List<String> moves) {
    replay(start, moves, PlainGame::piles);
  }

  /** The same, where turning a card up does not by itself make a position new. */
  static void checkWinsWithNoPilesRepeated(PlainGame start, List<String> moves) {
    replay(
        start,
        moves,
        game -> {
          int[][] piles = new int[PlainGame.STOCK + 1][];
          Arrays.setAll(piles, game::cards);
          return Arrays.deepToString(piles);
        });
  }

  private static void replay(PlainGame start, List<String> moves, Function<PlainGame, ?> identity) {
    PlainGame game = start;
    Set<Object> seen = new HashSet<>(Set.of(identity.apply(game)));
    for (String move : moves) {
      Step step = Step.parse(move);
      if (!game.steps().contains(step)) {
        throw new AssertionError(move + " is illegal in " + game + ", from " + start);
      }
      game = game.after(step);
      if (!seen.add(identity.apply(game))) {
        throw new AssertionError(move + " repeats " + game + ", from " + start);
      }
    }
    if (!game.isWon()) {
      throw new AssertionError("the line from " + start + " ends at " + game);
    }
  }
}
