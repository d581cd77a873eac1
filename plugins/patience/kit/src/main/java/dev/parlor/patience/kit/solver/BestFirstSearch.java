package dev.parlor.patience.kit.solver;

import dev.parlor.api.Progress;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.solver.kernel.Kernel;
import java.util.Arrays;

/**
 * Looks into the cheapest position first, and meets each position once. It can stop and go on.
 *
 * <p>With one queue it is greedy. It can also keep a queue for each depth, or for each {@link
 * Kernel#stage}, and take from them in turn. That is a beam search which widens for as long as it
 * runs, and it keeps an early mistake from using up the whole budget. Either way it drops nothing,
 * so when the queues are empty it has tried all that the kernel lists.
 */
final class BestFirstSearch {
  /** Why a run ended. */
  enum End {
    WON,
    EXHAUSTED,
    PAUSED,
    OUT_OF_MEMORY
  }

  /** A queue's entry is a priority, a depth, and the index of a step. */
  private static final int SLOT_BITS = 26;

  private static final int DEPTH_BITS = 16;
  private static final int DEEPEST = (1 << DEPTH_BITS) - 1;
  private static final int NODES_BETWEEN_CHECKS = 1 << 13;
  private static final int KEPT_STEPS = 1 << 14;
  private static final int NO_STEP = -1;

  private final Kernel kernel;
  private final long memoryLimit;
  private final KeySet seen = new KeySet();
  private final ParentPositions parents;
  private final LongHeap[] queues = new LongHeap[Kernel.LAST_STAGE + 1];
  private final int[] moves = new int[Kernel.MOST_MOVES];

  /**
   * For each position met, its parent and the move from there. The parent is a slot while the
   * position waits, and then the index of its own step.
   */
  private long[] steps = new long[KEPT_STEPS];

  private Tuning tuning;
  private int stepCount;
  private int waitingCount;
  private int lastQueue;
  private int turn;
  private int takenThisTurn;
  private long salt;
  private long nodes;
  private int bestParent;
  private int bestMove;
  private int bestCost;
  private boolean won;

  BestFirstSearch(Kernel kernel, Tuning tuning, long memoryLimit) {
    this.kernel = kernel;
    this.tuning = tuning;
    this.memoryLimit = memoryLimit;
    parents = new ParentPositions(kernel);
    Arrays.setAll(queues, i -> new LongHeap());
  }

  Kernel kernel() {
    return kernel;
  }

  /** Starts from a table. The salt seeds the noise that the tuning adds to each cost. */
  void start(Table table, Tuning order, long noiseSalt) {
    forget();
    tuning = order;
    salt = noiseSalt;
    nodes = 0;
    bestParent = NO_STEP;
    kernel.weigh(order.weights());
    kernel.load(table);
    won = kernel.isWon();
    bestCost = kernel.cost();
    seen.add(kernel.key());
    if (!won && !kernel.isHopeless()) {
      stepCount = 1;
      expand(0, 0);
    }
  }

  /** Lets go of the memory of a large search. */
  void forget() {
    seen.clear(kernel.spentBits());
    parents.clear();
    for (int i = 0; i <= lastQueue; i++) {
      queues[i].clear();
    }
    steps = steps.length > KEPT_STEPS ? new long[KEPT_STEPS] : steps;
    stepCount = 0;
    waitingCount = 0;
    lastQueue = 0;
    turn = 0;
    takenThisTurn = 0;
  }

  /** Returns the nodes used since the start. */
  long nodes() {
    return nodes;
  }

  /** Goes on until it has used so many nodes since the start, or a position's moves more. */
  End run(long until, Progress progress) {
    while (!won && waitingCount > 0 && nodes < until) {
      long pause = Math.min(until, nodes + NODES_BETWEEN_CHECKS);
      while (!won && waitingCount > 0 && nodes < pause) {
        take(nextQueue().removeLowest());
      }
      progress.checkCancelled();
      if (!won && waitingCount > 0 && bytes() > memoryLimit) {
        return End.OUT_OF_MEMORY;
      }
    }
    return won ? End.WON : waitingCount == 0 ? End.EXHAUSTED : End.PAUSED;
  }

