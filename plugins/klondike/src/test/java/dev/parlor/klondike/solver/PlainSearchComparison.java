package dev.parlor.klondike.solver;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import java.util.EnumMap;
import java.util.Map;

/**
 * Compares the solver with {@link PlainSearch} on seeded positions. Run {@link #main} after any
 * change to a pruning rule: the unit test does only a small share of it.
 */
final class PlainSearchComparison {
  private static final long BUDGET = 100_000;

  private final Solver solver = new Solver();
  private final StartPosition layout = new StartPosition();
  private final MoveFinder finder = new MoveFinder(layout);

  /** Takes the number of positions for each rule set, and a seed. */
  public static void main(String[] args) {
    for (int draw : new int[] {1, 3}) {
      for (int redeals : new int[] {0, 1, 2, Position.UNLIMITED}) {
        Rng rng = Rng.of(Long.parseLong(args[1]) * 100 + draw * 10L + redeals);
        Map<Verdict, Integer> counts =
            new PlainSearchComparison()
                .compare(rng, draw, redeals, Integer.parseInt(args[0]), 3_000);
        System.out.printf("draw %d, redeals %d: %s%n", draw, redeals, counts);
      }
    }
  }

  /**
   * Fails at the first difference. A win is proven by replaying its line, and a loss by the plain
   * search; positions that either search cannot finish are counted as unknown.
   */
  Map<Verdict, Integer> compare(Rng rng, int draw, int redeals, int positions, int plainLimit) {
    Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    for (int i = 0; i < positions; i++) {
      PlainGame game =
          i % 4 == 0 ? RandomGames.late(rng, draw, redeals) : RandomGames.small(rng, draw, redeals);
      Solution solution = solver.solve(game.position(), BUDGET, Progress.NONE);
      Verdict verdict = solution.verdict();
      if (verdict == Verdict.WIN) {
        LineChecker.checkWins(game, solution.moves());
        checkNoRelaxationIsLost(game);
      } else if (verdict == Verdict.LOSS) {
        verdict = new PlainSearch().verdict(game, plainLimit);
        if (verdict == Verdict.WIN) {
          throw new AssertionError("the solver calls a winnable position lost: " + game);
        }
      }
      counts.merge(verdict, 1, Integer::sum);
    }
    return counts;
  }

  /**
   * The solver wins most small positions before it tries a relaxation or a second move order. So
   * this chains every relaxation, and restarts each after only a few nodes.
   */
  void checkNoRelaxationIsLost(PlainGame winnable) {
    layout.load(winnable.position());
    SearchState root = new SearchState(layout);
    root.start();
    Search filter = null;
    for (int places = 0; places <= Position.MAX_TALON; places += 3) {
      if (places >= Integer.bitCount(layout.talon) && places < Position.MAX_TALON) {
        continue;
      }
      Search search = new Search(layout, finder, places);
      search.filterWith(filter);
      Verdict verdict = Verdict.UNKNOWN;
      for (int order = 0; order < 30 && verdict == Verdict.UNKNOWN; order++) {
        finder.useOrder(order);
        verdict = search.run(root, 2 + 3L * order, Progress.NONE);
      }
      if (verdict == Verdict.LOSS) {
        throw new AssertionError("lost with " + places + " places in order: " + winnable);
      }
      filter = search;
    }
  }
}
