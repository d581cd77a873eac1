package dev.parlor.klondike.solver;

import dev.parlor.api.Progress;
import java.util.List;

/**
 * An exact Klondike solver that sees every card. Partial runs may move, and cards may come back
 * from the foundations.
 *
 * <p>The same position and budget always give the same answer. A solver is made to be used again,
 * by one thread at a time; a small search allocates nothing, and a large one frees its memory.
 *
 * <p>It works in rounds of growing length. Each round searches the real game in a new move order,
 * since a slow win is mostly bad luck, and then tries to prove a loss in a relaxed game (see {@link
 * State}): first with the whole talon loose, and with more of it in order each time that is won.
 */
public final class Solver {
  /** A node budget for when the answer matters more than the wait, which can be a minute. */
  public static final long DEFAULT_BUDGET = 300_000_000L;

  private static final int FIRST_ROUND = 200;
  private static final int GROWTH = 6;
  private static final int RELAXED_SHARE = 3;
  private static final int PLACES_PER_LEVEL = 3;

  /** With more of the talon in order, a relaxed proof costs about as much as the real one. */
  private static final int MAX_ORDERED_PLACES = 15;

  private final Layout layout = new Layout();
  private final State root = new State(layout);
  private final Search allLoose = new Search(layout, null);
  private final Search partlyLoose = new Search(layout, allLoose);
  private final Search exact = new Search(layout, allLoose);
  private int orderedPlaces;
  private int relaxedOrder;
  private long nodes;

  /** Decides a position within a node budget, without working out the moves. */
  public Verdict verdict(Position position, long nodeBudget) {
    return verdict(position, nodeBudget, Progress.NONE);
  }

  /** Decides a position within a node budget; cancelling the progress ends the search. */
  public Verdict verdict(Position position, long nodeBudget, Progress progress) {
    layout.load(position);
    root.start();
    nodes = 0;
    try {
      return Deadlock.isProven(layout) ? Verdict.LOSS : search(nodeBudget, progress);
    } finally {
      allLoose.clear();
      partlyLoose.clear();
      exact.clear();
    }
  }

  /** Decides a position within a node budget, and gives a short line if it can be won. */
  public Solution solve(Position position, long nodeBudget, Progress progress) {
    Verdict verdict = verdict(position, nodeBudget, progress);
    if (verdict != Verdict.WIN) {
      return new Solution(verdict, List.of(), nodes);
    }
    List<String> moves = new Shortener(position, layout).shorten(exact.winningLine());
    return new Solution(verdict, moves, nodes);
  }

  /** The nodes that the latest call used, which is never more than its budget. */
  public long nodesUsed() {
    return nodes;
  }

  private Verdict search(long budget, Progress progress) {
    orderedPlaces = 0;
    relaxedOrder = 0;
    long round = FIRST_ROUND;
    for (int order = 0; ; order++) {
      long allowed = Math.min(round, budget - nodes);
      Verdict verdict = exact.run(root, Position.MAX_TALON, order, allowed, progress);
      nodes += exact.nodes();
      if (verdict != Verdict.UNKNOWN || nodes >= budget || exact.isOutOfMemory()) {
        return verdict;
      }
      if (isLostWhenRelaxed(Math.min(nodes + round / RELAXED_SHARE, budget), progress)) {
        return Verdict.LOSS;
      }
      progress.checkCancelled();
      round += round / GROWTH;
    }
  }

  private boolean isLostWhenRelaxed(long nodeLimit, Progress progress) {
    int most = layout.isUnordered() ? 0 : MAX_ORDERED_PLACES;
    while (orderedPlaces <= most && layout.talon >>> orderedPlaces != 0) {
      Search relaxed = orderedPlaces == 0 ? allLoose : partlyLoose;
      Verdict verdict =
          relaxed.run(root, orderedPlaces, relaxedOrder++, nodeLimit - nodes, progress);
      nodes += relaxed.nodes();
      if (verdict != Verdict.WIN) {
        return verdict == Verdict.LOSS;
      }
      partlyLoose.clear();
      orderedPlaces += PLACES_PER_LEVEL;
      relaxedOrder = 0;
    }
    return false;
  }
}
