package dev.parlor.patience.kit.solver;

import dev.parlor.api.Progress;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.solver.BestFirstSearch.End;
import dev.parlor.patience.kit.solver.kernel.Kernel;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a position of a patience can be won by a player who sees every card.
 *
 * <p>Scans take turns with one sound search. Each scan starts afresh, is longer than the last and
 * has another order, since a slow win is mostly bad luck. The sound search goes on where it
 * stopped, and only it, or the search of an easier game, may call a loss.
 *
 * <p>A budget counts nodes, and a node is one move tried. The turns do not depend on the budget, so
 * what a small budget decides, a larger one decides in the same way, on every machine. A solver is
 * made to be used again, by one thread at a time. A small search allocates next to nothing, and a
 * large one stays within a heap of 1 GB and frees its memory.
 */
public final class Solver {
  /** A budget for a player who is waiting: under a second. */
  public static final long QUICK = 3_000_000L;

  /** A budget for when the answer matters more than the wait, which can be a minute. */
  public static final long THOROUGH = 200_000_000L;

  private static final long SCAN_MEMORY = 150L << 20;
  private static final long RELAXED_MEMORY = 80L << 20;
  private static final long PROOF_MEMORY = 350L << 20;

  /** How many times longer the sound search's turn is after a scan has run out of positions. */
  private static final int LIKELY_LOSS = 16;

  /** The {@link Tuning#proofShare} at which the sound search gets as many nodes as the scans. */
  private static final int EVEN = 8;

  private final BestFirstSearch scan;
  private final BestFirstSearch proof;
  private final @Nullable BestFirstSearch relaxed;
  private final LineWriter writer = new LineWriter();
  private Tuning tuning;
  private long nodes;
  private int bestCost;
  private int[] bestPath = {};
  private Kernel bestKernel;
  private Tuning bestTuning;
  private @Nullable Table latest;

  /** Makes a solver for a game whose rules are all in its words. */
  public Solver(TableGame game, Rules rules) {
    this(
        Kernels.untuned(game, rules, Pruning.SCAN),
        Kernels.untuned(game, rules, Pruning.SOUND),
        Kernels.relaxed(rules),
        new Tuning(TuningTable.numbers(rules)));
  }

  private Solver(Kernel scanning, Kernel sound, @Nullable Kernel easier, Tuning tuning) {
    this.tuning = tuning;
    scan = new BestFirstSearch(scanning, tuning, SCAN_MEMORY);
    proof = new BestFirstSearch(sound, tuning, PROOF_MEMORY);
    relaxed = easier == null ? null : new BestFirstSearch(easier, tuning, RELAXED_MEMORY);
    bestKernel = scanning;
    bestTuning = tuning;
  }

  /** Makes a solver that tries a game's own moves on its tables. It is slow, and suits any game. */
  public static Solver byTrial(TableGame game) {
    return new Solver(
        new TableKernel(game, Pruning.SCAN),
        new TableKernel(game, Pruning.SOUND),
        null,
        new Tuning(Tuning.BY_DEPTH, 1, 0, 2, 1000, 8, 0));
  }

  /** Changes the order of later searches, as when a better one is being looked for. */
  void retune(Tuning other) {
    tuning = other;
  }

  /** Decides a position, and gives a line if it can be won. */
  public Solution solve(Table table, long budget, Progress progress) {
    Verdict verdict = verdict(table, budget, progress);
    return new Solution(verdict, verdict == Verdict.WIN ? bestLine() : List.of(), nodes);
  }

  /** Decides a position without writing the line. It may pass the budget by a position's moves. */
  public Verdict verdict(Table table, long budget, Progress progress) {
    latest = table;
    nodes = 0;
    bestCost = Integer.MAX_VALUE;
    bestPath = new int[0];
    try {
      return decide(table, budget, progress);
    } finally {
      scan.forget();
      proof.forget();
      if (relaxed != null) {
        relaxed.forget();
      }
    }
  }

  /** Returns the nodes that the latest call used. */
  public long nodesUsed() {
    return nodes;
  }

  /** Returns the latest call's winning line, or else the way to its first scan's best position. */
  public List<String> bestLine() {
    if (latest == null) {
      return List.of();
    }
    bestKernel.weigh(bestTuning.weights());
    return writer.write(bestKernel, latest, bestPath);
  }

  /** Returns the {@link Kernel#cost} at the end of the {@link #bestLine}, which is 0 for a win. */
  public int bestCost() {
    return bestCost;
  }

  private Verdict decide(Table table, long budget, Progress progress) {
    long length = tuning.firstScan();
    boolean proving = true;
    boolean begun = false;
    BestFirstSearch easier = relaxed;
    for (int round = 0; round == 0 || nodes < budget; round++) {
      Tuning order = round == 0 ? tuning : tuning.varied(round);
      start(scan, table, order, Kernel.scramble(round));
      End scanned = run(scan, length, budget, progress);
      if (round == 0 || scanned == End.WON) {
        keepBest(scan, order, scanned);
      }
      if (scanned == End.WON) {
        return Verdict.WIN;
      }
      scan.forget();
      boolean noWayLeft = scanned == End.EXHAUSTED;
      long evenTurn = length * (noWayLeft ? LIKELY_LOSS : 1);
      if (easier != null) {
        if (round == 0) {
          start(easier, table, tuning.forProof(false), 0);
        }
        long turn = evenTurn * Math.max(tuning.proofShare(), EVEN) / EVEN;
        End end = run(easier, turn, budget, progress);
        if (end == End.EXHAUSTED) {
          return Verdict.LOSS;
        }
        if (end != End.PAUSED) {
          easier.forget();
          easier = null;
        }
      }
      // The longer the scans fail, the likelier a loss is, so the proof gets up to an even share.
      int share = Math.max(tuning.proofShare(), noWayLeft ? EVEN : Math.min(round - 5, EVEN));
      if (proving && share > 0) {
        if (!begun) {
          begun = true;
          start(proof, table, tuning.forProof(proof.kernel().isShallow()), 0);
        }
        End proved = run(proof, evenTurn * share / EVEN, budget, progress);
        if (proved == End.WON) {
          keepBest(proof, tuning, proved);
          return Verdict.WIN;
        }
        if (proved == End.EXHAUSTED) {
          return proof.kernel().canProveLoss() ? Verdict.LOSS : Verdict.UNKNOWN;
        }
        if (proved == End.OUT_OF_MEMORY) {
          proving = false;
          proof.forget();
        }
      } else if (noWayLeft) {
        break;
      }
      progress.report(Math.min(1, (double) nodes / Math.max(1, budget)));
      length = Math.min(length + length / 2, Integer.MAX_VALUE);
    }
    return Verdict.UNKNOWN;
  }

  private void start(BestFirstSearch search, Table table, Tuning order, long salt) {
    search.start(table, order, salt);
    nodes += search.nodes();
  }

  private End run(BestFirstSearch search, long length, long budget, Progress progress) {
    long before = search.nodes();
    End end = search.run(before + Math.min(length, budget - nodes), progress);
    nodes += search.nodes() - before;
    return end;
  }

  private void keepBest(BestFirstSearch search, Tuning order, End end) {
    bestKernel = search.kernel();
    bestTuning = order;
    bestPath = search.bestPath();
    bestCost = end == End.WON ? 0 : search.bestCost();
  }
}
