package dev.parlor.patience.kit.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.BestFirstSearch.End;
import dev.parlor.patience.kit.solver.kernel.Kernel;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The solver agrees with a search that prunes nothing, on positions that stray from a winning line.
 * Those lie near the edge between won and lost, where a wrong pruning rule shows. With {@code
 * -Dsolver.rounds=N} it takes more deals, larger searches and every variant.
 */
class SoundnessTest {
  private static final int ROUNDS = Integer.getInteger("solver.rounds", 1);
  private static final int POSITIONS = 4;
  private static final int PLAIN_LIMIT = ROUNDS == 1 ? 1_500 : 10_000;
  private static final long NODES = ROUNDS == 1 ? 8_000 : 30_000;

  static Stream<SolvedGame> games() {
    return ROUNDS == 1 ? SolvedGame.pack().stream() : KernelRulesTest.packAndVariants();
  }

  @ParameterizedTest
  @MethodSource("games")
  void verdictsAgreeWithAPlainSearchAndLinesReplay(SolvedGame chosen) {
    // Nothing is lost while a shuffle is to come, so such a game is tried in its last deal.
    boolean shuffles = chosen.rules().stock() == Stock.REDEAL_SHUFFLED;
    SolvedGame game = shuffles ? chosen.changed(chosen.name(), rules -> rules.passes(1)) : chosen;
    Rules rules = game.rules();
    Solver solver = game.solver();
    Tuning tuning = new Tuning(TuningTable.numbers(rules));
    List<BestFirstSearch> proofs =
        Stream.of(Kernels.of(game.game(), rules, Pruning.SOUND), Kernels.relaxed(rules))
            .filter(Objects::nonNull)
            .map(kernel -> new BestFirstSearch(kernel, tuning, 1L << 28))
            .toList();
    Kernel plain = Kernels.of(game.game(), rules, Pruning.NONE);
    Rng rng = Rng.of(11);
    int[] compared = new int[Verdict.values().length];
    for (int round = 0; round < ROUNDS || compared[0] + compared[1] == 0; round++) {
      assertTrue(round < ROUNDS + 20, "no position is small enough");
      List<Table> line = lineOfADeal(game, solver, rng);
      for (int i = 0; i < POSITIONS; i++) {
        int fromEnd = rng.nextInt(1 + (line.size() - 1) * (i + 1) / POSITIONS);
        Table table = strayed(game, line.get(line.size() - 1 - fromEnd), rng);
        Verdict truth = plainVerdict(plain, table);
        Solution solution =
            solver.solve(table, truth == Verdict.UNKNOWN ? NODES : Solver.QUICK, Progress.NONE);
        if (truth != Verdict.UNKNOWN) {
          assertEquals(truth, solution.verdict(), () -> game.game().text(table));
        }
        compared[truth.ordinal()]++;
        if (solution.verdict() == Verdict.WIN) {
          game.replay(table, solution.moves());
          // A scan's win would hide a sound search that prunes too much.
          for (BestFirstSearch sound : proofs) {
            sound.start(table, tuning.forProof(false), 0);
            assertNotEquals(
                End.EXHAUSTED, sound.run(NODES, Progress.NONE), () -> game.game().text(table));
          }
        }
      }
    }
    if (ROUNDS > 1) {
      System.out.printf("%s: %d wins and %d losses agree%n", game, compared[0], compared[1]);
    }
  }

  /** Returns the positions on the way to a win, or else as far as the solver got. */
  private static List<Table> lineOfADeal(SolvedGame game, Solver solver, Rng rng) {
    List<Table> tables = new ArrayList<>(List.of(game.shuffled(rng)));
    solver.verdict(tables.get(0), NODES, Progress.NONE);
    for (String move : solver.bestLine()) {
      tables.add(game.after(tables.get(tables.size() - 1), move));
    }
    return tables;
  }

  private static Table strayed(SolvedGame game, Table from, Rng rng) {
    Table table = from;
    for (int left = rng.nextInt(10);
        left > 0 && game.game().status(table) == Status.PLAYING;
        left--) {
      List<String> moves = game.game().moves(table);
      table = moves.isEmpty() ? table : game.after(table, moves.get(rng.nextInt(moves.size())));
    }
    return table;
  }

  private record Waiting(int cost, byte[] position) {}

  /**
   * Tries every legal move, which {@link KernelRulesTest} shows this kernel to list. It compares
   * whole positions, so it relies on no key, symmetry, safe move or test for a dead end.
   */
  private static Verdict plainVerdict(Kernel kernel, Table table) {
    kernel.load(table);
    if (kernel.isWon()) {
      return Verdict.WIN;
    }
    Set<ByteBuffer> seen = new HashSet<>();
    Queue<Waiting> queue = new PriorityQueue<>(Comparator.comparingInt(Waiting::cost));
    queue.add(new Waiting(0, saved(kernel)));
    int[] moves = new int[Kernel.MOST_MOVES];
    while (!queue.isEmpty() && seen.size() < PLAIN_LIMIT) {
      byte[] position = queue.remove().position();
      kernel.restore(position, 0);
      for (int i = kernel.listMoves(moves) - 1; i >= 0; i--) {
        kernel.restore(position, 0);
        kernel.play(moves[i]);
        if (kernel.isWon()) {
          return Verdict.WIN;
        }
        byte[] next = saved(kernel);
        if (seen.add(ByteBuffer.wrap(next))) {
          queue.add(new Waiting(kernel.cost(), next));
        }
      }
    }
    return queue.isEmpty() ? Verdict.LOSS : Verdict.UNKNOWN;
  }

  private static byte[] saved(Kernel kernel) {
    byte[] bytes = new byte[kernel.savedSize()];
    kernel.save(bytes, 0);
    return bytes;
  }
}