  private long bytes() {
    return seen.bytes()
        + parents.bytes()
        + 2L * waitingCount * Long.BYTES
        + (long) steps.length * Long.BYTES
        + kernel.extraMemory();
  }

  private LongHeap nextQueue() {
    while (queues[turn].isEmpty() || takenThisTurn >= tuning.burst()) {
      turn = turn >= lastQueue ? 0 : turn + 1;
      takenThisTurn = 0;
    }
    takenThisTurn++;
    return queues[turn];
  }

  private void take(long entry) {
    waitingCount--;
    int index = (int) entry & ((1 << SLOT_BITS) - 1);
    long step = steps[index];
    int parent = parents.take((int) (step >>> Integer.SIZE));
    steps[index] = step(parent, (int) step);
    kernel.play((int) step);
    expand(index, DEEPEST - ((int) (entry >>> SLOT_BITS) & DEEPEST));
  }

  private static long step(int parent, int move) {
    return (long) parent << Integer.SIZE | Integer.toUnsignedLong(move);
  }

  /** Queues the moves from the kernel's position that lead somewhere new. */
  private void expand(int index, int depth) {
    int count = kernel.listMoves(moves);
    nodes += (long) count * kernel.nodesPerMove();
    if (stepCount + count > steps.length) {
      steps = Arrays.copyOf(steps, stepCount + stepCount / 2);
    }
    int before = stepCount;
    int slot = parents.nextSlot();
    boolean weighs = tuning.queues() != Tuning.UNWEIGHED;
    kernel.prepareTrials(weighs);
    for (int i = 0; i < count; i++) {
      kernel.startTrial(moves[i]);
      if (kernel.isWon()) {
        won = true;
        noteBest(0, index, moves[i]);
        return;
      }
      long key = kernel.key();
      if (seen.add(key) && !kernel.isHopeless()) {
        int cost = weighs ? kernel.cost() : 0;
        if (cost < bestCost) {
          noteBest(cost, index, moves[i]);
        }
        queue(key, cost, Math.min(DEEPEST, depth + 1));
        steps[stepCount++] = step(slot, moves[i]);
      }
      kernel.endTrial();
    }
    if (stepCount > before) {
      waitingCount += stepCount - before;
      parents.put(index, stepCount - before);
    }
  }

  private void noteBest(int cost, int parent, int move) {
    bestCost = cost;
    bestParent = parent;
    bestMove = move;
  }

  /** Queues the next step. Among equals the deepest comes first. */
  private void queue(long key, int cost, int depth) {
    long noise = ((((key ^ salt) * 0x9E3779B97F4A7C15L) >>> 48) * tuning.noise()) >>> 16;
    long priority = cost + noise + (((long) depth * tuning.depthWeight()) >> 2);
    int queue =
        switch (tuning.queues()) {
          case Tuning.BY_DEPTH -> Math.min(depth, Kernel.LAST_STAGE);
          case Tuning.BY_STAGE -> kernel.stage();
          default -> 0;
        };
    lastQueue = Math.max(lastQueue, queue);
    long order = priority << DEPTH_BITS | (DEEPEST - depth);
    queues[queue].add(order << SLOT_BITS | stepCount);
  }

  /** Returns the lowest cost that was met. */
  int bestCost() {
    return bestCost;
  }

  /** Returns the moves to the win, or else to the cheapest position that was met. */
  int[] bestPath() {
    int length = bestParent == NO_STEP ? 0 : 1;
    for (int index = bestParent; index > 0; index = (int) (steps[index] >>> Integer.SIZE)) {
      length++;
    }
    int[] path = new int[length];
    Arrays.fill(path, bestMove);
    length--;
    for (int index = bestParent; index > 0; index = (int) (steps[index] >>> Integer.SIZE)) {
      path[--length] = (int) steps[index];
    }
    return path;
  }
}
