package dev.parlor.klondike.solver;

import dev.parlor.api.Rng;
import dev.parlor.klondike.solver.PlainGame.Step;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Seeded positions for the solver's tests. */
final class RandomGames {
  private RandomGames() {}

  static int[] deck(Rng rng) {
    int[] deck = IntStream.range(0, 52).toArray();
    rng.shuffle(deck);
    return deck;
  }

  /** A position with 8 to 30 cards left, many of them buried, after a few random moves. */
  static PlainGame small(Rng rng, int draw, int redeals) {
    String[] piles = new String[PlainGame.STOCK + 1];
    Arrays.fill(piles, "");
    int[] suits = {0, 1, 2, 3};
    rng.shuffle(suits);
    int base = 5 + rng.nextInt(4);
    int[] heights = new int[4];
    for (int i = 0; i < 4; i++) {
      heights[suits[i]] = base + rng.nextInt(4);
      piles[PlainGame.FIRST_FOUNDATION + i] =
          PlainGame.suitUpTo(suits[i] * 13 + heights[suits[i]] - 1);
    }
    int[] left = Arrays.stream(deck(rng)).filter(card -> card % 13 >= heights[card / 13]).toArray();
    int talon = Math.max(left.length - 21, rng.nextInt(left.length * 2 / 3));
    int waste = rng.nextInt(talon + 1);
    int columns = 2 + rng.nextInt(6);
    for (int i = 0; i < left.length; i++) {
      if (i < talon) {
        piles[i < waste ? PlainGame.WASTE : PlainGame.STOCK] += (char) left[i];
      } else {
        int column = i - talon < columns ? i - talon : rng.nextInt(columns);
        piles[column] =
            (char) (left[i] + (piles[column].isEmpty() ? 0 : PlainGame.DOWN)) + piles[column];
      }
    }
    return afterRandomMoves(new PlainGame(List.of(piles), draw, redeals), rng.nextInt(4), rng);
  }

  /** A real deal after up to 120 random moves. */
  static PlainGame late(Rng rng, int draw, int redeals) {
    return afterRandomMoves(PlainGame.deal(deck(rng), draw, redeals), rng.nextInt(120), rng);
  }

  private static PlainGame afterRandomMoves(PlainGame start, int moves, Rng rng) {
    PlainGame game = start;
    for (int i = 0; i < moves; i++) {
      List<Step> steps = game.steps();
      if (steps.isEmpty()) {
        break;
      }
      game = game.after(steps.get(rng.nextInt(steps.size())));
    }
    return game;
  }
}
