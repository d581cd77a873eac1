package dev.parlor.patience.kit.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.api.Progress;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.solver.kernel.Kernel;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
  private final SolvedGame freeCell = SolvedGame.named("freecell");

  /** The verdicts are those of Freecell Solver, black-hole-solver and Solvitaire. */
  @ParameterizedTest
  @CsvSource({
    "freecell, ms:1, WIN",
    "freecell, ms:11982, LOSS",
    "seahaven-towers, pysol:1, WIN",
    "simple-simon, pysol:6, LOSS",
    "fan, pysol:1, LOSS",
    "fan, pysol:3, WIN",
    "forecell, pysol:63, WIN"
  })
  void numberedDealsHaveTheirKnownVerdicts(String id, String number, Verdict verdict) {
    SolvedGame game = SolvedGame.named(id).asInPysol();
    Table deal = game.numbered(number);
    Solution solution = game.solver().solve(deal, Solver.THOROUGH, Progress.NONE);
    assertEquals(verdict, solution.verdict());
    if (verdict == Verdict.WIN) {
      game.replay(deal, solution.moves());
    }
  }

  @Test
  void aSmallBudgetLeavesALossUnknown() {
    Solution solution =
        freeCell.solver().solve(freeCell.numbered("ms:11982"), 5_000, Progress.NONE);
    assertEquals(Verdict.UNKNOWN, solution.verdict());
    assertTrue(solution.nodes() >= 5_000 && solution.nodes() < 5_100, solution.nodes() + " nodes");
  }

  @Test
  void anAnswerDependsOnNeitherTheBudgetNorEarlierSearches() {
    Solver used = freeCell.solver();
    for (int number = 250; number < 260; number++) {
      Table deal = freeCell.numbered("ms:" + number);
      Solution first = freeCell.solver().solve(deal, Solver.THOROUGH, Progress.NONE);
      assertEquals(first, used.solve(deal, first.nodes(), Progress.NONE));
    }
  }

  @Test
  void aCancelledSolverCanBeUsedAgain() {
    Solver solver = freeCell.solver();
    Progress cancelled =
        () -> {
          throw new CancellationException();
        };
    Table lost = freeCell.numbered("ms:11982");
    assertThrows(CancellationException.class, () -> solver.solve(lost, Solver.THOROUGH, cancelled));
    Table deal = freeCell.numbered("ms:1");
    freeCell.replay(deal, solver.solve(deal, Solver.QUICK, Progress.NONE).moves());
  }

  @Test
  void nothingIsLostWhileAShuffleIsToCome() {
    SolvedGame game = SolvedGame.named("la-belle-lucie");
    SolvedGame lastDeal = game.changed("last deal", rules -> rules.passes(1));
    assertEquals(Verdict.UNKNOWN, verdict(game, game.solver()));
    assertEquals(Verdict.UNKNOWN, verdict(game, Solver.byTrial(game.game())));
    assertEquals(Verdict.LOSS, verdict(lastDeal, lastDeal.solver()));
  }

  private static Verdict verdict(SolvedGame game, Solver solver) {
    return solver.verdict(game.numbered("pysol:1"), 20_000, Progress.NONE);
  }

  @Test
  void wordsThatNoKernelKnowsAreTriedOnTables() {
    SolvedGame game =
        SolvedGame.named("golf").changed("golf with a cell", r -> r.cells(1).with(Extra.WRAP));
    assertFalse(Kernels.isPacked(game.rules()));
    Table deal = game.numbered("pysol:2");
    game.replay(deal, game.solver().solve(deal, Solver.QUICK, Progress.NONE).moves());
  }

  @Test
  void aLoopIsCutFromALineButASwapIsNot() {
    List<String> swap = List.of("t1>t3", "t2>t1", "t3>t2");
    assertEquals(swap, RepeatCutter.cut(swap));
    assertEquals(
        List.of("t1>t2", "t4>f1"),
        RepeatCutter.cut(List.of("t1>t2", "t2>t3", "t5>t3", "t3>t5", "t3>t2", "t4>f1")));
  }

  @Test
  void aKeyThatHasSpentLessIsNewButOneThatHasSpentMoreIsNot() {
    KeySet keys = new KeySet();
    keys.clear(0xFF);
    for (int i = 0; i < 10_000; i++) {
      assertTrue(keys.add(Kernel.scramble(i) << 8 | 5));
    }
    assertFalse(keys.add(Kernel.scramble(7) << 8 | 6));
    assertTrue(keys.add(Kernel.scramble(7) << 8 | 4));
    assertFalse(keys.add(Kernel.scramble(7) << 8 | 4));
  }
}
