package dev.parlor.patience.kit.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.kernel.Kernel;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A kernel that prunes nothing has the moves of the rules. {@code -Dsolver.rounds} adds deals. */
class KernelRulesTest {
  private static final int ROUNDS = Integer.getInteger("solver.rounds", 1);

  static List<SolvedGame> pack() {
    return SolvedGame.pack();
  }

  static Stream<SolvedGame> packAndVariants() {
    return pack().stream()
        .flatMap(game -> Stream.concat(Stream.of(game), game.variants().stream()));
  }

  @ParameterizedTest
  @MethodSource("pack")
  void moveCountsToDepthThreeAreThoseOfTheRules(SolvedGame game) {
    Kernel kernel = Kernels.of(game.game(), game.rules(), Pruning.NONE);
    Rng rng = Rng.of(3);
    for (int round = 0; round < ROUNDS; round++) {
      Table table = game.shuffled(rng);
      for (int taken = 0; taken < 4 * round + 2 && !legal(game, table).isEmpty(); taken++) {
        List<Move> moves = legal(game, table);
        table = game.game().after(table, moves.get(rng.nextInt(moves.size())));
      }
      kernel.load(table);
      int depth = count(kernel, 2) > 100 * ROUNDS ? 2 : 3;
      assertEquals(count(game, table, depth), count(kernel, depth));
    }
  }

  /** Follows the solver towards a win and strays from there, so that late positions are met too. */
  @ParameterizedTest
  @MethodSource("packAndVariants")
  void everyPositionOfAWalkHasTheLegalMoves(SolvedGame game) {
    assertTrue(Kernels.isPacked(game.rules()));
    Kernel kernel = Kernels.of(game.game(), game.rules(), Pruning.NONE);
    Solver solver = game.solver();
    Rng rng = Rng.of(5);
    for (int round = 0; round < ROUNDS; round++) {
      Table table = game.shuffled(rng);
      solver.verdict(table, 2_000L * ROUNDS, Progress.NONE);
      List<String> line = solver.bestLine();
      for (String move : line.subList(0, rng.nextInt(line.size() + 1))) {
        table = game.after(table, move);
      }
      kernel.load(table);
      walk(game, kernel, table, rng);
    }
  }

  private static void walk(SolvedGame game, Kernel kernel, Table start, Rng rng) {
    Table table = start;
    int[] moves = new int[Kernel.MOST_MOVES];
    for (int step = 0; step < Math.min(100, 8 * ROUNDS) && !kernel.isWon(); step++) {
      int count = kernel.listMoves(moves);
      List<String> listed = new ArrayList<>();
      kernel.mark();
      for (int i = 0; i < count; i++) {
        kernel.play(moves[i], listed);
        kernel.reset();
      }
      List<Move> legal = legal(game, table);
      assertEquals(
          legal.stream().map(move -> plain(game, move.text())).sorted().toList(),
          listed.stream().map(move -> plain(game, move)).sorted().toList(),
          game.game().text(table));
      if (count == 0) {
        return;
      }
      int chosen = rng.nextInt(count);
      table = game.after(table, listed.get(chosen));
      kernel.play(moves[chosen]);
      assertEquals(game.game().status(table) == Status.WON, kernel.isWon());
    }
  }

  /** Leaves out the shuffle, which no kernel makes, and all but one of like foundations. */
  private static List<Move> legal(SolvedGame game, Table table) {
    Map<String, Move> moves = new LinkedHashMap<>();
    for (Move move : game.game().legalMoves(table)) {
      if (move.run().isPresent() || game.rules().stock() != Stock.REDEAL_SHUFFLED) {
        boolean home = move.target().orElseThrow().role() == Role.FOUNDATION;
        moves.putIfAbsent(home ? plain(game, move.text()) : move.text(), move);
      }
    }
    return List.copyOf(moves.values());
  }

  private static String plain(SolvedGame game, String move) {
    return game.rules().foundations() == Foundations.BY_STEPS
        ? move
        : move.replaceAll("f\\d+", "f");
  }

  private static long count(SolvedGame game, Table table, int depth) {
    List<Move> moves = legal(game, table);
    return depth == 1
        ? moves.size()
        : moves.stream().mapToLong(m -> count(game, game.game().after(table, m), depth - 1)).sum();
  }

  private static long count(Kernel kernel, int depth) {
    int[] moves = new int[Kernel.MOST_MOVES];
    int listed = kernel.isWon() ? 0 : kernel.listMoves(moves);
    if (depth == 1) {
      return listed;
    }
    byte[] saved = new byte[kernel.savedSize()];
    kernel.save(saved, 0);
    long count = 0;
    for (int i = 0; i < listed; i++) {
      kernel.play(moves[i]);
      count += count(kernel, depth - 1);
      kernel.restore(saved, 0);
    }
    return count;
  }
}
