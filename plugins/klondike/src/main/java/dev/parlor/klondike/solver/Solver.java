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
 * <p>It works in rounds of growing length, each in a new move order, since a slow win is mostly bad
 * luck. Losses are proven in relaxed games (see {@link SearchState}) that keep more and more of the
 * talon in order. Each of them filters the next (see {@link Search}), and the longer a position
 * takes, the closer a relaxation filters the real game.
 */
public final class Solver {
  /** A node budget for when the answer matters more than the wait, which can be minutes. */
  public static final long DEFAULT_BUDGET = 300_000_000L;

  private static final int FIRST_ROUND = 200;

  /** Each round is longer than the last by this fraction of it. */
  private static final int GROWTH = 10;

  /** How many talon places each relaxation keeps in order. */
  private static final int[] ORDERED_PLACES = {0, 6, 12, 15, 18};

  /** How many nodes a position must have taken before each relaxation is worth its cost. */
  private static final int[] WORTHWHILE_AFTER = {0, 2_000, 10_000, 50_000, 300_000};

  /** How many lines to try when each has {@link RepeatedPiles} that cannot be told apart. */
  private static final int MOST_LINES = 20;

  private final StartPosition layout = new StartPosition();
  private final SearchState root = new SearchState(layout);
  private final MoveFinder finder = new MoveFinder(layout);
  private final Search exact = new Search(layout, finder, Position.MAX_TALON);
  private final Search[] relaxations = new Search[ORDERED_PLACES.length];
  private long nodes;
  private int order;

  /** Makes a solver. */
  public Solver() {
    for (int level = 0; level < relaxations.length; level++) {
      relaxations[level] = new Search(layout, finder, ORDERED_PLACES[level]);
      relaxations[level].filterWith(level == 0 ? null : relaxations[level - 1]);
    }
  }

  /** Decides a position within a node budget, without working out the moves. */
  public Verdict verdict(Position position, long nodeBudget) {
    return verdict(position, nodeBudget, Progress.NONE);
  }

  /** Decides a position within a node budget; cancelling the progress ends the search. */
  public Verdict verdict(Position position, long nodeBudget, Progress progress) {
    try {
      return decide(position, nodeBudget, progress);
    } finally {
      forget();
    }
  }

  /** Decides a position within a node budget, and gives a short line if it can be won. */
  public Solution solve(Position position, long nodeBudget, Progress progress) {
    try {
      Verdict verdict = decide(position, nodeBudget, progress);
      List<String> moves =
          verdict == Verdict.WIN ? writeLine(position, nodeBudget, progress) : List.of();
      return new Solution(verdict, moves, nodes);
    } finally {
      forget();
    }
  }

  /** The nodes that the latest call used, which is never more than its budget. */
  public long nodesUsed() {
    return nodes;
  }

  private Verdict decide(Position position, long budget, Progress progress) {
    layout.load(position);
    root.start();
    nodes = 0;
    order = 0;
    exact.filterWith(null);
    return Deadlock.isProven(layout) ? Verdict.LOSS : search(budget, progress);
  }

  private List<String> writeLine(Position position, long budget, Progress progress) {
    for (int tries = 1; ; tries++) {
      byte[] line = new Shortener(layout).shorten(exact.winningLine());
      LineWriter notation = RepeatedPiles.avoid(position, layout, line);
      if (notation.firstRepeat() == LineWriter.NO_REPEAT
          || tries == MOST_LINES
          || search(budget, progress) != Verdict.WIN) {
        return notation.moves();
      }
    }
  }

  private void forget() {
    exact.clear();
    for (Search relaxation : relaxations) {
      relaxation.clear();
    }
  }

  private Verdict search(long budget, Progress progress) {
    long round = FIRST_ROUND;
    while (true) {
      finder.useOrder(order++);
      Verdict verdict = exact.run(root, Math.min(round, budget - nodes), progress);
      nodes += exact.nodes();
      if (verdict != Verdict.UNKNOWN || nodes >= budget || exact.isOutOfMemory()) {
        return verdict;
      }
      progress.checkCancelled();
      chooseFilter();
      round += round / GROWTH;
    }
  }

  private void chooseFilter() {
    int levels = layout.isUnordered() ? 1 : relaxations.length;
    for (int level = 0; level < levels; level++) {
      if (nodes >= WORTHWHILE_AFTER[level] && (layout.talon >>> ORDERED_PLACES[level]) != 0) {
        exact.filterWith(relaxations[level]);
      }
    }
  }
}
